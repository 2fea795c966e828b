"""Finds a path from S to G, in a maze from the named file or else standard input."""

import fileinput

Cell = tuple[int, int]
MOVES = [(-1, 0), (0, -1), (1, 0), (0, 1)]


def extend(grid: list[str], path: list[Cell]) -> bool:
    """Lengthen the path until it reaches the goal, or leave it as it was."""
    row, col = path[-1]
    if grid[row][col] == "G":
        return True
    for down, right in MOVES:
        r, c = row + down, col + right
        is_inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
        if is_inside and grid[r][c] != "#" and (r, c) not in path:
            path.append((r, c))
            if extend(grid, path):
                return True
            path.pop()
    return False


def main() -> None:
    """Print the path, or that there is none."""
    with fileinput.input() as lines:
        grid = [line.strip() for line in lines]
    path = [(row, text.index("S")) for row, text in enumerate(grid) if "S" in text]
    if extend(grid, path):
        print("Path:", *path)
    else:
        print("No path")


main()
