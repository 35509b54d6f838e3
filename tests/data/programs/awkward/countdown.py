grid = [[0] * 7 for _ in range(3)]

def hop(y, x, left):
    grid[y][x] += left
    if left == 1:
        return True
    for dy in (-2, -1, 1, 2):
        for dx in (3 - abs(dy), abs(dy) - 3):
            if 0 <= y + dy < 3 and 0 <= x + dx < 7 and not grid[y + dy][x + dx] and hop(y + dy, x + dx, left - 1):
                return True
    grid[y][x] -= left
    return False

print("Tour exists:", hop(0, 0, 21))
