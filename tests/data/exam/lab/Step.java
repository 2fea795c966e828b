package lab;

/** A cell, and the way to it. */
final class Step {
    final int row;
    final int col;
    private final Step before;

    Step(int row, int col, Step before) {
        this.row = row;
        this.col = col;
        this.before = before;
    }

    @Override
    public String toString() {
        return (before == null ? "" : before + " ") + "(" + row + ", " + col + ")";
    }
}
