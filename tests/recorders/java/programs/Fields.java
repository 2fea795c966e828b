// lacks: ["note"
// has: ["statement",0,0,*,"assign",null,0,[["global","WALL"]],["const","#"]]
// has: ["at",0] ["global","WALL","#"]
// has: ["at",1] ["new",*[0,0]] ["global","row",*
// has: "assign",null,0,[["field",["local","this"],"steps"],["field",["local","this"],"turns"]],["list",*
// has: ["call","<initializer>",*] ["at",2] ["put",*,"steps",1] ["put",*,"turns",2]
// has: ["get",*,5] ["unwind"] ["at",*
// has: ["put",*,"hits",1]
public class Fields {
  interface Marks { char WALL = '#'; }

  static int[] row = new int[2];
  int steps = 1, turns = steps + 1;

  static class Broken { int first = row[5]; }

  public static void main(String[] args) {
    System.out.println(new Fields().turns + " " + Marks.WALL);
    try { new Broken(); } catch (RuntimeException e) { System.out.println("broken"); }
    new Object() {
      int hits;
      void hit() { new Object() { void again() { hits++; } }.again(); }
    }.hit();
  }
}
