# The maze
grid = [
    list(".#.......#"),
    list("S.#.##.#.."),
    list("#.#..#..##"),
    list("..#.#.#..."),
    list(".#.#...##."),
    list(".....#.#.E"),
    list(".#.##....#")
]


def find_start():
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            if grid[row][col] == 'S':
                return row, col


def explore(row, col):
    if row < 0 or col < 0 or row >= len(grid) or col >= len(grid[0]):
        return False
    if grid[row][col] == 'E':
        return True
    if grid[row][col] == '#' or grid[row][col] == 'v':
        return False
    grid[row][col] = 'v'
    found = (explore(row - 1, col) or
             explore(row, col + 1) or
             explore(row + 1, col) or
             explore(row, col - 1))
    if found:
        grid[row][col] = '*'
    return found


def show():
    for line in grid:
        print("".join(line).replace("v", "."))


def main():
    row, col = find_start()
    if explore(row, col):
        print("I found a way out!")
        show()
    else:
        print("There is no way out.")


main()
