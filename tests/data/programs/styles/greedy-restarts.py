import random

random.seed(3)
N = 8
CX = [1, 1, 2, 2, -1, -1, -2, -2]
CY = [2, -2, 1, -1, 2, -2, 1, -1]

def free(a, x, y):
    return 0 <= x < N and 0 <= y < N and a[y * N + x] < 0

def degree(a, x, y):
    return sum(free(a, x + CX[i], y + CY[i]) for i in range(8))

def attempt():
    a = [-1] * (N * N)
    x, y = sx, sy = 3, 2
    a[y * N + x] = 1
    for k in range(N * N - 1):
        options = [(x + CX[i], y + CY[i]) for i in range(8) if free(a, x + CX[i], y + CY[i])]
        if not options:
            return False
        random.shuffle(options)
        nx, ny = min(options, key=lambda p: degree(a, *p))
        a[ny * N + nx] = a[y * N + x] + 1
        x, y = nx, ny
    if abs((x - sx) * (y - sy)) != 2:
        return False
    for i in range(N):
        print(*a[i * N:i * N + N], sep="\t")
    return True

while not attempt():
    pass
