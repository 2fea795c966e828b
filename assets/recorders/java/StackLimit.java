package mazestep.recorder;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Overflows a thread's stack where a plain run must have, though the recorder's is far larger.
 *
 * <p>A plain run has no one depth at which it overflows, since that depends on what the JIT
 * compiler has finished by then. On x86-64 with Java 17, 1 MiB held from 2,500 to 17,700 calls of a
 * first recursion, and at best 25,600 when the program waited for the compiler. It held up to
 * 59,000 of a recursion that had run before. So each call is charged less than it ever took, which
 * allows 26,214 and 65,536 calls. What a plain run survives is never stopped, and the depths that
 * it may or may not survive get a note.
 */
final class StackLimit {
  private static final int COLD_CALL_BYTES = 40;
  private static final int WARM_CALL_BYTES = 16;
  private static final int LARGEST_CALL_BYTES = 420;

  /** A call that is deeper than this is taken for part of a recursion. */
  private static final int SHALLOW = 8;

  /** After so many calls, HotSpot gives a method to its optimizing compiler. */
  private static final int CALLS_TO_WARM = 5000;

  /** How many times more stack a recorded call may take. */
  private static final int GROWTH = 32;

  private static final long SMALLEST_REAL_BYTES = 1L << 24;
  private static final long LARGEST_REAL_BYTES = 1L << 31;
  private static final long USUAL_BYTES = usualBytes();

  /** The size of each thread's stack in a plain run, which its creator decides. */
  private static final ThreadLocal<Sizes> SIZES =
      new InheritableThreadLocal<>() {
        @Override
        protected Sizes initialValue() {
          return new Sizes(USUAL_BYTES);
        }

        @Override
        protected Sizes childValue(Sizes creator) {
          Sizes child = new Sizes(creator.next);
          creator.next = USUAL_BYTES;
          return child;
        }
      };

  private static volatile boolean hasOverflowed;
  private static volatile int deepestAtRisk;

  /** Of all threads, which share compiled code. A count that is lost in a race does no harm. */
  private static long recursiveCalls;

  private final long bytes = SIZES.get().own;
  private int callBytes = COLD_CALL_BYTES;

  private static final class Sizes {
    final long own;
    long next = USUAL_BYTES;

    Sizes(long own) {
      this.own = own;
    }
  }

  /** Notes the stack that the next thread is to have, and gives the size that recording needs. */
  static long request(long bytes) {
    if (bytes <= 0) {
      return bytes;
    }
    SIZES.get().next = bytes;
    long needed = Math.min(bytes, LARGEST_REAL_BYTES / GROWTH) * GROWTH;
    return Math.max(bytes, Math.max(needed, SMALLEST_REAL_BYTES));
  }

  /** A call begins on top of so many others. */
  void check(int depth) {
    if (depth == SHALLOW) {
      callBytes = recursiveCalls < CALLS_TO_WARM ? COLD_CALL_BYTES : WARM_CALL_BYTES;
    } else if (depth > SHALLOW) {
      recursiveCalls++;
      if ((long) depth * callBytes > bytes) {
        hasOverflowed = true;
        throw new StackOverflowError();
      } else if ((long) depth * LARGEST_CALL_BYTES > bytes && depth > deepestAtRisk) {
        deepestAtRisk = depth;
      }
    }
  }

  static void noteRisk() {
    if (deepestAtRisk > 0 && !hasOverflowed) {
      Events.note(
          String.format(
              Locale.ROOT,
              "The calls went %,d deep. A plain run may end in a StackOverflowError at that depth,"
                  + " although this one did not.",
              deepestAtRisk + 1));
    }
  }

  private static long usualBytes() {
    long bytes = System.getProperty("os.arch").equals("aarch64") ? 2 << 20 : 1 << 20;
    for (String variable : new String[] {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"}) {
      String options = System.getenv().getOrDefault(variable, "").toLowerCase(Locale.ROOT);
      for (Matcher size = Pattern.compile("-xss(\\d+)([kmg]?)").matcher(options); size.find(); ) {
        int shift = size.group(2).isEmpty() ? 0 : 10 + 10 * "kmg".indexOf(size.group(2));
        bytes = Long.parseLong(size.group(1)) << shift;
      }
    }
    return bytes;
  }
}
