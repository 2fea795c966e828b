import java.util.Objects;

/** Assertions that do not depend on the JVM's -ea. */
final class Check {
  private Check() {}

  static void that(boolean holds, String expectation) {
    if (!holds) {
      throw new AssertionError("expected " + expectation);
    }
  }

  static void equal(Object expected, Object actual, String what) {
    if (!Objects.equals(expected, actual)) {
      throw new AssertionError(
          what + " should be\n" + clip(expected) + "\nbut is\n" + clip(actual));
    }
  }

  private static String clip(Object value) {
    String text = String.valueOf(value);
    return text.substring(0, Math.min(text.length(), 1500));
  }
}
