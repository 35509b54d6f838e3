class Chessboard:
    EMPTY = "."

    def __init__(self, h, w):
        self.h, self.w = h, w
        self.cells = []
        for _ in range(h):
            row = []
            for _ in range(w):
                row.append(self.EMPTY)
            self.cells.append(row)

    def __getitem__(self, p):
        return self.cells[p[0]][p[1]]

    def __setitem__(self, p, v):
        self.cells[p[0]][p[1]] = v

    def __str__(self):
        return "\n".join("|".join(str(v).center(4) for v in row) for row in self.cells)

def tour(b, p, k):
    b[p] = str(k)
    if k == b.h * b.w:
        return True
    for d in (1 + 2j, 2 + 1j, -1 + 2j, -2 + 1j, 1 - 2j, 2 - 1j, -1 - 2j, -2 - 1j):
        q = (p[0] + int(d.real), p[1] + int(d.imag))
        if q[0] in range(b.h) and q[1] in range(b.w) and b[q] == b.EMPTY and tour(b, q, k + 1):
            return True
    b[p] = b.EMPTY
    return False

b = Chessboard(4, 5)
print(b if tour(b, (0, 0), 1) else "No way")
