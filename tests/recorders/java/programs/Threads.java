import java.util.Stack;

// has: ["call","down",0,*{"n":0}]
// has: ["var","after",true]
// has: ["end",0]
public class Threads {
  static final Stack<Integer> SHARED = new Stack<>();

  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }

  static void churn() {
    for (int i = 0; i < 2000; i++) {
      synchronized (SHARED) { SHARED.push(i); }
      SHARED.pop();
    }
  }

  public static void main(String[] args) throws Exception {
    Thread search = new Thread(null, () -> System.out.println(down(70_000)), "search", 1 << 26);
    search.start();
    search.join();
    Thread rival = new Thread(Threads::churn);
    rival.start();
    churn();
    rival.join();
    boolean after = true;
    new Thread(() -> System.out.println(Thread.currentThread().getName() + SHARED)).start();
  }
}
