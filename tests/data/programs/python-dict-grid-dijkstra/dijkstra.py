import heapq

with open("map.txt") as f:
    grid = {(x, y): ch for y, line in enumerate(f) for x, ch in enumerate(line.strip())}

start = next(p for p in grid if grid[p] == "S")
heap = [(0, start)]
done = set()
while heap:
    cost, (x, y) = heapq.heappop(heap)
    if (x, y) in done:
        continue
    done.add((x, y))
    if grid[x, y] == "E":
        print("cost", cost)
        break
    for nxt in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
        if grid.get(nxt, "#") != "#":
            heapq.heappush(heap, (cost + 1, nxt))
else:
    print("no route")
