package mazestep.recorder;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/** Takes the recorder out of what exceptions say. */
final class Traces {
  private static final String OWN_PACKAGE = "mazestep.recorder.";
  private static final String BLAME = " because [^\\r\\n]*mazestep\\.recorder\\.[^\\r\\n]*";

  private Traces() {}

  static void hideRecorder(Throwable thrown) {
    hide(thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
  }

  /** Drops the part of a NullPointerException's message that names a probe as the null's source. */
  static String withoutProbes(String trace) {
    return trace.replaceAll(BLAME, "");
  }

  private static void hide(Throwable thrown, Set<Throwable> seen) {
    if (thrown == null || !seen.add(thrown)) {
      return;
    }
    StackTraceElement[] frames = thrown.getStackTrace();
    int end = frames.length;
    if (end > 0 && isOwn(frames[end - 1])) {
      while (end > 0 && (frames[end - 1].getModuleName() != null || isOwn(frames[end - 1]))) {
        end--;
      }
    }
    int start = end;
    while (start > 0 && !isOwn(frames[start - 1])) {
      start--;
    }
    if (end - start < frames.length) {
      thrown.setStackTrace(Arrays.copyOfRange(frames, start, end));
    }
    hide(thrown.getCause(), seen);
    for (Throwable suppressed : thrown.getSuppressed()) {
      hide(suppressed, seen);
    }
  }

  private static boolean isOwn(StackTraceElement frame) {
    return frame.getClassName().startsWith(OWN_PACKAGE);
  }
}
