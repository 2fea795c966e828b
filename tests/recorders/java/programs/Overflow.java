// has: ["out","deep enough"]
// has: ["crash","overflow","java.lang.StackOverflowError",0,*
public class Overflow {
  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }

  public static void main(String[] args) throws Exception {
    System.out.print(down(9000) > 0 ? "deep enough" : "");
    down(-1);
  }
}
