package mazestep.recorder;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Decides which thread is recorded, since a recording has one stack of calls. A thread keeps the
 * stage until it rests; the next one's calls then nest in its calls. Threads that run meanwhile
 * report only what they change. Every caller holds the lock.
 */
final class Stage {
  private static final int PATIENCE_MILLIS = 200;
  private static final Deque<Frame> SHOWN = new ArrayDeque<>();
  private static Strand owner;
  private static long turn;
  private static long ownerSteps;

  private Stage() {}

  static boolean admit(Strand strand) {
    if (strand != owner) {
      if (!isFree() && !waitFor(strand)) {
        Events.note(
            "Several threads ran at once. The lines of only one at a time were recorded, with"
                + " what the others changed.");
        return false;
      }
      handTo(strand);
    }
    ownerSteps++;
    return true;
  }

  static void show(Frame frame) {
    frame.reportCall();
    frame.isShown = true;
    SHOWN.push(frame);
  }

  static void hideEnded() {
    while (!SHOWN.isEmpty() && SHOWN.peek().isOver) {
      hide();
    }
  }

  private static void hide() {
    Frame frame = SHOWN.pop();
    frame.isShown = false;
    frame.reportEnd();
  }

  private static boolean isFree() {
    if (owner == null || owner.top.depth == 0) {
      return true;
    }
    Thread.State state = owner.thread.getState();
    return state != Thread.State.RUNNABLE && state != Thread.State.BLOCKED;
  }

  /** Waits once in each turn. An owner that reads input looks busy, but takes no steps. */
  private static boolean waitFor(Strand strand) {
    if (strand.waitedInTurn == turn) {
      return false;
    }
    long stepsBefore = ownerSteps;
    boolean wasInterrupted = false;
    for (int millis = 0; millis < PATIENCE_MILLIS && !isFree(); millis++) {
      stepsBefore = millis == PATIENCE_MILLIS / 2 ? ownerSteps : stepsBefore;
      try {
        Events.LOCK.wait(1);
      } catch (InterruptedException forTheProgram) {
        wasInterrupted = true;
      }
    }
    if (wasInterrupted) {
      strand.thread.interrupt();
    }
    strand.waitedInTurn = turn;
    return isFree() || ownerSteps == stepsBefore;
  }

  private static void handTo(Strand strand) {
    owner = strand;
    turn++;
    Deque<Frame> unshown = new ArrayDeque<>();
    Frame frame = strand.top;
    for (; frame.depth > 0 && !frame.isShown; frame = frame.caller) {
      unshown.push(frame);
    }
    while (frame.isShown && SHOWN.peek() != frame) {
      hide();
    }
    hideEnded();
    for (Frame next : unshown) {
      show(next);
    }
  }
}
