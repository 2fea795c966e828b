import java.util.Stack;

public class StackWalk {
    // The maze
    static String[] plan = {
        "    X    X",
        " XX X XX  ",
        "SX  X   X ",
        "X  X XXXX ",
        " X X     F",
        "    X XXX ",
        " XX   X   "
    };
    static Position entrance = new Position(2, 0);

    static boolean[][] seen = new boolean[plan.length][plan[0].length()];

    static boolean open(int r, int c) {
        return r >= 0 && r < plan.length && c >= 0 && c < plan[r].length()
            && plan[r].charAt(c) != 'X' && !seen[r][c];
    }

    static Position nextMove(Position p) {
        int r = p.getRow();
        int c = p.getCol();
        if (open(r + 1, c)) return new Position(r + 1, c);
        if (open(r, c + 1)) return new Position(r, c + 1);
        if (open(r - 1, c)) return new Position(r - 1, c);
        if (open(r, c - 1)) return new Position(r, c - 1);
        return null;
    }

    public static void main(String[] args) {
        Stack<Position> trail = new Stack<Position>();
        trail.push(entrance);
        boolean found = false;
        while (!trail.isEmpty()) {
            Position top = trail.peek();
            seen[top.getRow()][top.getCol()] = true;
            if (plan[top.getRow()].charAt(top.getCol()) == 'F') {
                found = true;
                break;
            }
            Position next = nextMove(top);
            if (next == null) {
                trail.pop();
            } else {
                trail.push(next);
            }
        }
        if (found) {
            System.out.println("Found the exit. Path: " + trail);
        } else {
            System.out.println("There is no path to the exit.");
        }
    }
}

class Position {
    private int row;
    private int col;

    public Position(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public int getRow() {
        return row;
    }

    public int getCol() {
        return col;
    }

    public String toString() {
        return "(" + row + ", " + col + ")";
    }
}
