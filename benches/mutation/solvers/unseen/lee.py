# Lee's algorithm

# The maze, with 0 for free squares
a = [
    [0, 0, 0, 1, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 1, 0, 1, 1, 0],
    [0, 1, 1, 0, 0, 0, 1, 0, 0],
    [0, 0, 1, 0, 0, 1, 0, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 1, 0],
    [0, 0, 1, 0, 1, 0, 1, 0, 0],
    [0, 1, 1, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0, 1, 1, 0, 0]
]
si, sj = 0, 8
ti, tj = 7, 1

n = len(a)
m = len(a[0])
di = [1, -1, 0, 0]
dj = [0, 0, 1, -1]

d = []
for i in range(n):
    d.append([-1] * m)

d[si][sj] = 0
q = [[si, sj]]
while q != []:
    i, j = q.pop(0)
    if i == ti and j == tj:
        break
    for k in range(4):
        ni = i + di[k]
        nj = j + dj[k]
        if ni >= 0 and nj >= 0 and ni < n and nj < m:
            if a[ni][nj] == 0 and d[ni][nj] == -1:
                d[ni][nj] = d[i][j] + 1
                q.append([ni, nj])

if d[ti][tj] == -1:
    print("It is impossible to reach the exit")
else:
    print("Minimum number of steps:", d[ti][tj])
