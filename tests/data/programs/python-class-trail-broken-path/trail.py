class Solver:
    def __init__(self, layout):
        self.layout = layout
        self.seen = set()
        self.trail = []

    def visit(self, x, y):
        if self.layout[y][x] == 1 or (x, y) in self.seen:
            return False
        self.seen.add((x, y))
        self.trail.append((x, y))
        if self.layout[y][x] == 2:
            return True
        for nx, ny in (x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1):
            if self.visit(nx, ny):
                return True
        self.trail.pop(0)
        return False


s = Solver([
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 1, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 1, 1, 1, 0, 1],
    [1, 1, 0, 0, 0, 1, 0, 0, 0, 1],
    [1, 1, 0, 1, 0, 1, 0, 0, 0, 1],
    [1, 1, 0, 0, 1, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 0, 1, 1, 2, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
])
if s.visit(1, 1):
    print("Path:", s.trail)
