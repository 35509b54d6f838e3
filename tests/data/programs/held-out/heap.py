import heapq

cb = [[0 for x in range(8)] for y in range(8)]
dx = [-2, -1, 1, 2, -2, -1, 1, 2]
dy = [1, 2, 2, 1, -1, -2, -2, -1]
kx, ky = 5, 2
for k in range(64):
    cb[ky][kx] = k + 1
    pq = []
    for i in range(8):
        nx, ny = kx + dx[i], ky + dy[i]
        if 0 <= nx < 8 and 0 <= ny < 8 and cb[ny][nx] == 0:
            ctr = sum(0 <= nx + dx[j] < 8 and 0 <= ny + dy[j] < 8 and cb[ny + dy[j]][nx + dx[j]] == 0 for j in range(8))
            heapq.heappush(pq, (ctr, i))
    if not pq:
        break
    _, m = heapq.heappop(pq)
    kx += dx[m]
    ky += dy[m]
for row in cb:
    print("".join(str(v).rjust(3) for v in row))
