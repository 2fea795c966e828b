public class Square {
    final int r, c;
    final boolean wall, exit;
    boolean explored;

    Square(int r, int c, char symbol) {
        this.r = r;
        this.c = c;
        wall = symbol == '#';
        exit = symbol == 'G';
    }
}
