import java.util.ArrayList;
import java.util.List;

public class Labyrinth {
    // The maze
    private final char[][] tiles = {
        "*S**     ".toCharArray(),
        "    **** ".toCharArray(),
        " **      ".toCharArray(),
        "* ** * * ".toCharArray(),
        "      *  ".toCharArray(),
        " * ***  *".toCharArray(),
        " **   ** ".toCharArray(),
        "    *  X ".toCharArray()
    };
    private static final int FIRST_ROW = 0, FIRST_COL = 1;

    private final boolean[][] wasHere = new boolean[getHeight()][getWidth()];
    private final List<String> route = new ArrayList<>();

    public int getHeight() {
        return tiles.length;
    }

    public int getWidth() {
        return tiles[0].length;
    }

    public boolean isWall(int row, int col) {
        return tiles[row][col] == '*';
    }

    public boolean isExit(int row, int col) {
        return tiles[row][col] == 'X';
    }

    public boolean escape(int row, int col) {
        if (row < 0 || col < 0 || row >= getHeight() || col >= getWidth()) {
            return false;
        }
        if (isWall(row, col) || wasHere[row][col]) {
            return false;
        }
        wasHere[row][col] = true;
        if (isExit(row, col) || escape(row, col - 1) || escape(row, col + 1)
                || escape(row - 1, col) || escape(row + 1, col)) {
            route.add(0, "(" + row + "," + col + ")");
            return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Labyrinth game = new Labyrinth();
        boolean free = false;
        free = game.escape(FIRST_ROW, FIRST_COL);
        if (free) {
            System.out.println("There is a way out:");
            System.out.println(String.join(" ", game.route));
        } else {
            System.out.println("There is no way out.");
        }
    }
}
