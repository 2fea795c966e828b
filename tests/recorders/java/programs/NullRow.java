import java.util.List;

// has: ["crash","other","java.lang.NullPointerException*",0,20]
// lacks: mazestep
public class NullRow {
  static char[][] grid = new char[2][];
  static List<String> path;
  NullRow[] cells = new NullRow[2];
  String text;
  int marks;

  public static void main(String[] args) {
    NullRow maze = new NullRow();
    int r = 0;
    try { path.add("x"); } catch (RuntimeException e) { System.out.println(e); }
    try { maze.text.charAt(0); } catch (RuntimeException e) { System.out.println(e); }
    try { r = maze.cells[r].marks; } catch (RuntimeException e) { System.out.println(e); }
    try { maze.cells[r + 1].marks++; } catch (RuntimeException e) { System.out.println(e); }
    try { r = grid[r].length; } catch (RuntimeException e) { System.out.println(e); }
    grid[r][0] = '#';
  }
}
