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
  private static final int MAX_REMINDERS = 4;

  // The commonest events have methods of their own, which begin with these bytes.
  private static final byte[] AT = Json.utf8("[\"at\",");
  private static final byte[] GET = Json.utf8("[\"get\",");
  private static final byte[] TEST = Json.utf8("[\"test\",");
  private static final byte[] VAR = Json.utf8("[\"var\",");

  private static final byte[] ANY = Json.utf8("[");

  private static final Json BUFFER = new Json();
  private static final Set<String> NOTES = new HashSet<>();
  private static OutputStream file;

  /** How much of the buffer is whole events. An error in the JVM may leave part of one after. */
  private static int whole;

  /** How often the watchdog has called since the last flush. */
  private static volatile int reminders;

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
    end(begin(AT).number(statement));
  }

  static void get(int object, Object key) {
    end(begin(GET).number(object).mark(',').token(key));
  }

  static void test(int id, boolean outcome) {
    end(begin(TEST).number(id).mark(',').truth(outcome));
  }

  static void test(int id, boolean outcome, Object left, Object right) {
    Json event = begin(TEST).number(id).mark(',').truth(outcome);
    end(event.mark(',').token(left).mark(',').token(right));
  }

  static void variable(String name, Object token) {
    end(begin(VAR).string(name).mark(',').token(token));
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
    end(append(begin(ANY), name, tokens));
  }

  /** Writes the last event. Any that follow are dropped. */
  static void close(String name, Object... tokens) {
    synchronized (LOCK) {
      BUFFER.truncate(whole);
      end(append(BUFFER.raw(ANY), name, tokens));
      flush();
      file = null;
    }
  }

  /** Ends the recording, the program and all that it has started. */
  static void stop(String reason) {
    close("stop", reason);
    halt(STOPPED);
  }

  /**
   * Leaves a flush to the next event, unless that is long in coming. Once two threads have
   * competed for the lock, the JVM makes every later use of it slow.
   */
  static void keepFresh() {
    if (++reminders > MAX_REMINDERS) {
      flush();
    }
  }

  static void flush() {
    synchronized (LOCK) {
      reminders = 0;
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

  private static Json begin(byte[] opening) {
    if (file != null && bytes > MAX_BYTES) {
      stop("limit");
    }
    BUFFER.truncate(whole);
    return BUFFER.raw(opening);
  }

  private static Json append(Json event, String name, Object[] tokens) {
    event.string(name);
    for (Object token : tokens) {
      event.mark(',').token(token);
    }
    return event;
  }

  /** Keeps the event, if the recording is open. */
  private static void end(Json event) {
    if (file != null) {
      whole = event.mark(']').mark('\n').length();
      if (reminders > 0 || whole >= BUFFER_BYTES) {
        flush();
      }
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
