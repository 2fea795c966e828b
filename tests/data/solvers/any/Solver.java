import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

/** Depth first, by recursion. It prints the path's cells. */
public final class Solver {
  private final char[][] maze;
  private final List<String> path = new ArrayList<>();

  private Solver(char[][] maze) {
    this.maze = maze;
  }

  private boolean walk(int row, int col) {
    if (row < 0 || row >= maze.length || col < 0 || col >= maze[0].length) {
      return false;
    }
    char cell = maze[row][col];
    if (cell == '#' || cell == 'x') {
      return false;
    }
    maze[row][col] = 'x';
    path.add("(" + row + ", " + col + ")");
    if (cell == 'G'
        || walk(row + 1, col)
        || walk(row, col + 1)
        || walk(row - 1, col)
        || walk(row, col - 1)) {
      return true;
    }
    path.remove(path.size() - 1);
    return false;
  }

  /** Solves the maze on standard input. */
  public static void main(String[] args) {
    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    char[][] maze = input.lines().map(String::toCharArray).toArray(char[][]::new);
    Solver solver = new Solver(maze);
    boolean isSolved = false;
    for (int row = 0; row < maze.length; row++) {
      int col = new String(maze[row]).indexOf('S');
      if (col != -1) {
        isSolved = solver.walk(row, col);
      }
    }
    System.out.println(isSolved ? "Path: " + String.join(" ", solver.path) : "No path found");
  }
}
