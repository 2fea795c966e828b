// has: ["note","The calls went 8,002 deep.*"] ["end",0]
public class Deep {
  static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }

  public static void main(String[] args) {
    System.out.print(down(8000));
  }
}
