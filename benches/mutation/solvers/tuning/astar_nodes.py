import heapq

# The maze, the start and the goal
world = [
    [0, 0, 0, 0, 0, 0, 1, 0, 0, 0],
    [0, 1, 0, 1, 1, 0, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0, 1, 0, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 1, 0, 1],
    [0, 0, 0, 0, 1, 1, 0, 1, 0, 0],
    [1, 1, 0, 1, 0, 0, 0, 0, 0, 0],
    [0, 1, 1, 0, 0, 1, 1, 0, 1, 0],
    [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]
]
start = (6, 0)
goal = (1, 9)


class Node:
    def __init__(self, row, col, g, h):
        self.row = row
        self.col = col
        self.g = g
        self.f = g + h

    def __lt__(self, other):
        return self.f < other.f


def manhattan(row, col):
    return abs(row - goal[0]) + abs(col - goal[1])


def astar():
    open_list = []
    closed = set()
    heapq.heappush(open_list, Node(start[0], start[1], 0, 0))
    while open_list:
        node = heapq.heappop(open_list)
        if (node.row, node.col) in closed:
            continue
        closed.add((node.row, node.col))
        if node.row == goal[0] and node.col == goal[1]:
            return node
        for move in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
            new_row = node.row + move[0]
            new_col = node.col + move[1]
            if new_row > len(world) - 1 or new_row < 0:
                continue
            if new_col > len(world[0]) - 1 or new_col < 0:
                continue
            if world[new_row][new_col] != 0:
                continue
            child = Node(new_row, new_col, node.g + 1, manhattan(new_row, new_col))
            heapq.heappush(open_list, child)
    return None


last = astar()
if last:
    print("The shortest path takes", last.g, "moves")
else:
    print("The goal is unreachable")
