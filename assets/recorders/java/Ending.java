package mazestep.recorder;

import java.io.PrintWriter;
import java.io.StringWriter;

/** Finds out how the program ends, and writes the last event as the JVM shuts down. */
final class Ending {
  private static final int MAX_TEXT = 2000;

  private static Program program;
  private static Throwable crash;
  private static String crashText;
  private static int status;

  private Ending() {}

  static void watch(Program watched) {
    program = watched;
    Thread.setDefaultUncaughtExceptionHandler(Ending::print);
    Runtime.getRuntime().addShutdownHook(new Thread(Ending::write, "mazestep ending"));
  }

  static synchronized void exiting(int exitStatus) {
    status = exitStatus;
  }

  /** Notes an exception that ends a thread. The first is the crash. */
  static synchronized Throwable uncaught(Throwable thrown) {
    Strand.current().unwindUnguarded();
    Traces.hideRecorder(thrown);
    if (crash == null) {
      crash = thrown;
      crashText = thrown.getClass().getName();
    }
    return thrown;
  }

  static synchronized void write() {
    StackLimit.noteRisk();
    if (crash != null) {
      writeCrash();
    } else if (isSignalled()) {
      Events.close("stop", "interrupted");
    } else {
      Events.close("end", status);
    }
  }

  /** Prints as the JVM does, and takes the text from that, so that toString runs only once. */
  private static void print(Thread thread, Throwable thrown) {
    StringWriter printed = new StringWriter();
    Strand.current().muteCallbacks(true);
    uncaught(thrown).printStackTrace(new PrintWriter(printed));
    String trace = Traces.withoutProbes(printed.toString());
    System.err.print("Exception in thread \"" + thread.getName() + "\" " + trace);
    synchronized (Ending.class) {
      if (thrown == crash) {
        int cause = isWrapper(thrown) ? trace.indexOf("Caused by: ") : -1;
        String rest = cause < 0 ? trace : trace.substring(cause + "Caused by: ".length());
        String text = rest.split("\\R\tat ", 2)[0].strip();
        crashText = text.substring(0, Math.min(text.length(), MAX_TEXT));
      }
    }
  }

  private static void writeCrash() {
    Throwable thrown = isWrapper(crash) ? crash.getCause() : crash;
    String kind = "other";
    if (thrown instanceof IndexOutOfBoundsException) {
      kind = "index";
    } else if (thrown instanceof StackOverflowError) {
      kind = "overflow";
    }
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (program.fileOf(frame) >= 0 && frame.getLineNumber() > 0) {
        Events.close("crash", kind, crashText, program.fileOf(frame), frame.getLineNumber());
        return;
      }
    }
    Statement last = program.outline.statements.get(Events.lastStatement());
    Events.close("crash", kind, crashText, last.file, last.line);
  }

  private static boolean isWrapper(Throwable thrown) {
    return thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
  }

  /** The JVM shuts down from a thread named after the signal; no public API tells more. */
  private static boolean isSignalled() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getName().matches("SIG[A-Z]+ handler")) {
        return true;
      }
    }
    return false;
  }
}
