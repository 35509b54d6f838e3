N = 5
DX = (2, 1, -1, -2, -2, -1, 1, 2)
DY = (1, 2, 2, 1, -1, -2, -2, -1)
board = [[0] * N for _ in range(N)]
xs, ys, tried = [0] * (N * N + 1), [0] * (N * N + 1), [0] * (N * N + 2)
k = 1
board[0][0] = 1
while 0 < k < N * N:
    if tried[k] == 8:
        board[xs[k]][ys[k]] = 0
        tried[k] = 0
        k -= 1
        continue
    x, y = xs[k] + DX[tried[k]], ys[k] + DY[tried[k]]
    tried[k] += 1
    if 0 <= x < N and 0 <= y < N and board[x][y] == 0:
        k += 1
        xs[k], ys[k] = x, y
        board[x][y] = k
print("\n".join(" ".join(f"{v:02d}" for v in row) for row in board) if k else "No tour exists.")
