from collections import deque

# The maze and where to go
MAZE = [
    "    #    ",
    " # #  ## ",
    " # ## #  ",
    " #  #  # ",
    " # #  #  ",
    " # # ## #",
    " ##  #   ",
    "    #  # "
]
START = (0, 2)
END = (7, 6)

DIRECTIONS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def neighbours(maze, cell):
    r, c = cell
    result = []
    for dr, dc in DIRECTIONS:
        nr = r + dr
        nc = c + dc
        if not (0 <= nr < len(maze) and 0 <= nc < len(maze[0])):
            continue
        if maze[nr][nc] != "#":
            result.append((nr, nc))
    return result


def build_path(parent, end):
    path = []
    cell = end
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    path.reverse()
    return path


def bfs(maze, start, end):
    queue = deque()
    queue.append(start)
    parent = {start: None}
    while len(queue) > 0:
        current = queue.popleft()
        if current == end:
            return build_path(parent, end)
        for nxt in neighbours(maze, current):
            if nxt not in parent:
                parent[nxt] = current
                queue.append(nxt)
    return None


if __name__ == "__main__":
    answer = bfs(MAZE, START, END)
    if answer is None:
        print("No path found")
    else:
        print("Path found:", answer)
