/** Counts every way across a room, which takes more lines than any recording holds. */
public final class Paths {
    private static final String[] PLAN = {
        "##########",
        "#S.......#",
        "#..#.....#",
        "#.....#..#",
        "#........#",
        "#...#....#",
        "#......#.#",
        "#.#......#",
        "#.......G#",
        "##########",
    };

    private Paths() {}

    private static long count(char[][] maze, int row, int col) {
        char cell = maze[row][col];
        if (cell == 'G') {
            return 1;
        }
        if (cell == '#' || cell == 'x') {
            return 0;
        }
        maze[row][col] = 'x';
        long ways = count(maze, row + 1, col);
        ways += count(maze, row, col + 1);
        ways += count(maze, row - 1, col);
        ways += count(maze, row, col - 1);
        maze[row][col] = cell;
        return ways;
    }

    public static void main(String[] args) {
        char[][] maze = new char[PLAN.length][];
        for (int row = 0; row < PLAN.length; row++) {
            maze[row] = PLAN[row].toCharArray();
        }
        System.out.println(count(maze, 1, 1));
    }
}
