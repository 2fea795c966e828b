/* The stack exercise. */
#include <stdio.h>

static const int DOWN[] = {1, 1, 0, -1, -1, -1, 0, 1};
static const int RIGHT[] = {0, -1, -1, -1, 0, 1, 1, 1};
static const char *NAMES[] = {"Down", "DownLeft", "Left", "UpLeft",
                              "Up", "UpRight", "Right", "DownRight"};
static char maze[10][11];
static struct entry { int row, col, face; } stack[100];

/* Returns the length of the path, which is 0 if there is none. */
static int search(void) {
    int size = 0;
    stack[size++] = (struct entry){0, 9, 0};
    while (size > 0) {
        struct entry *top = &stack[size - 1];
        printf("Trying the position of row %d and column %d\n", top->row, top->col);
        for (top->face = 0; top->face < 8; top->face++) {
            int row = top->row + DOWN[top->face], col = top->col + RIGHT[top->face];
            if (row < 0 || row > 9 || col < 0 || col > 9) continue;
            if (maze[row][col] == '<') return size;
            if (maze[row][col] != '.') continue;
            maze[row][col] = 'x';
            stack[size++] = (struct entry){row, col, 0};
            break;
        }
        if (top->face == 8) {
            if (size > 1) maze[top->row][top->col] = 'O';
            size--;
        }
    }
    return 0;
}

int main(void) {
    char action;
    puts("E\t\tEnter Maze Information\nQ\t\tQuit");
    while (scanf(" %c", &action) == 1 && action != 'Q') {
        for (int row = 0; row < 10; row++) scanf("%10s", maze[row]);
        int length = search();
        puts(length ? "solution found" : "solution not found");
        for (int at = 0; at < length; at++)
            printf("From row %d, col %d, go to %s\n", stack[at].row, stack[at].col,
                   NAMES[stack[at].face]);
        for (int row = 0; row < 10; row++) puts(maze[row]);
    }
    return 0;
}
