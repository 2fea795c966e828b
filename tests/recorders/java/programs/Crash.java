// has: ["get",*,-1] ["unwind"]
// has: ["put",*,2,null]
// has: ["unwind"] ["unwind"] ["crash","index","java.lang.ArrayIndexOutOfBoundsException: Index -1 *",0,6]
public class Crash {
  static int at(int[] row, int i) {
    return row[i];
  }

  public static void main(String[] args) {
    int[] row = {1};
    try {
      row[2] = 1;
    } catch (RuntimeException e) {
      new IllegalStateException("wrapped", e).getCause().printStackTrace();
    }
    at(row, -1);
  }
}
