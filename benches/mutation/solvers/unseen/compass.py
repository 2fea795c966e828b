import queue

# The maze
field = [
    "0010000110",
    "1000110000",
    "0110001010",
    "0010101100",
    "1001100011",
    "0101010110",
    "0000000000"
]
home = (3, 0)
school = (3, 9)

COMPASS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


def step(pos, letter):
    change = COMPASS[letter]
    return (pos[0] + change[0], pos[1] + change[1])


def legal(pos):
    row = pos[0]
    col = pos[1]
    if row not in range(len(field)):
        return False
    if col not in range(len(field[0])):
        return False
    if field[row][col] == "1":
        return False
    return True


def get_directions():
    waiting = queue.Queue()
    waiting.put((home, ""))
    been = [home]
    while not waiting.empty():
        pos, letters = waiting.get()
        if pos == school:
            return letters
        for letter in COMPASS:
            new_pos = step(pos, letter)
            if legal(new_pos) and new_pos not in been:
                been.append(new_pos)
                waiting.put((new_pos, letters + letter))
    return ""


directions = get_directions()
if directions != "":
    print("Path found. Directions:", directions)
else:
    print("Could not find a path.")
