import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.tools.ToolProvider;

/** A folder in which one test writes a program and runs it. */
final class Sandbox {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final int PATIENCE_SECONDS = 120;

  final Path folder;
  private final List<String> recorder = new ArrayList<>(List.of(JAVA, "-Dfile.encoding=UTF-8"));

  /** What a run printed, and its exit status. */
  static final class Result {
    String out;
    String err;
    int status;
  }

  Sandbox(Path parent, Path classes) throws IOException {
    folder = Files.createTempDirectory(parent, "case");
    recorder.addAll(List.of("-Xss128m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    recorder.addAll(List.of("-cp", classes.toString(), "mazestep.recorder.Main", "recording"));
  }

  void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  List<String> recorderCommand(String program) {
    List<String> command = new ArrayList<>(recorder);
    command.add(program);
    return command;
  }

  Result record(String program) throws IOException, InterruptedException {
    return finish(start(recorderCommand(program)));
  }

  Result runPlainly(String name) throws IOException, InterruptedException {
    String source = folder.resolve(name + ".java").toString();
    Check.equal(
        0,
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder + "/plain", source),
        "javac's status");
    return java("-Dfile.encoding=UTF-8", "-cp", "plain", name);
  }

  Result java(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JAVA));
    command.addAll(List.of(arguments));
    return finish(start(command));
  }

  Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command)
        .directory(folder.toFile())
        .redirectOutput(folder.resolve("out").toFile())
        .redirectError(folder.resolve("err").toFile())
        .start();
  }

  Result finish(Process process) throws IOException, InterruptedException {
    try {
      Check.that(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "the run to end");
    } finally {
      process.destroyForcibly();
    }
    Result result = new Result();
    result.status = process.exitValue();
    result.out = Files.readString(folder.resolve("out"));
    result.err = Files.readString(folder.resolve("err"));
    return result;
  }

  List<String> recording() throws IOException {
    Path file = folder.resolve("recording");
    return Files.exists(file) ? Files.readAllLines(file) : List.of();
  }

  void await(String event) throws IOException, InterruptedException {
    for (int tries = 0; !recording().contains(event); tries++) {
      Check.that(tries < PATIENCE_SECONDS * 20, event);
      Thread.sleep(50);
    }
  }
}
