# The maze
hedge = [
    list("###########"),
    list("    ##   ##"),
    list("# #    #  #"),
    list("## ### ## #"),
    list("#  #  #   #"),
    list("# # # # ###"),
    list("#     # # #"),
    list("# # #      "),
    list("###########")
]
enterRow, enterCol = 1, 0
exitRow, exitCol = 7, 10


def printMaze():
    for r in range(len(hedge)):
        s = ""
        for c in range(len(hedge[r])):
            s = s + hedge[r][c]
        print(s)


def walk(r, c):
    hedge[r][c] = "o"
    if r == exitRow and c == exitCol:
        return True
    # north
    if r > 0 and hedge[r-1][c] == " ":
        if walk(r-1, c):
            return True
    # south
    if r < len(hedge)-1 and hedge[r+1][c] == " ":
        if walk(r+1, c):
            return True
    # west
    if c > 0 and hedge[r][c-1] == " ":
        if walk(r, c-1):
            return True
    # east
    if c < len(hedge[0])-1 and hedge[r][c+1] == " ":
        if walk(r, c+1):
            return True
    hedge[r][c] = " "
    return False


escaped = walk(enterRow, enterCol)
if escaped == True:
    print("You escaped the maze!")
    printMaze()
else:
    print("You are trapped, there is no exit.")
