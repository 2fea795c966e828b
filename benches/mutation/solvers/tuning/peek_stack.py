# Assignment 3 - stacks

# The maze (1 = wall)
m = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1],
    [1, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1],
    [1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1],
    [1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1],
    [1, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1],
    [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
    [1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
]
start = (1, 1)
finish = (7, 9)

stack = []
stack.append(start)
m[start[0]][start[1]] = 2
done = False
while not done and len(stack) != 0:
    i, j = stack[-1]
    # print("at", i, j)
    if (i, j) == finish:
        done = True
    elif m[i][j+1] == 0:
        m[i][j+1] = 2
        stack.append((i, j+1))
    elif m[i+1][j] == 0:
        m[i+1][j] = 2
        stack.append((i+1, j))
    elif m[i][j-1] == 0:
        m[i][j-1] = 2
        stack.append((i, j-1))
    elif m[i-1][j] == 0:
        m[i-1][j] = 2
        stack.append((i-1, j))
    else:
        stack.pop()

if done:
    print("The maze is solved. The path is:")
    for p in stack:
        print(p)
else:
    print("The maze cannot be solved.")
