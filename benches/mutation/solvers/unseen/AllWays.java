public class AllWays {
    // The maze: 0 is a corridor
    static int maze[][] = {
        {0, 0, 1, 0, 0, 1, 0},
        {1, 0, 0, 0, 0, 1, 0},
        {0, 1, 0, 0, 1, 0, 0},
        {0, 0, 0, 1, 1, 1, 0},
        {0, 0, 1, 0, 1, 0, 0},
        {0, 0, 1, 0, 0, 0, 1},
        {1, 0, 0, 0, 1, 0, 0}
    };

    static int N = maze.length;
    static int counter = 0;
    static int rowStep[] = {0, 1, 0, -1};
    static int colStep[] = {1, 0, -1, 0};

    static boolean canMove(int i, int j) {
        if (i >= 0 && j >= 0 && i < N && j < N && maze[i][j] == 0)
            return true;
        else
            return false;
    }

    static void visit(int i, int j) {
        if (i == N - 1 && j == N - 1) {
            counter++;
            return;
        }
        maze[i][j] = 2;
        for (int t = 0; t <= 3; t++) {
            if (!canMove(i + rowStep[t], j + colStep[t]))
                continue;
            visit(i + rowStep[t], j + colStep[t]);
        }
        maze[i][j] = 0;
    }

    public static void main(String args[]) {
        visit(0, 0);
        if (counter == 0)
            System.out.println("No paths were found");
        else
            System.out.println("Total paths: " + counter);
    }
}
