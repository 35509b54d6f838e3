SIDE = 5
stamp = [[0] * SIDE for _ in range(SIDE)]

def free(row, col, attempt):
    return [(r, c) for r in range(SIDE) for c in range(SIDE)
            if abs((r - row) * (c - col)) == 2 and stamp[r][c] != attempt]

for attempt, (row, col) in enumerate([(1, 0), (2, 1), (4, 4)], 1):
    stamp[row][col] = attempt
    length = 1
    while options := free(row, col, attempt):
        row, col = min(options, key=lambda square: len(free(*square, attempt)))
        stamp[row][col] = attempt
        length += 1
    print("A walk of", length, "squares")
