/* maze with recursion, leaves crumbs on the way */
#include <stdio.h>

#define HEIGHT 7
#define WIDTH 9

// The maze
char maze[HEIGHT][WIDTH + 1] = {
    "S#..#..#.",
    "..#..#...",
    "#...###.#",
    "..##.#...",
    "#......#.",
    "..#.#.#..",
    ".#...###G"
};

void print_maze(void)
{
    int i;
    for (i = 0; i < HEIGHT; i++)
        printf("%s\n", maze[i]);
}

int search(int row, int col)
{
    if (row < 0 || row >= HEIGHT || col < 0 || col >= WIDTH)
        return 0;
    if (maze[row][col] == 'G')
        return 1;
    if (maze[row][col] == '#' || maze[row][col] == '*')
        return 0;
    maze[row][col] = '*';
    if (search(row, col + 1))
        return 1;
    if (search(row + 1, col))
        return 1;
    if (search(row, col - 1))
        return 1;
    if (search(row - 1, col))
        return 1;
    maze[row][col] = '.';
    return 0;
}

int main(void)
{
    if (search(0, 0))
        print_maze();
    else
        printf("No path\n");
    return 0;
}
