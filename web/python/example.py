"""This search has one mistake. Press Run to find it, then mend it and press Run again."""

maze = [
    list("#########"),
    list("#S..#...#"),
    list("#.#.#.#.#"),
    list("#.#...#.#"),
    list("#.#####.#"),
    list("#...#..G#"),
    list("#########"),
]


def find_path(row, col):
    if maze[row][col] == "G":
        return True
    if maze[row][col] in "#O":
        return False
    maze[row][col] = "O"
    if find_path(row + 1, col):
        return True
    if find_path(row, col + 1):
        return True
    find_path(row - 1, col)
    if find_path(row, col - 1):
        return True
    maze[row][col] = "."
    return False


print("Path found" if find_path(1, 1) else "No path")
