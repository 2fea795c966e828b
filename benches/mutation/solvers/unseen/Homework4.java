import java.util.*;

public class Homework4 {
    // The maze; x counts columns and y counts rows
    static char[][] cave = {
        {'.', '.', '.', 'X', '.', 'X', '.', '.', '.'},
        {'X', '.', 'X', '.', '.', '.', '.', 'X', '.'},
        {'.', '.', 'X', '.', 'X', 'X', 'X', '.', '.'},
        {'.', 'X', 'X', '.', 'X', '.', '.', 'X', '.'},
        {'.', '.', '.', '.', 'X', '.', 'X', '.', '.'},
        {'.', 'X', 'X', 'X', '.', '.', 'X', '.', 'X'},
        {'.', '.', '.', '.', '.', 'X', '.', '.', '.'}
    };
    static int startX = 8, startY = 6, endX = 1, endY = 0;

    static class State {
        int x;
        int y;
        String moves;

        State(int x, int y, String moves) {
            this.x = x;
            this.y = y;
            this.moves = moves;
        }
    }

    static String search() {
        int height = cave.length;
        int width = cave[0].length;
        Deque<State> stack = new ArrayDeque<>();
        stack.push(new State(startX, startY, ""));
        while (stack.size() > 0) {
            State s = stack.pop();
            if (cave[s.y][s.x] != '.') {
                continue;
            }
            if (s.x == endX && s.y == endY) {
                return s.moves;
            }
            cave[s.y][s.x] = '-';
            if (s.y - 1 >= 0)
                stack.push(new State(s.x, s.y - 1, s.moves + "U"));
            if (s.y + 1 < height)
                stack.push(new State(s.x, s.y + 1, s.moves + "D"));
            if (s.x - 1 >= 0)
                stack.push(new State(s.x - 1, s.y, s.moves + "L"));
            if (s.x + 1 < width)
                stack.push(new State(s.x + 1, s.y, s.moves + "R"));
        }
        return null;
    }

    public static void main(String[] args) {
        String answer = search();
        if (answer != null) {
            System.out.println("Solution found: " + answer);
        } else {
            System.out.println("No solution found.");
        }
    }
}
