import java.awt.Point;
import java.util.*;

// has: ["get",*,[1,2]]
// has: "object","Point",{"x":1,"y":2}]
// has: ["splice",*,0,1,[]]
// has: ["call","<lambda>",*{"key":"k"}]
// lacks: ["call","hashCode"
// lacks: ["call","equals"
public class Containers {
  static int calls;

  static class Cell {
    int row;
    Cell next;

    Cell(int row) { this.row = row; }

    @Override public int hashCode() { calls++; return row; }

    @Override public boolean equals(Object other) { calls++; return ((Cell) other).row == row; }

    @Override public String toString() { calls++; return "{next=null, row=" + row + "}"; }
  }

  static class Trail extends ArrayList<Integer> {}

  static void show(Object value, Object text) { System.out.println(text); }

  static void list(Collection<?> value) { show(value, value.toString()); }

  static void map(Map<?, ?> value) { show(value, new TreeMap<>(value).toString()); }

  static void set(Set<?> value) {
    Map<String, Boolean> sorted = new TreeMap<>();
    for (Object member : value) sorted.put(member.toString(), true);
    show(value, sorted.toString());
  }

  static void exercise(List<Integer> list, Random random) {
    int n = random.nextInt(5);
    switch (list.isEmpty() ? 0 : random.nextInt(14)) {
      case 0, 1, 2 -> list.add(n);
      case 3 -> list.add(n % list.size(), n);
      case 4 -> list.remove(n % list.size());
      case 5 -> list.remove(Integer.valueOf(n));
      case 6 -> list.set(n % list.size(), n);
      case 7 -> list.addAll(List.of(n, 7, 8));
      case 8 -> Collections.shuffle(list, random);
      case 9 -> list.removeIf(x -> x == n);
      case 10 -> list.subList(0, 1).clear();
      case 11 -> { Iterator<Integer> it = list.iterator(); it.next(); it.remove(); }
      case 12 -> list.sort(null);
      default -> Collections.swap(list, 0, list.size() - 1);
    }
    list(list);
  }

  static void exercise(Deque<Integer> deque, Random random) {
    int n = random.nextInt(5);
    switch (deque.isEmpty() ? 0 : random.nextInt(9)) {
      case 0, 1 -> deque.push(n);
      case 2, 3 -> deque.offer(n);
      case 4 -> deque.pop();
      case 5 -> deque.pollLast();
      case 6 -> deque.remove(n);
      case 7 -> Collections.addAll(deque, n, 9);
      default -> deque.remove();
    }
    list(deque);
  }

  static void exercise(Map<Integer, Integer> map, Set<Cell> set, Random random) {
    int n = random.nextInt(6);
    switch (random.nextInt(11)) {
      case 0 -> map.put(n, random.nextInt(9));
      case 1 -> map.merge(n, 1, Integer::sum);
      case 2 -> map.putIfAbsent(n, 0);
      case 3 -> map.remove(n);
      case 4 -> map.keySet().remove(n);
      case 5 -> map.replaceAll((key, value) -> value + 1);
      case 6, 7 -> set.add(new Cell(n));
      case 8 -> set.remove(new Cell(n));
      case 9 -> set.removeIf(cell -> cell.row == n);
      default -> set.contains(new Cell(n));
    }
    map(map);
    set(set);
  }

  public static void main(String[] args) {
    Random random = new Random(1);
    for (List<Integer> list : List.of(new ArrayList<Integer>(), new LinkedList<Integer>(), new Stack<Integer>(), new Trail()))
      for (int i = 0; i < 100; i++) exercise(list, random);
    for (Deque<Integer> deque : List.of(new ArrayDeque<Integer>(), new LinkedList<Integer>()))
      for (int i = 0; i < 100; i++) exercise(deque, random);
    Map<Integer, Integer> map = new HashMap<>();
    Set<Cell> set = new HashSet<>();
    for (int i = 0; i < 200; i++) exercise(map, set, random);

    Stack<Integer> stack = new Stack<>();
    try { stack.pop(); } catch (EmptyStackException e) { stack.push(1); }
    List.of(2, 3).forEach(stack::push);
    stack.pop();
    list(stack);
    Queue<Integer> heap = new PriorityQueue<>();
    heap.add(5); heap.add(1); heap.add(3); heap.poll();
    show(heap, "[5, 3]");
    StringBuilder text = new StringBuilder("ab");
    text.append(12).setCharAt(0, '#');
    text.insert(1, "x").deleteCharAt(2).reverse().setLength(3);
    show(text, Arrays.toString(text.toString().toCharArray()));
    Integer[] order = {3, 1, 2, 0};
    Collections.reverse(Arrays.asList(order));
    show(order, Arrays.toString(order));
    Arrays.sort(order);
    System.arraycopy(order, 0, order, 1, 2);
    Arrays.fill(order, 3, 4, 9);
    show(order, Arrays.toString(order));
    Point point = new Point(1, 2);
    point.translate(1, 1);
    point.x++;
    show(point, "{x=3, y=3}");
    show(Map.entry(1, 2), "{key=1, value=2}");
    Set<List<Integer>> seen = new HashSet<>();
    seen.contains(List.of(1, 2));
    Map<String, List<Integer>> groups = new HashMap<>();
    groups.computeIfAbsent("k", key -> new ArrayList<>()).add(4);
    map(groups);

    Cell ring = new Cell(0);
    for (int i = 0; i < 100; i++) { Cell head = new Cell(i); head.next = ring; ring = head; }
    Object[] cycle = {null, new int[300_000], Double.NaN};
    cycle[0] = cycle;
    Object[] copy = cycle.clone();
    System.out.println(calls);
  }
}
