// needs: Java 25
// lacks: ["note"
// has: ["global","ROWS",7]
// has: ["put",*,"steps",1]
// has: "object","Early",{"size":4}]
// has: ["call","Early",*{"size":2}] ["at",*] ["test",*,false,2,0] ["at",*] ["return"] ["new",*"Early"*
static final int ROWS = 7;
static int[] row = {1};
int steps;
int turns = 2;

class Counter { void add() { steps++; } }

record Cell(int row, int col) {}

class Early {
  final int size;
  Early(int size) { if (size < 0) throw new IllegalArgumentException(); this.size = size * 2; super(); }
}

void main() {
  new Counter().add();
  try { new Early(-1); } catch (IllegalArgumentException _) { IO.println("refused"); }
  Object thing = new Cell(1, new Early(2).size);
  if (thing instanceof Cell(int r, _) && r > 0) IO.println(r);
  IO.println(switch (thing) {
    case Cell(var r, var c) when r < c -> "above";
    case null, default -> "other";
  });
  for (var _ : row) steps++;
  for (int _ = 0, i = 0; i < 1; i++) steps++;
  var _ = steps++;
  List.of(1).forEach(_ -> turns++);
  IO.println(steps + " " + turns + " " + ROWS);
}
