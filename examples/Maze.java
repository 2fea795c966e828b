/** There is a way out of this maze, but this program says that there is none. Why? */
public class Maze {
    static char[][] maze = {
        "#########".toCharArray(),
        "#S..#...#".toCharArray(),
        "#.#.#.#.#".toCharArray(),
        "#.#...#.#".toCharArray(),
        "#.#####.#".toCharArray(),
        "#...#..G#".toCharArray(),
        "#########".toCharArray(),
    };

    static boolean findPath(int row, int col) {
        if (maze[row][col] == 'G') return true;
        if (maze[row][col] == '#' || maze[row][col] == 'O') return false;
        maze[row][col] = 'O';
        if (findPath(row + 1, col)) return true;
        if (findPath(row, col + 1)) return true;
        findPath(row - 1, col);
        if (findPath(row, col - 1)) return true;
        maze[row][col] = '.';
        return false;
    }

    public static void main(String[] args) {
        System.out.println(findPath(1, 1) ? "Solved" : "No path");
    }
}
