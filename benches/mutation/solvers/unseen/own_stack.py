# The maze
ROOMS = [
    ".S.....#.#",
    "#.##.##...",
    "..##....#.",
    ".#..#.###.",
    "...##....#",
    "##...####.",
    "...##...#.",
    ".#....#.G."
]
BEGIN = (0, 1)


class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def isEmpty(self):
        return len(self.items) == 0


def solve(maze):
    came_from = {}
    visited = {BEGIN}
    s = Stack()
    s.push(BEGIN)
    while not s.isEmpty():
        y, x = s.pop()
        if maze[y][x] == "G":
            draw(maze, came_from, (y, x))
            return True
        for ny, nx in [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]:
            if ny < 0 or nx < 0 or ny == len(maze) or nx == len(maze[0]):
                continue
            if maze[ny][nx] == "#" or (ny, nx) in visited:
                continue
            visited.add((ny, nx))
            came_from[(ny, nx)] = (y, x)
            s.push((ny, nx))
    return False


def draw(maze, came_from, spot):
    spot = came_from[spot]
    while spot != BEGIN:
        maze[spot[0]][spot[1]] = "+"
        spot = came_from[spot]


maze = [list(text) for text in ROOMS]
if solve(maze):
    print("A path was found:")
    for text in maze:
        print("".join(text))
else:
    print("No path exists.")
