# The maze
layout = [
    "     *   ",
    "** **  * ",
    "   *  * B",
    "A* * * * ",
    "*  *    *",
    "**  * * *",
    "***   *  "
]


def make_graph(layout):
    graph = {}
    rows = len(layout)
    cols = len(layout[0])
    for r in range(rows):
        for c in range(cols):
            if layout[r][c] != "*":
                graph[(r, c)] = []
    for (r, c) in graph:
        if r + 1 < rows and layout[r + 1][c] != "*":
            graph[(r, c)].append(("D", (r + 1, c)))
            graph[(r + 1, c)].append(("U", (r, c)))
        if c + 1 < cols and layout[r][c + 1] != "*":
            graph[(r, c)].append(("R", (r, c + 1)))
            graph[(r, c + 1)].append(("L", (r, c)))
    return graph


def locate(letter):
    for r, text in enumerate(layout):
        if letter in text:
            return (r, text.index(letter))


def dfs(graph, source, target):
    todo = [(source, "")]
    seen = set()
    while todo:
        here, moves = todo.pop()
        if here == target:
            return moves
        if here in seen:
            continue
        seen.add(here)
        for letter, there in graph[here]:
            todo.append((there, moves + letter))
    return None


g = make_graph(layout)
route = dfs(g, locate("A"), locate("B"))
if route == None:
    print("No route exists")
else:
    print("Route found: " + route)
