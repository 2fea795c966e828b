import java.util.Stack;
public class FaceMaze {
    static class Position { int i, j, face; Position(int a, int b) { i = a; j = b; } }
    static int[][] maze = {
        {1, 1, 1, 1, 1, 1, 1, 1},
        {1, 0, 1, 0, 0, 1, 0, 1},
        {1, 1, 0, 1, 1, 0, 1, 1},
        {1, 0, 1, 1, 0, 1, 0, 1},
        {1, 0, 1, 1, 1, 1, 0, 1},
        {1, 1, 0, 0, 1, 1, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1}};
    static int[] di = {1, 1, 0, -1, -1, -1, 0, 1}, dj = {0, -1, -1, -1, 0, 1, 1, 1};
    public static void main(String[] args) {
        Stack<Position> stackSoln = new Stack<>();
        stackSoln.push(new Position(1, 1));
        maze[1][1] = 2;
        while (!stackSoln.isEmpty()) {
            Position cur = stackSoln.peek();
            if (cur.i == 5 && cur.j == 6) break;
            if (cur.face > 7) {
                stackSoln.peek(); // go back
                continue;
            }
            int a = cur.i + di[cur.face], b = cur.j + dj[cur.face];
            cur.face++;
            if (maze[a][b] == 0) {
                maze[a][b] = 2;
                stackSoln.push(new Position(a, b));
            }
        }
        System.out.println("length " + stackSoln.size());
    }
}
