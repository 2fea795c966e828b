import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

/** The stack exercise. */
public final class Solver {
  private static final int SIZE = 10;
  private static final int[] FACES = {0, 1, 2, 3, 4, 5, 6, 7};
  private static final int[] DOWN = {1, 1, 0, -1, -1, -1, 0, 1};
  private static final int[] RIGHT = {0, -1, -1, -1, 0, 1, 1, 1};
  private static final String[] NAMES = {
    "Down", "DownLeft", "Left", "UpLeft", "Up", "UpRight", "Right", "DownRight"
  };

  private final char[][] maze = new char[SIZE][];
  private final List<Entry> stack = new ArrayList<>();

  private static final class Entry {
    final int row;
    final int col;
    int face;

    Entry(int row, int col) {
      this.row = row;
      this.col = col;
    }
  }

  private Solver(Scanner input) {
    for (int row = 0; row < SIZE; row++) {
      maze[row] = input.next().toCharArray();
      int col = new String(maze[row]).indexOf('>');
      if (col != -1) {
        stack.add(new Entry(row, col));
      }
    }
  }

  private boolean isOpen(int row, int col) {
    boolean isInside = row >= 0 && row < SIZE && col >= 0 && col < SIZE;
    return isInside && (maze[row][col] == '.' || maze[row][col] == '<');
  }

  private int firstOpenFace(Entry top) {
    for (int face : FACES) {
      if (isOpen(top.row + DOWN[face], top.col + RIGHT[face])) {
        return face;
      }
    }
    return -1;
  }

  private boolean search() {
    while (!stack.isEmpty()) {
      Entry top = stack.get(stack.size() - 1);
      System.out.println("Trying the position of row " + top.row + " and column " + top.col);
      top.face = firstOpenFace(top);
      if (top.face < 0) {
        if (maze[top.row][top.col] != '>') {
          maze[top.row][top.col] = 'O';
        }
        stack.remove(top);
        continue;
      }
      Entry next = new Entry(top.row + DOWN[top.face], top.col + RIGHT[top.face]);
      if (maze[next.row][next.col] == '<') {
        return true;
      }
      maze[next.row][next.col] = 'x';
      stack.add(next);
    }
    return false;
  }

  private void report() {
    if (search()) {
      System.out.println("solution found\n\nSolution Path:");
      for (Entry step : stack) {
        System.out.println(
            "From row " + step.row + ", col " + step.col + ", go to " + NAMES[step.face]);
      }
    } else {
      System.out.println("solution not found");
    }
    System.out.println("\nThe maze content:");
    for (char[] row : maze) {
      System.out.println(row);
    }
  }

  /** Solves each maze that is entered. */
  public static void main(String[] args) {
    Scanner input = new Scanner(System.in);
    System.out.println("E\t\tEnter Maze Information\nQ\t\tQuit\n");
    System.out.println("What action would you like to perform?");
    while (input.next().equals("E")) {
      System.out.println("Please enter the maze information");
      new Solver(input).report();
      System.out.println("\nWhat action would you like to perform?");
    }
  }
}
