import java.util.ArrayDeque;
import java.util.Queue;

/** A faulty search, which never marks a cell, so that its queue grows until it is stopped. */
public final class Unmarked {
    private static final int SIZE = 25;
    private static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private Unmarked() {}

    public static void main(String[] args) {
        char[][] maze = new char[SIZE][SIZE];
        for (int row = 0; row < SIZE; row++) {
            for (int col = 0; col < SIZE; col++) {
                maze[row][col] = row % 3 == 1 && col % 4 == 2 ? '#' : '.';
            }
        }
        maze[SIZE - 1][SIZE - 1] = 'G';
        boolean[][] seen = new boolean[SIZE][SIZE];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            if (maze[cell[0]][cell[1]] == 'G') {
                System.out.println("Path found");
                return;
            }
            for (int[] move : MOVES) {
                int row = cell[0] + move[0];
                int col = cell[1] + move[1];
                if (row < 0 || col < 0 || row >= SIZE || col >= SIZE) {
                    continue;
                }
                if (maze[row][col] != '#' && !seen[row][col]) {
                    queue.add(new int[] {row, col});
                }
            }
        }
        System.out.println("No path");
    }
}
