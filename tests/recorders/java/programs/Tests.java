import java.util.*;

// lacks: ["note"
// has: ["test",*,true,"#","#"]
// has: ["test",*,false,1000,1000]
// has: ["test",*,true,"k",{"ref":*
// has: ["return",true] ["test",*,true,{"ref":*},{"ref":*}]
// has: ["test",*,true,"LEFT","LEFT"]
// has: ["op","==",[["local","way"],["const","LEFT"]]]
// has: ["op","in",[["const","k"],["local","map"]]]
// has: ["op","<",[["const",-1],["length",["local","map"]]]]
// has: ["op","or",[["test",*"found",["local","found"]],["test",*"say(8) > 0"*
// has: [["local","n"]],["call","say",null,[["other",*
public class Tests {
  enum Way { LEFT }

  static class Cell {
    int row;

    @Override public boolean equals(Object other) { return other instanceof Cell cell && cell.row == row; }

    @Override public int hashCode() { return row; }

    boolean equals(int other) { return row == other; }

    boolean isSame(Cell other) { return equals(other) && !super.equals(other) && equals(0); }
  }

  static final boolean QUIET = 1 > 2;

  static int say(int n) { System.out.print(n); return n; }

  static <T> T same(T value) { return value; }

  static int endless() { while ((int) 1L < 2 ? true : false) { return 1; } }

  static boolean thrower() { throw new IllegalStateException(); }

  public static void main(String[] args) {
    char wall = '#';
    Integer big = 1000, twin = 1000, none = null;
    Way way = Way.LEFT;
    Map<String, Integer> map = new HashMap<>(Map.of("k", 1));
    System.out.println(List.of(wall == '#', big == twin, big == 1000, big <= twin, big.equals(1000L), none == null,
        map.containsKey("k"), -1 < map.size(), way == Way.LEFT, "a" + "b" == "ab", new String("ab") == "ab",
        new Cell().equals(new Cell()), new Cell().isSame(new Cell()), Arrays.equals(new int[] {1}, new int[] {1}),
        Objects.equals(none, null), say(1) < say(2) == say(3) > say(4), 0.0 / 0 != Double.NaN, 0.1f == 0.1,
        same(1) == same(1), same(2) > 1L, Set.of(1).contains(say(5)), "abc".contains("b"), (byte) wall < wall,
        switch (way) { case LEFT -> 'a'; default -> big; } == 97, (QUIET ? big : none) == null));
    try { System.out.println(none < 1); } catch (NullPointerException e) { System.out.println("null"); }
    try { System.out.println(say(6) > 0 == thrower()); } catch (IllegalStateException e) { say(7); }
    boolean found = false;
    found |= say(8) > 0;
    Boolean boxed = found;
    if (boxed & same(true) && (boolean) (Object) boxed) say(9);
    int n, m, k;
    if (found && (n = say(1)) > 0) say(++n);
    if (found ? (m = 2) > 0 : false) say(m);
    if (!QUIET) k = 3;
    switch (k) { case 2 > 1 ? 3 : 4: say(endless()); }
    Object thing = 1;
    while (!(thing instanceof String text)) thing = "text";
    for (; !(thing instanceof Integer number) || number < 2; ) thing = 2;
    do thing = 'c'; while (!(thing instanceof Character letter));
    System.out.println(text + number + letter);
    map.containsKey("alone");
    map.values().removeIf(value -> value.equals(1));
  }
}
