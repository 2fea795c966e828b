public class MazeRunner {
    // The maze
    static char[][] maze = {
        {'.', '.', '#', '.', '#', '.', '.', '.', '#'},
        {'#', '.', '#', '.', '.', '.', '#', '.', '.'},
        {'.', '.', '#', '.', '#', '.', '#', '.', '#'},
        {'.', '#', '.', '.', '#', '.', '.', '#', '.'},
        {'.', '.', '#', '#', '#', '#', '.', '.', '.'},
        {'#', '.', '.', '.', '#', '.', '.', '#', '.'},
        {'.', '.', '#', '.', '.', '.', '#', '.', 'E'}
    };
    static int startRow = 0, startCol = 0;

    public static boolean isSafe(int row, int col) {
        if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length)
            return false;
        return maze[row][col] == '.' || maze[row][col] == 'E';
    }

    public static boolean solve(int row, int col) {
        if (!isSafe(row, col)) {
            return false;
        }
        if (maze[row][col] == 'E') {
            return true;
        }
        maze[row][col] = '+';
        if (solve(row - 1, col)) return true;
        if (solve(row, col + 1)) return true;
        if (solve(row + 1, col)) return true;
        if (solve(row, col - 1)) return true;
        maze[row][col] = '.';
        return false;
    }

    public static void main(String[] args) {
        if (solve(startRow, startCol)) {
            System.out.println("Maze solved!");
            for (int i = 0; i < maze.length; i++) {
                System.out.println(new String(maze[i]));
            }
        } else {
            System.out.println("No solution.");
        }
    }
}
