"""The stack exercise."""

SIZE = 10
FACES = [0, 1, 2, 3, 4, 5, 6, 7]
MOVES = [(1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)]
NAMES = ["Down", "DownLeft", "Left", "UpLeft", "Up", "UpRight", "Right", "DownRight"]
Maze = list[list[str]]


def is_open(maze: Maze, row: int, col: int) -> bool:
    return 0 <= row < SIZE and 0 <= col < SIZE and maze[row][col] in ".<"


def search(maze: Maze) -> list[list[int]]:
    """Returns the stack, each entry a row, a column and a face."""
    stack = [[row, line.index(">"), 0] for row, line in enumerate(maze) if ">" in line]
    while stack:
        row, col, _ = stack[-1]
        print(f"Trying the position of row {row} and column {col}")
        for face in FACES:
            down, right = MOVES[face]
            if is_open(maze, row + down, col + right):
                stack[-1][2] = face
                if maze[row + down][col + right] == "<":
                    return stack
                maze[row + down][col + right] = "x"
                stack.append([row + down, col + right, 0])
                break
        else:
            if maze[row][col] != ">":
                maze[row][col] = "O"
            stack.pop()
    return []


def main() -> None:
    print("E\t\tEnter Maze Information\nQ\t\tQuit\n")
    while input("What action would you like to perform?\n") == "E":
        print("Please enter the maze information")
        maze = [list(input()) for _ in range(SIZE)]
        path = search(maze)
        print("solution found\n\nSolution Path:" if path else "solution not found")
        for row, col, face in path:
            print(f"From row {row}, col {col}, go to {NAMES[face]}")
        print("\nThe maze content:")
        for line in maze:
            print("".join(line))


main()
