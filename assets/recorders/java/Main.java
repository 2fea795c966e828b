package mazestep.recorder;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Arrays;

/** Runs a Java program and records it: "Main RECORDING PROGRAM.java [ARGUMENT...]". */
public final class Main {
  private static final int CANNOT_RUN = 2;

  private Main() {}

  /** Throws whatever the program throws, so that the JVM ends as it does in a plain run. */
  public static void main(String[] arguments) throws Throwable {
    Watchdog.start();
    Program program;
    try {
      program = prepare(arguments);
    } catch (Refusal | IOException problem) {
      System.err.println(problem.getMessage());
      System.exit(CANNOT_RUN);
      return;
    }
    Ending.watch(program);
    Tee.install();
    System.setIn(new TypedInput(System.in));
    try {
      Entry.run(program.mainClass, Arrays.copyOfRange(arguments, 2, arguments.length));
    } catch (InvocationTargetException wrapper) {
      throw Ending.uncaught(wrapper.getCause());
    } catch (LinkageError error) {
      throw Ending.uncaught(error);
    }
  }

  private static Program prepare(String[] arguments) throws Refusal, IOException {
    if (arguments.length < 2) {
      throw new Refusal("usage: mazestep.recorder.Main RECORDING PROGRAM.java [ARGUMENT...]");
    }
    Program program = Build.compile(Path.of(arguments[1]));
    synchronized (Events.LOCK) {
      Events.open(arguments[0]);
      for (Source source : program.sources) {
        Events.emit("source", source.fileName(), source.text());
      }
      program.outline.report();
    }
    return program;
  }
}
