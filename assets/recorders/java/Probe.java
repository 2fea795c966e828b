package mazestep.recorder;

/** What instrumented code calls. A probe with a type parameter returns its first argument. */
public final class Probe {
  private Probe() {}

  /** A statement begins. The result lets this stand in a condition. */
  public static boolean at(int statement) {
    Strand.current().at(statement);
    return true;
  }

  /** A for-each loop has its next element. */
  public static void turn(int statement) {
    Strand.current().turn(statement);
  }

  /** A test that is no comparison has this outcome. */
  public static boolean test(int id, boolean outcome) {
    Strand strand = Strand.current();
    if (!strand.isMuted()) {
      synchronized (Events.LOCK) {
        if (strand.isHeard()) {
          Events.test(id, outcome);
        }
      }
    }
    return outcome;
  }

  /** This is about to be compared. */
  public static <T> T operand(T value) {
    Strand.current().holdOperand(value);
    return value;
  }

  /** The last two operands have been compared. */
  public static boolean compared(int id, boolean outcome) {
    Strand strand = Strand.current();
    Object right = strand.releaseOperand();
    return reportComparison(strand, id, outcome, strand.releaseOperand(), right);
  }

  /** The last operand has been looked for in the one before it. */
  public static boolean searched(int id, boolean outcome) {
    Strand strand = Strand.current();
    return reportComparison(strand, id, outcome, strand.releaseOperand(), strand.releaseOperand());
  }

  private static boolean reportComparison(
      Strand strand, int id, boolean outcome, Object left, Object right) {
    if (!strand.isMuted()) {
      synchronized (Events.LOCK) {
        if (strand.isHeard()) {
          Events.test(id, outcome, Heap.token(left), Heap.token(right));
        }
      }
    }
    return outcome;
  }

  /** As enter, for code that no "try" can hold, such as a field's initializer. */
  public static Object open(String name, int file, int line, Object... parameters) {
    Strand.current().open(name, file, line, parameters);
    return null;
  }

  /** The code that was opened has run. */
  public static Object close() {
    Strand.current().close();
    return null;
  }

  /** Makes one expression of several probes. */
  public static Object all(Object... results) {
    return null;
  }

  /** A function begins. Each parameter is given as its name and then its value. */
  public static void enter(String name, int file, int line, Object... parameters) {
    Strand.current().enter(name, file, line, parameters);
  }

  /** The running function is about to return this. */
  public static <T> T result(T value) {
    Strand.current().conclude(Frame.Outcome.VALUE, value);
    return value;
  }

  /** An exception is leaving the running function. */
  public static void fail() {
    Strand.current().conclude(Frame.Outcome.EXCEPTION, null);
  }

  /** The running function ends. */
  public static void leave() {
    Strand.current().leave();
  }

  /** The program has caught this, and may print it. */
  public static void caught(Throwable thrown) {
    Strand.current().unwindUnguarded();
    Traces.hideRecorder(thrown);
  }

  /** A local variable gets this value. */
  public static <T> T local(T value, String name) {
    return local(value, name, value);
  }

  /** An expression has given a local variable a value. */
  public static <T> T local(T result, String name, Object value) {
    Strand strand = Strand.current();
    synchronized (Events.LOCK) {
      if (strand.isHeard()) {
        Events.variable(name, Heap.token(value));
      }
    }
    return result;
  }

  /** A static field gets this value. */
  public static <T> T global(T value, String name) {
    return global(value, name, value);
  }

  /** An expression has given a static field a value. */
  public static <T> T global(T result, String name, Object value) {
    if (!Thread.holdsLock(Events.LOCK)) {
      synchronized (Events.LOCK) {
        Events.emit("global", name, Heap.token(value));
      }
    }
    return result;
  }

  /** An expression has written a field of the object that is held. */
  public static <T> T field(T result, String name) {
    return field(result, name, Strand.current().release());
  }

  /** An expression has written a field. */
  public static <T> T field(T result, String name, Object owner) {
    if (!Thread.holdsLock(Events.LOCK)) {
      synchronized (Events.LOCK) {
        Heap.reportFields(owner, name);
      }
    }
    return result;
  }

  /** Keeps an operand for a later probe in the same expression. */
  public static <T> T hold(T operand) {
    Strand.current().hold(operand);
    return operand;
  }

  /** The array that is held is about to be read. */
  public static int read(int index) {
    Strand strand = Strand.current();
    Object array = strand.release();
    synchronized (Events.LOCK) {
      if (strand.isHeard()) {
        Heap.reportRead(array, index);
      }
    }
    return index;
  }

  /** The array that is held is about to be written. */
  public static int aim(int index) {
    Strand strand = Strand.current();
    Object array = hold(strand.release());
    strand.hold(index);
    if (array != null && array.getClass().isArray()) {
      synchronized (Events.LOCK) {
        Tracked tracked = Heap.track(array);
        if (tracked != null && (index < 0 || index >= tracked.size)) {
          Events.emit("put", tracked.id, index, null);
        }
      }
    }
    return index;
  }

  /** The array that is held is about to be read and then written. */
  public static int readAndAim(int index) {
    Strand strand = Strand.current();
    strand.hold(hold(strand.release()));
    strand.hold(read(index));
    return index;
  }

  /** The element that was aimed at has been written. */
  public static <T> T stored(T result) {
    Strand strand = Strand.current();
    Object index = strand.release();
    Object array = strand.release();
    if (index instanceof Integer) {
      synchronized (Events.LOCK) {
        Heap.reportElements(array, (Integer) index, (Integer) index + 1);
      }
    }
    return result;
  }

  /** A library method is about to run on some operands that are held, and on this last one. */
  public static <T> T begin(T last, String method, int held) {
    Strand strand = Strand.current();
    if (!strand.isMuted()) {
      Object[] operands = new Object[held + 1];
      operands[held] = last;
      for (int i = held - 1; i >= 0; i--) {
        operands[i] = strand.release();
      }
      Operation operation = new Operation(method, operands);
      operation.begin(strand);
      strand.hold(operation);
      strand.muteCallbacks(operation.hidesCallbacks());
    }
    return last;
  }

  /** The library method has returned. */
  public static <T> T finish(T result) {
    Strand strand = Strand.current();
    Object operation = strand.release();
    if (operation instanceof Operation) {
      strand.muteCallbacks(false);
      ((Operation) operation).finish(result);
    }
    return result;
  }

  /** The program asks for a thread with a stack of this size; recording needs a larger one. */
  public static long stackSize(long bytes) {
    return StackLimit.request(bytes);
  }

  /** The program is about to exit. */
  public static int exit(int status) {
    Ending.exiting(status);
    return status;
  }

  /** The program is about to exit without running shutdown hooks. */
  public static int halt(int status) {
    Ending.exiting(status);
    Ending.write();
    return status;
  }
}
