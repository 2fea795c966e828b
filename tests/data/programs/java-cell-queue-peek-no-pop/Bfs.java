import java.util.*;

public class Bfs {
    static final String[] TEXT = {
        "###########",
        "#S##....#.#",
        "#.....#...#",
        "#.##...##.#",
        "#...#.###.#",
        "#.#...#.#G#",
        "###########"
    };

    public static void main(String[] args) {
        Square[][] sq = new Square[TEXT.length][TEXT[0].length()];
        for (int r = 0; r < sq.length; r++)
            for (int c = 0; c < sq[r].length; c++)
                sq[r][c] = new Square(r, c, TEXT[r].charAt(c));
        Queue<Square> work = new ArrayDeque<>();
        sq[1][1].explored = true;
        work.offer(sq[1][1]);
        while (!work.isEmpty()) {
            Square s = work.peek();
            if (s.exit) {
                System.out.println("Reached the exit");
                return;
            }
            Square[] around = {sq[s.r - 1][s.c], sq[s.r][s.c + 1], sq[s.r + 1][s.c], sq[s.r][s.c - 1]};
            for (Square n : around) {
                if (!n.wall && !n.explored) {
                    n.explored = true;
                    work.offer(n);
                }
            }
        }
        System.out.println("No way out");
    }
}
