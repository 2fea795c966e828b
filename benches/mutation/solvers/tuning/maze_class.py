# The maze
TEXT = [
    ".##..#.G.",
    "...#...#.",
    ".#..#.#..",
    "..#..#..#",
    "#.#.#.#..",
    "...#...#.",
    ".#...#.#.",
    ".S#.#...."
]
FIRST = (7, 1)


class Maze:
    WALL = "#"
    GOAL = "G"

    def __init__(self, text):
        self.cells = [list(line) for line in text]
        self.height = len(self.cells)
        self.width = len(self.cells[0])

    def get(self, row, col):
        return self.cells[row][col]

    def inside(self, row, col):
        return 0 <= row < self.height and 0 <= col < self.width

    def is_free(self, row, col):
        return self.inside(row, col) and self.get(row, col) != Maze.WALL


class Solver:
    def __init__(self, maze):
        self.maze = maze
        self.visited = []
        self.path = []

    def search(self, row, col):
        self.visited.append((row, col))
        self.path.append((row, col))
        if self.maze.get(row, col) == Maze.GOAL:
            return True
        options = [(row, col - 1), (row - 1, col), (row, col + 1), (row + 1, col)]
        for r, c in options:
            if self.maze.is_free(r, c) and (r, c) not in self.visited:
                result = self.search(r, c)
                if result:
                    return True
        self.path.pop()
        return False


solver = Solver(Maze(TEXT))
success = solver.search(FIRST[0], FIRST[1])
if success:
    print("Solved!")
    print(" -> ".join(str(step) for step in solver.path))
else:
    print("This maze has no solution.")
