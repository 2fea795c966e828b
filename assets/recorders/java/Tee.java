package mazestep.recorder;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;

/** Passes standard output on, and reports it. */
final class Tee extends OutputStream {
  /** Whoever opens the recording holds all of the output in memory. */
  private static final int MAX_BYTES = 16_000_000;

  private final PrintStream original = System.out;
  private final CharsetDecoder decoder;
  private final ByteBuffer undecoded = ByteBuffer.allocate(8192);
  private final CharBuffer decoded = CharBuffer.allocate(8192);
  private int room = MAX_BYTES;

  private Tee(Charset charset) {
    decoder =
        charset
            .newDecoder()
            .onMalformedInput(CodingErrorAction.REPLACE)
            .onUnmappableCharacter(CodingErrorAction.REPLACE);
  }

  static void install() {
    String name =
        System.getProperty(
            Runtime.version().feature() >= 19 ? "stdout.encoding" : "sun.stdout.encoding");
    Charset charset =
        name != null && Charset.isSupported(name)
            ? Charset.forName(name)
            : Charset.defaultCharset();
    System.setOut(new PrintStream(new Tee(charset), true, charset));
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    original.write(bytes, offset, length);
    original.flush();
    synchronized (Events.LOCK) {
      int kept = Math.min(length, room);
      room -= kept;
      for (int done = 0; done < kept; ) {
        int count = Math.min(kept - done, undecoded.remaining());
        decoder.decode(undecoded.put(bytes, offset + done, count).flip(), decoded.clear(), false);
        undecoded.compact();
        if (decoded.flip().hasRemaining()) {
          Events.emit("out", decoded.toString());
        }
        done += count;
      }
      if (kept < length) {
        Events.note("Only the first 16 MB of the output is recorded.");
      }
    }
  }
}
