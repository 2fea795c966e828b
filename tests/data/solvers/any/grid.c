/* Depth first, by recursion. It draws the path on the maze. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { LIMIT = 256 };
static char maze[LIMIT][LIMIT];
static bool seen[LIMIT][LIMIT];
static int rows;

static bool walk(int row, int col) {
  if (row < 0 || row >= rows || col < 0 || !maze[row][col]) return false;
  if (maze[row][col] == '#' || seen[row][col]) return false;
  if (maze[row][col] == 'G') return true;
  seen[row][col] = true;
  if (!(walk(row - 1, col) || walk(row, col - 1) || walk(row + 1, col) || walk(row, col + 1))) {
    return false;
  }
  if (maze[row][col] != 'S') maze[row][col] = '*';
  return true;
}

int main(void) {
  bool is_solved = false;
  while (rows < LIMIT && scanf("%255s", maze[rows]) == 1) rows++;
  for (int row = 0; row < rows; row++) {
    const char *start = strchr(maze[row], 'S');
    if (start) is_solved = walk(row, (int)(start - maze[row]));
  }
  puts(is_solved ? "Solved" : "No solution");
  for (int row = 0; is_solved && row < rows; row++) puts(maze[row]);
  return 0;
}
