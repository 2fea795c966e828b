"""The recursive exercise."""

MAZES = {
    "1": [
        "############",
        "#...#......#",
        "#.#.#.####.#",
        "#.#.#....#.#",
        "..#..###.#.#",
        "####.#...#.#",
        "#..#...###.#",
        "##.#.###.#.#",
        "#........#..",
        "######.###.#",
        "#......#...#",
        "############",
    ],
    "2": [
        "############",
        "#...#...##..",
        "#.#...#....#",
        "#.####.#.#.#",
        "#...##.....#",
        "###.####.#.#",
        "..........##",
        "############",
    ],
    "3": [
        "#########",
        "#.#.#...#",
        "#...#.###",
        "###.#.#..",
        "......#.#",
        "##.#.##.#",
        "#..#.#..#",
        "##.#.#..#",
        "#########",
    ],
    "4": [
        "############",
        "#...#......#",
        "..#.#.####.#",
        "###.#....#.#",
        "#....###.#..",
        "####.#.#.#.#",
        "#..#.#.#.#.#",
        "##.#.#.#.#.#",
        "#........#.#",
        "######.###.#",
        "#......#...#",
        "############",
    ],
}
MENU = "\t*** Select a Maze ***\n\nChoose from the following options: \n"
Maze = list[list[str]]


def find_path(maze: Maze, row: int, col: int) -> bool:
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])) or maze[row][col] != ".":
        return False
    maze[row][col] = "O"
    moves = [(1, 0), (0, 1), (-1, 0), (0, -1)]
    if col == len(maze[0]) - 1 or any(find_path(maze, row + r, col + c) for r, c in moves):
        return True
    maze[row][col] = "."
    return False


def show(when: str, maze: Maze) -> None:
    print(f"\n{when} TRAVERSAL:\nThis maze is size: {len(maze)} x {len(maze[0])}")
    print("\n".join(" ".join(line) for line in maze), end="\n\n")


def main() -> None:
    options = "".join(f"\t{number}\tMaze {number}\n" for number in MAZES)
    while (choice := input(f"{MENU}{options}\t0\tQuit\n\tOption: ")) != "0":
        maze = [list(line) for line in MAZES[choice]]
        show("BEFORE", maze)
        if find_path(maze, [line[0] for line in maze].index("."), 0):
            print("*** SOLVED ***")
            show("AFTER", maze)
            print("Steps in Path:", sum(line.count("O") for line in maze))
        else:
            print("*** NOT SOLVED ***")


main()
