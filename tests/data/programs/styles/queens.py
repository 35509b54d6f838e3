n = 6
board = [[0] * n for _ in range(n)]

def safe(r, c):
    return not any(board[i][j] and (j == c or abs(j - c) == r - i) for i in range(r) for j in range(n))

def place(r):
    if r == n:
        return True
    for c in range(n):
        if safe(r, c):
            board[r][c] = 1
            if place(r + 1):
                return True
            board[r][c] = 0
    return False

print(place(0))
