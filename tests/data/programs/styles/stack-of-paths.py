def knight(rows, cols, start):
    stack = [(start, [start])]
    while stack:
        (r, c), path = stack.pop()
        if len(path) == rows * cols:
            return path
        for dr, dc in ((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)):
            sq = (r + dr, c + dc)
            if 0 <= sq[0] < rows and 0 <= sq[1] < cols and sq not in path:
                stack.append((sq, path + [sq]))

print(knight(4, 5, (0, 0)) or "impossible")
