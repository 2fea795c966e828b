import java.util.*;
import java.util.function.*;
import java.util.stream.*;

// lacks: ["note"
// has: ["var","b",2]
// has: ["global","count",1]
// has: ["global","SIZE",3]
// has: ["global","Other.count",7]
// has: ["call","Cell",*{"row":1,"col":2}]
// has: ["var","cell",{"ref":*
// has: "object","Cell",{"row":1,"col":2}]
// has: ["var","way","LEFT"]
// has: ["put",*,"steps",1]
// has: ["get","#.#",1]
// has: ["return",2.5]
// has: ["call","<lambda>",*{"n":4}]
public class Syntax {
  interface Limits {
    int SIZE = 3, AREA = SIZE * SIZE;
    int[][] MOVES = {{0, 1}, {1, 0}};

    default byte small() { return 1; }
  }

  enum Way {
    LEFT(-1) { @Override int twice() { return -2; } },
    RIGHT(1);

    static final Way[] ALL = values();
    final int step;

    Way(int step) { this.step = step; }

    int twice() { return step * 2; }
  }

  record Cell(int row, int col) {
    static int made;

    Cell { if (row < 0) throw new IllegalArgumentException(); made++; }

    Cell() { this(0, 0); }
  }

  static class Other { static int count = 7; }

  static class Box<T extends Comparable<T>> implements Limits {
    private final T[] items;
    int used;

    @SafeVarargs
    Box(T... items) { super(); this.items = items; }

    T best() { T best = items[0]; for (T item : items) if (item.compareTo(best) > 0) best = item; return best; }
  }

  class Walker {
    final int id;
    { id = 4; }
    void step() { steps++; Syntax.this.steps += 0; }
  }

  static int count, spare[] = {1, 2};
  static final int LATE;
  static { LATE = 5; }
  int steps;

  static double half(int n) { return n / 2.0; }

  static int forever(int n) { while (true) if (n++ > 3) return n; }

  static Supplier<Runnable> nested() { return () -> () -> count++; }

  static void which(Object o) { System.out.println("object"); }

  static void which(int i) { System.out.println("int"); }

  public static void main(String... args) throws Exception {
    int a = 1, b = a + 1, c;
    final int two = 2;
    count++;
    var cell = new Cell(1, 2);
    Way way = Way.LEFT;
    outer:
    for (int i = 0, j = 9; i < Limits.SIZE; i++, j--)
      inner: for (int[] move : Limits.MOVES)
        if (move[0] == 1) continue outer;
        else if (i == 2) break outer;
        else a += j;
    do a--; while (a > 10);
    while ((c = a--) > 8);
    for (;;) { if (c-- < 0) break; }
    switch (b) { case two: int inCase = 3; a = inCase; default: b++; }
    switch (way) { case LEFT -> a++; case RIGHT -> throw new Error(); }
    int[] row = new int[4];
    row[switch (way) { case LEFT -> { int k = row[0]; yield k + 1; } default -> 0; }] = 6;
    row[a = 0] = row[1]++ + --row[2];
    (row[3]) <<= 1;
    char[] letters = {'a', 'b'};
    letters[0]++;
    letters[1] = 99;
    byte tiny = 1;
    tiny += 200;
    Integer boxed = 1000;
    boxed++;
    Object thing = cell;
    if (!(thing instanceof Cell found)) return;
    while (thing instanceof Cell again && again.row() > 0) thing = new Cell();
    Syntax self = new Syntax();
    self.new Walker().step();
    new Object() { int hits; void hit() { hits++; self.steps = hits; } }.hit();
    class Local { int get() { return two; } }
    IntUnaryOperator square = n -> n * n;
    List<Integer> numbers = new ArrayList<>(List.of(5, 1, 4));
    Consumer<Integer> adder = n -> numbers.add(n);
    Runnable clearer = () -> Arrays.fill(row, 2, 3, 8);
    IntConsumer setter = n -> row[0] = n;
    adder.accept(2); clearer.run(); setter.accept(9); nested().get().run();
    numbers.sort(Comparator.comparing(n -> -n));
    List<? extends Number> wild = numbers;
    double first = wild.get(0).doubleValue() + numbers.get(1);
    which(numbers.get(0)); which(row[0]); which(a = 3); which("#.#".charAt(1));
    try (Scanner in = new Scanner("1"); Scanner other = new Scanner("")) { b = in.nextInt(); other.nextInt(); }
    catch (NoSuchElementException | IllegalStateException e) { b++; }
    finally { b++; }
    synchronized (self) { assert b > 0 : "positive"; }
    String block = """
        two
        lines\t\u00e9\ud83d\ude00""";
    System.out.println(Stream.of(a, b, c, tiny, boxed, first, found, count, LATE, spare[1], Other.count, Cell.made,
        half(5), forever(0), way.twice(), Way.ALL.length, new Box<>("x", "z").best(), new Box<>(1).small(),
        new Local().get(), square.applyAsInt(4), self.steps, Arrays.toString(row), new String(letters), block)
        .map(value -> "" + value).collect(Collectors.joining(" ")));
    System.out.println("" + numbers.stream().collect(Collectors.groupingBy(n -> n % 2, TreeMap::new, Collectors.mapping(n -> n * 2, Collectors.toList()))));
    System.out.println(numbers.stream().sorted(Comparator.<Integer>comparingInt(n -> n).reversed()).flatMap(n -> Stream.of(n, n)).mapToInt(n -> n).sum());
  }
}
