#include <stdio.h>

struct cell { int y, x; };

// The maze
int walls[7][9] = {
    {0, 0, 1, 1, 0, 0, 0, 0, 0},
    {0, 1, 0, 0, 0, 1, 0, 1, 0},
    {0, 0, 0, 1, 0, 1, 0, 0, 1},
    {0, 1, 0, 1, 0, 0, 1, 1, 0},
    {0, 1, 0, 1, 0, 1, 0, 0, 0},
    {0, 1, 0, 0, 0, 0, 0, 1, 0},
    {1, 0, 0, 0, 0, 0, 1, 0, 0}
};

int dist[7][9];
struct cell queue[63];
int front = 0, back = 0;

void visit(int y, int x, int d) {
    if (y < 0 || y > 6 || x < 0 || x > 8)
        return;
    if (walls[y][x] == 1 || dist[y][x] != -1)
        return;
    dist[y][x] = d;
    queue[back].y = y;
    queue[back].x = x;
    back++;
}

int main() {
    for (int y = 0; y < 7; y++)
        for (int x = 0; x < 9; x++)
            dist[y][x] = -1;
    visit(0, 0, 0);
    while (front < back) {
        struct cell c = queue[front++];
        int d = dist[c.y][c.x];
        if (c.y == 6 && c.x == 8) {
            printf("Shortest path: %d moves\n", d);
            return 0;
        }
        visit(c.y - 1, c.x, d + 1);
        visit(c.y + 1, c.x, d + 1);
        visit(c.y, c.x - 1, d + 1);
        visit(c.y, c.x + 1, d + 1);
    }
    printf("No path\n");
    return 0;
}
