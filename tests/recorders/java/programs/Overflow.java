// has: ["out","deep enough"]
// has: ["crash","overflow","java.lang.StackOverflowError",0,*
// lacks: ["note"
public class Overflow {
  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }

  public static void main(String[] args) throws Exception {
    // Another thread's large stack is no help to this one.
    Thread roomy = new Thread(null, null, "roomy", 1 << 26) {
      @Override public void run() { System.out.print(down(100_000) > 0 ? "deep enough" : ""); }
    };
    roomy.start();
    roomy.join();
    down(200_000);
  }
}
