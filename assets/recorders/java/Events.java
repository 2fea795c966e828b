package mazestep.recorder;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Set;

/** The recording file. Whoever reports an event or looks at the heap holds LOCK. */
final class Events {
  static final Object LOCK = new Object();

  private static final String HEADER =
      "{\"mazestep\":\"recording\",\"version\":2,\"language\":\"java\"}\n";
  private static final int MAX_LINES = 5_000_000;

  /** Short of 1 GiB by the longest event. */
  private static final long MAX_BYTES = (1L << 30) - (17 << 20);

  private static final int STOPPED = 130;
  private static final int BUFFER_BYTES = 1 << 16;

  private static final Json BUFFER = new Json();
  private static final Set<String> NOTES = new HashSet<>();
  private static OutputStream file;

  /** How much of the buffer is whole events. An error in the JVM may leave part of one after. */
  private static int whole;

  private static long bytes;
  private static int lines;
  private static int lastStatement;

  private Events() {}

  static void open(String path) throws IOException {
    file = new FileOutputStream(path);
    whole = BUFFER.ascii(HEADER).length();
  }

  static void at(int statement) {
    if (file != null && ++lines > MAX_LINES) {
      stop("limit");
    }
    lastStatement = statement;
    emit("at", statement);
  }

  /** Tells the user, once, of something that the recording lacks. */
  static void note(String text) {
    synchronized (LOCK) {
      if (file != null && NOTES.add(text)) {
        emit("note", text);
      }
    }
  }

  static int lastStatement() {
    return lastStatement;
  }

  static void emit(String name, Object... tokens) {
    if (file != null && bytes > MAX_BYTES) {
      stop("limit");
    }
    write(name, tokens);
  }

  /** Writes the last event. Any that follow are dropped. */
  static void close(String name, Object... tokens) {
    synchronized (LOCK) {
      write(name, tokens);
      flush();
      file = null;
    }
  }

  /** Ends the recording, the program and all that it has started. */
  static void stop(String reason) {
    close("stop", reason);
    halt(STOPPED);
  }

  static void flush() {
    synchronized (LOCK) {
      try {
        if (file != null) {
          BUFFER.truncate(whole);
          BUFFER.writeTo(file);
          bytes += whole;
          whole = 0;
        }
      } catch (IOException problem) {
        giveUp(problem);
      }
    }
  }

  private static void write(String name, Object[] tokens) {
    if (file == null) {
      return;
    }
    BUFFER.truncate(whole);
    BUFFER.mark('[').mark('"').ascii(name).mark('"');
    for (Object token : tokens) {
      BUFFER.mark(',').token(token);
    }
    whole = BUFFER.mark(']').mark('\n').length();
    if (whole >= BUFFER_BYTES) {
      flush();
    }
  }

  private static void giveUp(IOException problem) {
    System.err.println("cannot write the recording: " + problem.getMessage());
    halt(2);
  }

  private static void halt(int status) {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    Runtime.getRuntime().halt(status);
  }
}
