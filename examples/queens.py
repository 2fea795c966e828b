"""Puts six queens on a board so that none attacks another."""

SIZE = 6
board = [["."] * SIZE for _ in range(SIZE)]


def is_safe(row: int, col: int) -> bool:
    for above in range(row):
        reach = row - above
        for other in col - reach, col, col + reach:
            if 0 <= other < SIZE and board[above][other] == "Q":
                return False
    return True


def place(row: int) -> bool:
    if row == SIZE:
        return True
    for col in range(SIZE):
        if is_safe(row, col):
            board[row][col] = "Q"
            if place(row + 1):
                return True
            board[row][col] = "."
    return False


place(0)
for cells in board:
    print(*cells)
