package mazestep.recorder;

import java.util.ArrayList;
import java.util.List;

/** What one thread is doing: its calls, and the operands of its unfinished expressions. */
final class Strand {
  /** Fewer bytes than a call takes in a plain run, so no depth that fits there is refused. */
  private static final int FRAME_BYTES = 20;

  /** How many times more stack a recorded call may take. */
  private static final int STACK_GROWTH = 16;

  private static final long USUAL_STACK_BYTES = 1 << 20;
  private static final long LARGEST_STACK_BYTES = 1L << 31;
  private static final ThreadLocal<Strand> CURRENT = ThreadLocal.withInitial(Strand::new);
  private static volatile long maxDepth = USUAL_STACK_BYTES / FRAME_BYTES;

  final Thread thread = Thread.currentThread();

  /** The running call. At depth 0 it stands for the thread, and is never reported. */
  Frame top = new Frame(null, 0, "", 0, 0, null);

  /** The last of the stage's turns in which this thread has waited. */
  long waitedInTurn = -1;

  private final List<Object> held = new ArrayList<>();

  /** How many running calls, such as a set's call of hashCode, are left out. */
  private int muted;

  static Strand current() {
    return CURRENT.get();
  }

  static long allowStack(long bytes) {
    if (bytes <= 0) {
      return bytes;
    }
    maxDepth = Math.max(maxDepth, bytes / FRAME_BYTES);
    long needed = Math.min(maxDepth, LARGEST_STACK_BYTES) * FRAME_BYTES * STACK_GROWTH;
    return Math.max(bytes, Math.min(needed, LARGEST_STACK_BYTES));
  }

  boolean isMuted() {
    return muted > 0;
  }

  /** Whether this thread's steps are recorded now. The caller holds the lock. */
  boolean isHeard() {
    return muted == 0 && Stage.admit(this);
  }

  void muteCallbacks(boolean mute) {
    top.mutesCallbacks = mute;
  }

  void hold(Object operand) {
    if (muted == 0) {
      held.add(operand);
    }
  }

  Object release() {
    return muted == 0 && held.size() > top.heldBefore ? held.remove(held.size() - 1) : null;
  }

  void line(int file, int line) {
    if (muted == 0) {
      // If a library call threw, nothing else ends its muting.
      top.mutesCallbacks = false;
      top.lastLine = line;
      synchronized (Events.LOCK) {
        if (Stage.admit(this)) {
          Events.line(file, line);
        }
      }
    }
  }

  void turn(int file, int line) {
    if (top.lastLine != line) {
      line(file, line);
    }
  }

  void enter(String name, int file, int line, Object[] parameters) {
    if (top.depth + muted >= maxDepth) {
      throw new StackOverflowError();
    }
    if (muted > 0 || top.mutesCallbacks || Thread.holdsLock(Events.LOCK)) {
      muted++;
      return;
    }
    Frame frame = new Frame(top, held.size(), name, file, line, parameters);
    synchronized (Events.LOCK) {
      if (Stage.admit(this)) {
        Stage.show(frame);
      }
      top = frame;
    }
  }

  void conclude(Frame.Outcome outcome, Object result) {
    if (muted == 0) {
      top.outcome = outcome;
      top.result = result;
    }
  }

  void leave() {
    if (muted > 0) {
      muted--;
      return;
    }
    while (held.size() > top.heldBefore) {
      release();
    }
    synchronized (Events.LOCK) {
      boolean isHeard = Stage.admit(this);
      top.isOver = true;
      top = top.caller;
      if (isHeard) {
        Stage.hideEnded();
      }
    }
  }
}
