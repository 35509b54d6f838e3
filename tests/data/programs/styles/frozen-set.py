R, C = 3, 4

def moves(p):
    for a in (-2, -1, 1, 2):
        for b in (-2, -1, 1, 2):
            if abs(a) != abs(b) and 0 <= p[0] + a < R and 0 <= p[1] + b < C:
                yield p[0] + a, p[1] + b

def tours(path, seen):
    if len(seen) == R * C:
        yield path
        return
    for q in moves(path[-1]):
        if q not in seen:
            yield from tours(path + (q,), seen | {q})

print(next(tours(((0, 0),), frozenset([(0, 0)])), "no tour"))
