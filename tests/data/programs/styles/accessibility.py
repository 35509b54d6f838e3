horizontal = [2, 1, -1, -2, -2, -1, 1, 2]
vertical = [-1, -2, -2, -1, 1, 2, 2, 1]
board = [[0] * 8 for _ in range(8)]

def around(r, c):
    return [(r + v, c + h) for h, v in zip(horizontal, vertical) if 0 <= r + v < 8 and 0 <= c + h < 8]

access = [[len(around(r, c)) for c in range(8)] for r in range(8)]
row, col = 3, 4
board[row][col] = move = 1
while True:
    best = None
    for r, c in around(row, col):
        access[r][c] -= 1
        if board[r][c] == 0 and (best is None or access[r][c] < access[best[0]][best[1]]):
            best = (r, c)
    if best is None:
        break
    row, col = best
    move += 1
    board[row][col] = move
print("The tour ended with", move, "moves")
for line in board:
    print(" ".join("%2d" % v for v in line))
