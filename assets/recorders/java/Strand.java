package mazestep.recorder;

import java.util.ArrayList;
import java.util.List;

/** What one thread is doing: its calls, and the operands of its unfinished expressions. */
final class Strand {
  /** Steps that are left out never reach the limit on lines, and take about a 20th of the time. */
  private static final int MAX_MUTED_STEPS = 100_000_000;

  private static final ThreadLocal<Strand> CURRENT = ThreadLocal.withInitial(Strand::new);

  /** Spares most probes the search of CURRENT. */
  private static Strand latest;

  final Thread thread = Thread.currentThread();

  /** The running call. At depth 0 it stands for the thread, and is never reported. */
  Frame top = new Frame(null, 0, "", 0, 0, null);

  /** The last of the stage's turns in which this thread has waited. */
  long waitedInTurn = -1;

  private final List<Object> held = new ArrayList<>();
  private final StackLimit stackLimit = new StackLimit();

  /** How many running calls, such as a set's call of hashCode, are left out. */
  private int muted;

  private int mutedSteps;

  static Strand current() {
    Strand strand = latest;
    if (strand == null || strand.thread != Thread.currentThread()) {
      strand = CURRENT.get();
      latest = strand;
    }
    return strand;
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

  void at(int statement) {
    if (muted == 0) {
      // If a library call threw, nothing else ends its muting.
      top.mutesCallbacks = false;
      top.statement = statement;
      synchronized (Events.LOCK) {
        if (Stage.admit(this)) {
          Events.at(statement);
        }
      }
    } else if (++mutedSteps > MAX_MUTED_STEPS) {
      Events.note(
          "The program was stopped after 100 million lines in methods that the library calls,"
              + " such as equals, hashCode and compareTo. Those lines are not recorded.");
      Events.stop("limit");
    }
  }

  void turn(int statement) {
    if (top.statement != statement) {
      at(statement);
    }
  }

  void holdOperand(Object operand) {
    if (muted == 0) {
      top.operands.add(operand);
    }
  }

  Object releaseOperand() {
    return muted > 0 || top.operands.isEmpty()
        ? null
        : top.operands.remove(top.operands.size() - 1);
  }

  /** Begins a call that no "try" can hold. Static fields need none if they interrupt nothing. */
  void open(String name, int file, int line, Object[] parameters) {
    boolean isIdle = top.depth == 0 && top.statement == Frame.NO_STATEMENT;
    if (muted == 0 && !(isIdle && parameters.length == 0)) {
      push(new Frame(top, held.size(), name, file, line, parameters));
      top.isUnguarded = true;
    }
  }

  void close() {
    if (muted == 0 && top.isUnguarded) {
      pop();
    } else if (muted == 0) {
      top.statement = Frame.NO_STATEMENT;
    }
  }

  /** Ends the calls that an exception has left behind. */
  void unwindUnguarded() {
    while (muted == 0 && top.isUnguarded) {
      top.outcome = Frame.Outcome.EXCEPTION;
      pop();
    }
  }

  void enter(String name, int file, int line, Object[] parameters) {
    stackLimit.check(top.depth + muted);
    if (muted > 0 || top.mutesCallbacks || Thread.holdsLock(Events.LOCK)) {
      muted++;
      return;
    }
    push(new Frame(top, held.size(), name, file, line, parameters));
  }

  void conclude(Frame.Outcome outcome, Object result) {
    unwindUnguarded();
    if (muted == 0) {
      top.outcome = outcome;
      top.result = result;
    }
  }

  void leave() {
    if (muted > 0) {
      muted--;
    } else {
      unwindUnguarded();
      pop();
    }
  }

  private void push(Frame frame) {
    synchronized (Events.LOCK) {
      if (Stage.admit(this)) {
        Stage.show(frame);
      }
      top = frame;
    }
  }

  private void pop() {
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
