"""Depth first, with a stack of its own. It prints the moves as letters."""

import sys

MOVES = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def search(cells: dict[tuple[int, int], str]) -> str:
    stack = [(cell, "") for cell, mark in cells.items() if mark == "S"]
    while stack:
        (row, col), moves = stack.pop()
        mark = cells.pop((row, col), "#")
        if mark == "G":
            return f"Path: {moves}"
        if mark != "#":
            stack += [((row + r, col + c), moves + name) for name, (r, c) in MOVES.items()]
    return "There is no path."


lines = sys.stdin.read().split()
print(search({(r, c): mark for r, line in enumerate(lines) for c, mark in enumerate(line)}))
