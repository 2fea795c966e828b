"""Counts every way across a room, which takes more lines than any recording holds."""

PLAN = [
    "##########",
    "#S.......#",
    "#..#.....#",
    "#.....#..#",
    "#........#",
    "#...#....#",
    "#......#.#",
    "#.#......#",
    "#.......G#",
    "##########",
]


def count(maze: list[list[str]], row: int, col: int) -> int:
    cell = maze[row][col]
    if cell == "G":
        return 1
    if cell in "#x":
        return 0
    maze[row][col] = "x"
    ways = count(maze, row + 1, col)
    ways += count(maze, row, col + 1)
    ways += count(maze, row - 1, col)
    ways += count(maze, row, col - 1)
    maze[row][col] = cell
    return ways


print(count([list(line) for line in PLAN], 1, 1))
