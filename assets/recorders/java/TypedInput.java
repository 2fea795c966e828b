package mazestep.recorder;

import java.io.IOException;
import java.io.InputStream;

/**
 * Standard input as a keyboard gives it, one line at a time. From a file, a program's first Scanner
 * would take everything, and leave nothing for its second.
 */
final class TypedInput extends InputStream {
  /** Scanners and readers ask for no more. A program that does may mean to read only once. */
  private static final int LARGEST_BUFFER = 8192;

  private final InputStream source;
  private boolean hasEndedLine;

  TypedInput(InputStream source) {
    this.source = source;
  }

  @Override
  public int read() throws IOException {
    hasEndedLine = false;
    return source.read();
  }

  @Override
  public int read(byte[] bytes, int offset, int length) throws IOException {
    if (length == 0 || length > LARGEST_BUFFER) {
      return source.read(bytes, offset, length);
    }
    int count = 0;
    int next;
    do {
      next = read();
      if (next < 0) {
        return count == 0 ? -1 : count;
      }
      bytes[offset + count++] = (byte) next;
    } while (next != '\n' && count < length && source.available() > 0);
    hasEndedLine = next == '\n';
    return count;
  }

  /** A reader asks after each line, and reads on unless it is told that nothing is waiting. */
  @Override
  public int available() throws IOException {
    int waiting = hasEndedLine ? 0 : source.available();
    hasEndedLine = false;
    return waiting;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
