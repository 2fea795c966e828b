import java.util.LinkedList;
import java.util.Queue;

public class ShortestSteps {
    // The maze: 1 can be walked on
    static int[][] mat = {
        {1, 1, 0, 1, 1, 1, 0, 0, 1, 1},
        {0, 1, 0, 1, 0, 1, 1, 1, 0, 1},
        {0, 1, 1, 1, 0, 1, 0, 1, 1, 1},
        {1, 0, 0, 0, 1, 1, 1, 0, 0, 1},
        {1, 1, 1, 0, 0, 1, 0, 1, 0, 1},
        {1, 1, 1, 1, 1, 1, 1, 1, 0, 1},
        {1, 1, 1, 0, 0, 0, 1, 0, 1, 1},
        {1, 1, 0, 1, 1, 1, 1, 1, 1, 1}
    };
    static int srcX = 0, srcY = 0, destX = 7, destY = 5;

    static int[] dx = {-1, 0, 0, 1};
    static int[] dy = {0, -1, 1, 0};

    static int bfs() {
        int n = mat.length;
        int m = mat[0].length;
        boolean[][] visited = new boolean[n][m];
        int[][] dist = new int[n][m];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {srcX, srcY});
        visited[srcX][srcY] = true;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int x = cur[0];
            int y = cur[1];
            if (x == destX && y == destY) {
                return dist[x][y];
            }
            for (int k = 0; k < 4; k++) {
                int nx = x + dx[k];
                int ny = y + dy[k];
                if (nx < 0 || ny < 0 || nx >= n || ny >= m) continue;
                if (mat[nx][ny] == 1 && !visited[nx][ny]) {
                    visited[nx][ny] = true;
                    dist[nx][ny] = dist[x][y] + 1;
                    q.add(new int[] {nx, ny});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        int steps = bfs();
        if (steps != -1) {
            System.out.println("The shortest path has length " + steps);
        } else {
            System.out.println("Destination can't be reached");
        }
    }
}
