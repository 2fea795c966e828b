import java.util.*;

public class Lab9
{
    // The maze: 1 is a wall and 9 is the cheese
    private int[][] grid = {
        {0, 0, 0, 1, 1, 0, 0, 0},
        {1, 0, 1, 0, 0, 0, 1, 0},
        {0, 0, 1, 0, 1, 1, 0, 0},
        {1, 0, 0, 0, 1, 1, 1, 0},
        {0, 1, 0, 1, 9, 1, 0, 0},
        {0, 1, 0, 1, 0, 0, 1, 0},
        {0, 0, 0, 0, 1, 0, 0, 0}
    };
    private static final int START_ROW = 0, START_COL = 0;

    private int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private String[] names = {"right", "down", "left", "up"};
    private ArrayList<String> directions = new ArrayList<>();

    private boolean valid(int r, int c)
    {
        boolean ok = false;
        if (r >= 0 && r <= grid.length - 1 && c >= 0 && c <= grid[0].length - 1)
            if (grid[r][c] != 1 && grid[r][c] != 2)
                ok = true;
        return ok;
    }

    public boolean traverse(int r, int c)
    {
        if (grid[r][c] == 9)
            return true;
        grid[r][c] = 2;  // been here
        boolean done = false;
        for (int d = 0; d < moves.length && !done; d++)
        {
            int newR = r + moves[d][0];
            int newC = c + moves[d][1];
            if (valid(newR, newC))
            {
                directions.add(names[d]);
                done = traverse(newR, newC);
                if (!done)
                    directions.remove(directions.size() - 1);
            }
        }
        return done;
    }

    public static void main(String[] args)
    {
        Lab9 lab = new Lab9();
        if (lab.traverse(START_ROW, START_COL))
            System.out.println("The mouse found the cheese: " + lab.directions);
        else
            System.out.println("There is no possible path.");
    }
}
