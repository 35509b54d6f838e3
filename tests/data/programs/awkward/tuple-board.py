R, C = 4, 5

def go(cells, at, k):
    cells = cells[:at] + (k,) + cells[at + 1:]
    if k == R * C:
        return cells
    for to in range(R * C):
        if not cells[to] and abs((to // C - at // C) * (to % C - at % C)) == 2:
            done = go(cells, to, k + 1)
            if done:
                return done

print(go((0,) * (R * C), 0, 1))
