# How many ways lead from the top left to the bottom right?

# The maze
board = [
    "...XX...",
    "X..X..X.",
    "..X..XX.",
    ".XX....X",
    "..XX...X",
    "X....X.."
]

height = len(board)
width = len(board[0])
used = [[False] * width for _ in range(height)]


def can_go(y, x):
    if y < 0 or y >= height:
        return False
    if x < 0 or x >= width:
        return False
    return board[y][x] == "." and not used[y][x]


def count(y, x):
    if y == height - 1 and x == width - 1:
        return 1
    used[y][x] = True
    total = 0
    if can_go(y + 1, x):
        total += count(y + 1, x)
    if can_go(y - 1, x):
        total += count(y - 1, x)
    if can_go(y, x + 1):
        total += count(y, x + 1)
    if can_go(y, x - 1):
        total += count(y, x - 1)
    used[y][x] = False
    return total


ways = count(0, 0)
if ways > 0:
    print("Number of paths:", ways)
else:
    print("There is no path")
