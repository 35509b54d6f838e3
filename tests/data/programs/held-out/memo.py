from functools import lru_cache

H, W = 4, 5
near = [[j for j in range(H * W) if abs((i // W - j // W) * (i % W - j % W)) == 2] for i in range(H * W)]

@lru_cache(maxsize=None)
def can(at, used):
    if used == (1 << H * W) - 1:
        return True
    return any(can(j, used | (1 << j)) for j in near[at] if not used & (1 << j))

print("YES" if can(0, 1) else "NO")
