import java.util.ArrayDeque;

public class QueueSolver {
    // The maze
    static String[] lines = {
        "....##....#",
        "#.#...#.#.E",
        "..##.#...#.",
        ".#..#.##..#",
        ".##.....#..",
        "S..#.##...#",
        ".#...#..#.."
    };

    static class Cell {
        int r, c;
        Cell prev;

        Cell(int r, int c, Cell prev) {
            this.r = r;
            this.c = c;
            this.prev = prev;
        }
    }

    static char[][] map;
    static boolean[][] marked;
    static ArrayDeque<Cell> work = new ArrayDeque<>();

    static void tryAdd(int r, int c, Cell from) {
        if (r < 0 || r > map.length - 1) return;
        if (c < 0 || c > map[0].length - 1) return;
        if (map[r][c] == '#' || marked[r][c]) return;
        marked[r][c] = true;
        work.addLast(new Cell(r, c, from));
    }

    public static void main(String[] args) {
        map = new char[lines.length][];
        marked = new boolean[lines.length][lines[0].length()];
        for (int r = 0; r < lines.length; r++) {
            map[r] = lines[r].toCharArray();
        }
        for (int r = 0; r < map.length; r++) {
            for (int c = 0; c < map[r].length; c++) {
                if (map[r][c] == 'S') tryAdd(r, c, null);
            }
        }
        Cell end = null;
        while (end == null && !work.isEmpty()) {
            Cell now = work.removeFirst();
            if (map[now.r][now.c] == 'E') {
                end = now;
            } else {
                tryAdd(now.r - 1, now.c, now);
                tryAdd(now.r + 1, now.c, now);
                tryAdd(now.r, now.c - 1, now);
                tryAdd(now.r, now.c + 1, now);
            }
        }
        if (end == null) {
            System.out.println("The maze is not solvable.");
            return;
        }
        for (Cell p = end.prev; p.prev != null; p = p.prev) {
            map[p.r][p.c] = 'o';
        }
        System.out.println("The maze is solvable.");
        for (char[] line : map) {
            System.out.println(line);
        }
    }
}
