"""Breadth first. It prints the path's cells."""

import sys
from collections import deque

Cell = tuple[int, int]


def search(maze: list[str]) -> list[Cell]:
    rows, cols = len(maze), len(maze[0])
    start = next((row, line.index("S")) for row, line in enumerate(maze) if "S" in line)
    paths = {start: [start]}
    queue = deque([start])
    while queue:
        row, col = here = queue.popleft()
        if maze[row][col] == "G":
            return paths[here]
        for r, c in [(row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)]:
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] != "#" and (r, c) not in paths:
                paths[r, c] = [*paths[here], (r, c)]
                queue.append((r, c))
    return []


path = search(sys.stdin.read().split())
print("Path: " + " -> ".join(map(str, path)) if path else "No path found")
