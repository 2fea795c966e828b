# tries every route and remembers the shortest

# The maze
M = [
    [1, 1, 1, 0, 1, 1, 1, 1],
    [0, 1, 0, 1, 1, 1, 0, 1],
    [1, 1, 1, 0, 1, 1, 1, 1],
    [1, 0, 1, 0, 1, 0, 1, 1],
    [1, 0, 1, 1, 0, 1, 1, 1],
    [1, 1, 0, 0, 1, 1, 0, 1],
    [0, 1, 1, 1, 1, 0, 1, 1]
]
source = (0, 0)
dest = (6, 6)

R = len(M)
C = len(M[0])
visited = [[0] * C for i in range(R)]
best = 999


def is_valid(r, c):
    return r >= 0 and c >= 0 and r < R and c < C


def go(r, c, steps):
    global best
    if not is_valid(r, c) or M[r][c] == 0 or visited[r][c] == 1:
        return
    if (r, c) == dest:
        if steps < best:
            best = steps
        return
    visited[r][c] = 1
    go(r + 1, c, steps + 1)
    go(r, c + 1, steps + 1)
    go(r - 1, c, steps + 1)
    go(r, c - 1, steps + 1)
    visited[r][c] = 0


go(source[0], source[1], 0)
if best == 999:
    print("No path from source to destination")
else:
    print("Shortest path length is", best)
