class Vertex:
    def __init__(self, key):
        self.id = key
        self.color = "white"
        self.links = []

    def set_color(self, color):
        self.color = color

def knight_graph(n):
    vs = [Vertex(i) for i in range(n * n)]
    for v in vs:
        r, c = divmod(v.id, n)
        for w in vs:
            if abs((w.id // n - r) * (w.id % n - c)) == 2:
                v.links.append(w)
    return vs

def tour(depth, path, u, limit):
    u.set_color("gray")
    path.append(u)
    if depth >= limit:
        return True
    nbrs = sorted(u.links, key=lambda v: len([w for w in v.links if w.color == "white"]))
    i, done = 0, False
    while i < len(nbrs) and not done:
        if nbrs[i].color == "white":
            done = tour(depth + 1, path, nbrs[i], limit)
        i += 1
    if not done:
        path.pop()
        u.set_color("white")
    return done

path = []
print(tour(0, path, knight_graph(6)[0], 35), [v.id for v in path])
