def all_tours(m, n):
    results = []
    adjacent = {(r, c): [(r + a, c + b) for a in range(-2, 3) for b in range(-2, 3)
                         if abs(a * b) == 2 and 0 <= r + a < m and 0 <= c + b < n]
                for r in range(m) for c in range(n)}

    def grow(path):
        if len(path) == m * n:
            results.append(path[:])
        for s in adjacent[path[-1]]:
            if s not in path:
                new = list(path)
                new.append(s)
                grow(new)
    for s in adjacent:
        grow([s])
    return results

found = all_tours(3, 4)
print(f"{len(found)} tours. The first is {found[0]}" if found else "There are 0 tours")
