# The maze; positions are (row, column)
terrain = [
    "..@..@...",
    "@...@..@.",
    "@.@..@@..",
    "..@.@...@",
    ".@@@..@.@",
    "..@..@...",
    ".@..@.@.@",
    "...@....."
]
origin = (0, 0)
target = (5, 8)


class Spot:
    def __init__(self, position, parent):
        self.position = position
        self.parent = parent
        self.cost = 0
        self.estimate = 0


def cheapest(spots):
    best = spots[0]
    for spot in spots:
        if spot.estimate < best.estimate:
            best = spot
    return best


def retrace(spot):
    route = []
    while spot != None:
        route.insert(0, spot.position)
        spot = spot.parent
    return route


def a_star():
    open_set = [Spot(origin, None)]
    closed_set = []
    while len(open_set) > 0:
        current = cheapest(open_set)
        open_set.remove(current)
        closed_set.append(current.position)
        if current.position == target:
            return retrace(current)
        r, c = current.position
        around = []
        if r > 0:
            around.append((r - 1, c))
        if r < len(terrain) - 1:
            around.append((r + 1, c))
        if c > 0:
            around.append((r, c - 1))
        if c < len(terrain[0]) - 1:
            around.append((r, c + 1))
        for nr, nc in around:
            if terrain[nr][nc] == "@" or (nr, nc) in closed_set:
                continue
            spot = Spot((nr, nc), current)
            spot.cost = current.cost + 1
            spot.estimate = spot.cost + abs(nr - target[0]) + abs(nc - target[1])
            open_set.append(spot)


route = a_star()
if route:
    print("Reached the goal by this path:")
    print(route)
else:
    print("Failed to find a path")
