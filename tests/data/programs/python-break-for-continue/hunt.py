from collections import deque
board = [
    "##########",
    "#....#...#",
    "#.##.#.#.#",
    "#....#.#.#",
    "##.#...#.#",
    "#..#.#...#",
    "##########"]
def neighbours(r, c):
    for n in (r-1, c), (r+1, c), (r, c-1), (r, c+1):
        if board[n[0]][n[1]] != '#':
            yield n
def hunt(start, goal):
    todo, explored = deque([start]), []
    while todo:
        cell = todo.popleft()
        if cell in explored:
            break
        explored.append(cell)
        if cell == goal:
            return True
        for n in neighbours(*cell):
            if n not in explored:
                todo.append(n)
    return False
print("treasure" if hunt((1, 1), (5, 8)) else "nothing")
