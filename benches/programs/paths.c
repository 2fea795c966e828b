/* Counts every way across a room, which takes more lines than any recording holds. */
#include <stdio.h>

static char maze[10][11] = {
    "##########", "#S.......#", "#..#.....#", "#.....#..#", "#........#",
    "#...#....#", "#......#.#", "#.#......#", "#.......G#", "##########",
};

static long count(int row, int col) {
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): the walls keep it on the grid.
    const char cell = maze[row][col];
    if (cell == 'G') {
        return 1;
    }
    if (cell == '#' || cell == 'x') {
        return 0;
    }
    maze[row][col] = 'x';
    long ways = count(row + 1, col);
    ways += count(row, col + 1);
    ways += count(row - 1, col);
    ways += count(row, col - 1);
    maze[row][col] = cell;
    return ways;
}

int main(void) { printf("%ld\n", count(1, 1)); }
