// has: ["crash","index","java.lang.ArrayIndexOutOfBoundsException*",0,4]
public class BadInitializer {
  static int[] row = {};
  static int first = row[0];

  public static void main(String[] args) {}
}
