# The maze
LEVEL = [
    ['W', 'O', 'O', 'O', 'O', 'O', 'O', 'O', 'T'],
    ['O', 'O', 'W', 'O', 'W', 'W', 'W', 'W', 'O'],
    ['W', 'O', 'O', 'W', 'O', 'O', 'O', 'O', 'W'],
    ['W', 'W', 'O', 'O', 'O', 'W', 'W', 'O', 'O'],
    ['W', 'O', 'W', 'O', 'W', 'O', 'O', 'O', 'W'],
    ['O', 'O', 'O', 'W', 'W', 'O', 'W', 'O', 'O'],
    ['O', 'W', 'O', 'O', 'O', 'O', 'O', 'W', 'O']
]
PLAYER = (6, 0)


def out_of_bounds(level, row, col):
    if row < 0 or row > len(level) - 1:
        return True
    elif col < 0 or col > len(level[0]) - 1:
        return True
    else:
        return False


def find_treasure(level, row, col, so_far):
    if out_of_bounds(level, row, col):
        return []
    if level[row][col] == 'W':
        return []
    if (row, col) in so_far:
        return []
    so_far = so_far + [(row, col)]
    if level[row][col] == 'T':
        return so_far
    for d_row, d_col in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        attempt = find_treasure(level, row + d_row, col + d_col, so_far)
        if len(attempt) > 0:
            return attempt
    return []


def main():
    path = find_treasure(LEVEL, PLAYER[0], PLAYER[1], [])
    if not path:
        print("Sorry, no path to the treasure.")
    else:
        print("Found the treasure!")
        for row, col in path:
            print(f"row {row}, column {col}")


main()
