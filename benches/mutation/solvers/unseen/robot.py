# The maze: 1 is a wall and 3 is the charger
floor_plan = [
    [0, 0, 0, 1, 0, 0, 0, 0, 1],
    [0, 1, 0, 0, 0, 1, 1, 0, 0],
    [0, 1, 1, 0, 1, 0, 1, 1, 0],
    [0, 0, 0, 1, 0, 0, 0, 0, 0],
    [1, 0, 1, 0, 0, 1, 0, 1, 1],
    [1, 0, 1, 1, 0, 0, 1, 1, 0],
    [0, 0, 3, 0, 1, 0, 0, 0, 0]
]
start_x = 4
start_y = 0

OFFSETS = [(1, 0), (0, 1), (-1, 0), (0, -1)]


class Robot:
    def __init__(self, plan):
        self.plan = plan
        self.history = []

    def blocked(self, x, y):
        if x < 0 or y < 0:
            return True
        if y >= len(self.plan) or x >= len(self.plan[y]):
            return True
        return self.plan[y][x] == 1 or self.plan[y][x] == 2

    def run(self, x, y):
        self.history.append([x, y, 0])
        self.plan[y][x] = 2
        while self.history:
            x, y, tried = self.history[-1]
            if tried == 4:
                self.history.pop()
                continue
            self.history[-1][2] += 1
            next_x = x + OFFSETS[tried][0]
            next_y = y + OFFSETS[tried][1]
            if not self.blocked(next_x, next_y):
                self.history.append([next_x, next_y, 0])
                if self.plan[next_y][next_x] == 3:
                    return True
                self.plan[next_y][next_x] = 2
        return False


bot = Robot(floor_plan)
arrived = bot.run(start_x, start_y)
if arrived:
    print("The robot found a path (row, column):")
    for entry in bot.history:
        print((entry[1], entry[0]))
else:
    print("The robot did not find a path.")
