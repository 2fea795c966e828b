package mazestep.recorder;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Runs a program again and again in one virtual machine, with its classes loaded afresh each time:
 * "Resident CLASSES MAIN_CLASS NEXT_RUN RESOURCES". A run begins when the file NEXT_RUN appears,
 * with each argument ended by a NUL. A run that may have left anything behind is the last.
 */
public final class Resident {
  /** Written to both outputs when all is ready for a run. */
  private static final byte[] READY = "\0mazestep is ready\0".getBytes(StandardCharsets.UTF_8);

  /** A class that holds one of these names may change the virtual machine as a whole. */
  private static final List<String> LASTING =
      List.of(
          "addShutdownHook",
          "deleteOnExit",
          "setOut",
          "setErr",
          "setPropert",
          "setDefault",
          "setSecurityManager",
          "java/io/Console",
          "java/io/FileDescriptor",
          "java/util/logging",
          "java/awt/Toolkit",
          "javax/");

  private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
  private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);

  private Resident() {}

  /** Throws whatever the program throws, so that the JVM ends as it does in a plain run. */
  public static void main(String[] arguments) throws Throwable {
    Path classes = Path.of(arguments[0]);
    boolean isReusable = isHarmless(classes.toFile());
    URL[] path = {classes.toUri().toURL(), Path.of(arguments[3]).toUri().toURL()};
    do {
      OUTPUT.write(READY);
      ERRORS.write(READY);
      String[] given = awaitArguments(Path.of(arguments[2]));
      renewStreams();
      try {
        Entry.run(new URLClassLoader(path).loadClass(arguments[1]), given);
      } catch (InvocationTargetException | LinkageError error) {
        Throwable thrown = error instanceof LinkageError ? error : error.getCause();
        Traces.hideRecorder(thrown);
        throw thrown;
      }
    } while (isReusable && Thread.activeCount() == 1 && !Thread.interrupted());
  }

  private static boolean isHarmless(File file) throws IOException {
    if (file.isFile()) {
      String text = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
      for (String name : LASTING) {
        if (text.contains(name)) {
          return false;
        }
      }
      return true;
    }
    for (File inner : file.listFiles()) {
      if (!isHarmless(inner)) {
        return false;
      }
    }
    return true;
  }

  private static String[] awaitArguments(Path file) throws IOException, InterruptedException {
    while (!file.toFile().exists()) {
      Thread.sleep(1);
    }
    String[] parts = Files.readString(file).split("\0", -1);
    Files.delete(file);
    return Arrays.copyOf(parts, parts.length - 1);
  }

  /** The program may close these, and yet the next run finds the real ones open. */
  private static void renewStreams() {
    System.setOut(printerTo(OUTPUT));
    System.setErr(printerTo(ERRORS));
    System.setIn(new TypedInput(new BufferedInputStream(new BorrowedInput())));
  }

  private static PrintStream printerTo(FileOutputStream real) {
    OutputStream borrowed =
        new FilterOutputStream(real) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
          }

          @Override
          public void close() {}
        };
    return new PrintStream(borrowed, true, StandardCharsets.UTF_8);
  }

  private static final class BorrowedInput extends FileInputStream {
    BorrowedInput() {
      super(FileDescriptor.in);
    }

    @Override
    public void close() {}
  }
}
