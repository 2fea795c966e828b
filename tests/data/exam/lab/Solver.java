package lab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

/** Finds a shortest path from S to G, in a maze from standard input. */
public final class Solver {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    private Solver() {}

    public static void main(String[] args) {
        char[][] grid = new Scanner(System.in).tokens().map(String::toCharArray).toArray(char[][]::new);
        Deque<Step> queue = new ArrayDeque<>();
        for (int row = 0; row < grid.length; row++) {
            int col = new String(grid[row]).indexOf('S');
            if (col >= 0) {
                queue.add(new Step(row, col, null));
            }
        }
        while (!queue.isEmpty()) {
            Step here = queue.remove();
            for (int[] move : MOVES) {
                Step next = new Step(here.row + move[0], here.col + move[1], here);
                if (next.row < 0 || next.row >= grid.length || next.col < 0 || next.col >= grid[0].length) {
                    continue;
                }
                if (grid[next.row][next.col] == 'G') {
                    System.out.println("Path: " + next);
                    return;
                }
                if (grid[next.row][next.col] == '.') {
                    grid[next.row][next.col] = 'x';
                    queue.add(next);
                }
            }
        }
        System.out.println("No path");
    }
}
