package mazestep.recorder;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The recording file. Whoever reports an event or looks at the heap holds LOCK. */
final class Events {
  static final Object LOCK = new Object();

  private static final String HEADER =
      "{\"mazestep\":\"recording\",\"version\":2,\"language\":\"java\"}\n";
  private static final int MAX_LINES = 5_000_000;

  /** Short of 1 GiB by the longest event. */
  private static final long MAX_BYTES = (1L << 30) - (17 << 20);

  private static final int STOPPED = 130;

  private static final StringBuilder EVENT = new StringBuilder();
  private static OutputStream file;
  private static long bytes;
  private static int lines;
  private static int lastStatement;

  private Events() {}

  static void open(String path) throws IOException {
    file = new BufferedOutputStream(new FileOutputStream(path), 1 << 16);
    file.write(HEADER.getBytes(StandardCharsets.UTF_8));
  }

  static void at(int statement) {
    if (file != null && ++lines > MAX_LINES) {
      stop("limit");
    }
    lastStatement = statement;
    emit("at", statement);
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
          file.flush();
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
    EVENT.setLength(0);
    EVENT.append("[\"").append(name).append('"');
    for (Object token : tokens) {
      Json.append(EVENT.append(','), token);
    }
    byte[] encoded = EVENT.append("]\n").toString().getBytes(StandardCharsets.UTF_8);
    bytes += encoded.length;
    try {
      file.write(encoded);
    } catch (IOException problem) {
      giveUp(problem);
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
