package mazestep.recorder;

import java.util.Optional;

/** Keeps the recording fresh for the process that reads it, and never outlives that process. */
final class Watchdog implements Runnable {
  private static final long PERIOD_MILLIS = 25;

  private Watchdog() {}

  static void start() {
    // Outside the program's thread group, where Thread.activeCount would count it.
    ThreadGroup system = Thread.currentThread().getThreadGroup().getParent();
    Thread thread = new Thread(system, new Watchdog(), "mazestep watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  @Override
  public void run() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    while (parent.equals(ProcessHandle.current().parent())) {
      try {
        Thread.sleep(PERIOD_MILLIS);
      } catch (InterruptedException expected) {
        // The program may interrupt every thread, but this one's work is not over.
      }
      Events.keepFresh();
    }
    Events.stop("interrupted");
  }
}
