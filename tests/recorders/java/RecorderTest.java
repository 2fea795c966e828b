import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tests the recorder from outside: {@code RecorderTest RECORDER_CLASSES SCRATCH_FOLDER}, run at the
 * top of the repository.
 */
final class RecorderTest {
  private static final Path PROGRAMS = Path.of("tests/recorders/java/programs");
  private static final Pattern EXPECTATION = Pattern.compile("// (has|lacks): (.*)");
  private static final String WAITS = program("System.out.print(\"?\"); System.in.read();");
  private static final String PROMPT = "[\"out\",\"?\"]";
  private static final String LIMIT = "[\"stop\",\"limit\"]";
  private static final String INTERRUPTED = "[\"stop\",\"interrupted\"]";

  private interface Test {
    void run(Sandbox box) throws Exception;
  }

  private RecorderTest() {}

  public static void main(String[] arguments) throws Exception {
    Map<String, Test> tests = new LinkedHashMap<>();
    try (Stream<Path> programs = Files.list(PROGRAMS)) {
      programs
          .sorted()
          .forEach(
              path -> tests.put(path.getFileName().toString(), box -> matchesPlainRun(box, path)));
    }
    tests.put("compile error", RecorderTest::showsTheCompilersMessage);
    tests.put("no main", RecorderTest::refusesFileWithoutMain);
    tests.put("several files", RecorderTest::findsOnlyNeededSources);
    tests.put("encodings", RecorderTest::readsAnyEncoding);
    tests.put("less detail", RecorderTest::recordsLessWhenProbesDoNotFit);
    tests.put("first recursion", RecorderTest::overflowsSoonerBeforeTheCompilerIsWarm);
    tests.put("flood", RecorderTest::keepsTheStartOfFloodOfOutput);
    tests.put("endless callback", RecorderTest::stopsLoopThatIsNotRecorded);
    tests.put("signal", RecorderTest::flushesWhileWaitingAndEndsOnSignal);
    tests.put("orphan", RecorderTest::haltsWhenItsParentDies);
    tests.put("dead objects", RecorderTest::letsDeadObjectsGo);
    int failures = 0;
    for (Map.Entry<String, Test> test : tests.entrySet()) {
      try {
        test.getValue().run(new Sandbox(Path.of(arguments[1]), Path.of(arguments[0])));
        System.out.println("ok      " + test.getKey());
      } catch (AssertionError | Exception failure) {
        System.out.println("FAILED  " + test.getKey() + ": " + failure);
        failures++;
      }
    }
    System.exit(failures == 0 ? 0 : 1);
  }

  /**
   * A program's comments say what its recording has or lacks; "*" stands for any text in a line.
   */
  private static void matchesPlainRun(Sandbox box, Path program) throws Exception {
    String file = program.getFileName().toString();
    String source = Files.readString(program);
    if (source.contains("// needs: Java 25") && Runtime.version().feature() < 25) {
      System.out.println("        " + file + " is not run, since it needs Java 25");
      return;
    }
    box.write(file, source);
    Sandbox.Result plain = box.runPlainly(file.replace(".java", ""));
    Sandbox.Result recorded = box.record(file);
    Check.equal(summary(plain.err), summary(recorded.err), "standard error");
    Check.equal(plain.out, recorded.out, "standard output");
    Check.equal(plain.status, recorded.status, "the status");
    List<String> lines = box.recording();
    Check.equal(plain.out, new Replay(lines).output.toString(), "the recorded output");
    String events = String.join("\n", lines.subList(2, lines.size()));
    for (Matcher wish = EXPECTATION.matcher(source); wish.find(); ) {
      String pattern = Pattern.quote(wish.group(2).replace("] [", "]\n[")).replace("*", "\\E.*\\Q");
      Check.equal(
          wish.group(1).equals("has"),
          Pattern.compile(pattern).matcher(events).find(),
          "whether it has " + wish.group(2));
    }
  }

  /** Leaves out how many frames an overflow prints. */
  private static String summary(String errors) {
    return errors.contains("StackOverflowError") ? errors.split("\\R")[0] : errors;
  }

  private static void showsTheCompilersMessage(Sandbox box) throws Exception {
    box.write("Main.java", program("int[] a = {1};\n a[0] = missing;"));
    String expected = box.java("com.sun.tools.javac.Main", "Main.java").err;
    Sandbox.Result result = box.record("Main.java");
    Check.equal(expected, result.err, "the message");
    Check.equal(2, result.status, "the status");
    Check.equal(List.of(), box.recording(), "the recording");
  }

  private static void refusesFileWithoutMain(Sandbox box) throws Exception {
    box.write("Cell.java", "class Cell {}");
    Sandbox.Result result = box.record("Cell.java");
    Check.that(result.status == 2 && result.err.startsWith("Cell.java has no main"), "a refusal");
  }

  private static void findsOnlyNeededSources(Sandbox box) throws Exception {
    box.write(
        "src/lab/Homework (1).java",
        "package lab; " + program("System.out.print(Helper.A + Extra.B + util.Far.C);"));
    box.write("src/lab/Helper.java", "package lab; class Helper { static int A = 1; }");
    box.write("src/lab/Bits.java", "package lab;\nclass Extra { static int B = 2; }");
    box.write("src/util/Far.java", "package util; public class Far { public static int C = 4; }");
    box.write("src/lab/Broken.java", "class Broken {");
    Sandbox.Result result = box.record("src/lab/Homework (1).java");
    Check.equal("7", result.out + result.err, "the output");
    Check.equal(
        4L,
        box.recording().stream().filter(line -> line.startsWith("[\"source")).count(),
        "the number of sources");
  }

  private static void readsAnyEncoding(Sandbox box) throws Exception {
    String source = program("\r\nSystem.out.print(\"é\");\r\n");
    byte[] marked = ((char) 0xFEFF + source).getBytes(StandardCharsets.UTF_8);
    for (byte[] bytes :
        List.of(
            marked,
            source.getBytes(StandardCharsets.ISO_8859_1),
            source.getBytes(StandardCharsets.UTF_16))) {
      Files.write(box.folder.resolve("Main.java"), bytes);
      Check.equal("é", box.record("Main.java").out, "the output");
      Check.that(box.recording().toString().contains("[\"statement\",1,0,2,"), "line 2");
    }
  }

  private static void recordsLessWhenProbesDoNotFit(Sandbox box) throws Exception {
    // A method holds at most 64 KiB of code.
    box.write(
        "Main.java",
        program("int[] a = {0};" + "a[0] += a[0] + 1;".repeat(2500) + "System.out.print(a[0]);"));
    Check.equal("-1", box.record("Main.java").out, "the output");
    Check.that(box.recording().contains("[\"at\",1]"), "lines");
    Check.that(box.recording().stream().noneMatch(line -> line.startsWith("[\"get")), "no reads");
    Check.that(hasNote(box, "Only lines and calls were recorded in Main.java"), "a note");
  }

  private static void overflowsSoonerBeforeTheCompilerIsWarm(Sandbox box) throws Exception {
    int depth = System.getProperty("os.arch").equals("aarch64") ? 60_000 : 30_000;
    String down = "} static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1);";
    box.write("Main.java", program("down(" + depth + ");" + down));
    Check.that(box.record("Main.java").err.contains("StackOverflowError"), "an overflow");
    box.write("Main.java", program("down(3000); down(3000); down(" + depth + ");" + down));
    Check.equal(0, box.record("Main.java").status, "the status after a warm-up");
  }

  private static void keepsTheStartOfFloodOfOutput(Sandbox box) throws Exception {
    box.write("Main.java", program("System.out.print(\"#\".repeat(20_000_000));"));
    Check.equal(20_000_000, box.record("Main.java").out.length(), "the length of the output");
    Check.that(hasNote(box, "Only the first 16 MB"), "a note");
    Check.equal(16_000_000, new Replay(box.recording()).output.length(), "the length recorded");
  }

  private static void stopsLoopThatIsNotRecorded(Sandbox box) throws Exception {
    box.write(
        "Main.java",
        program(
            "new java.util.HashSet<>().add("
                + "new Object() { public int hashCode() { while (true) {} } });"));
    box.record("Main.java");
    Check.that(hasNote(box, "The program was stopped after 100 million lines"), "a note");
    Check.that(box.recording().contains(LIMIT), LIMIT);
  }

  private static boolean hasNote(Sandbox box, String beginning) throws Exception {
    return box.recording().stream().anyMatch(line -> line.startsWith("[\"note\",\"" + beginning));
  }

  private static void flushesWhileWaitingAndEndsOnSignal(Sandbox box) throws Exception {
    box.write("Main.java", WAITS);
    Process process = box.start(box.recorderCommand("Main.java"));
    box.await(PROMPT);
    process.toHandle().destroy();
    box.finish(process);
    Check.that(box.recording().contains(INTERRUPTED), INTERRUPTED);
  }

  private static void haltsWhenItsParentDies(Sandbox box) throws Exception {
    box.write(
        "Main.java",
        program(
            "new ProcessBuilder(\"sleep\", \"300\").start(); System.out.print(\"?\");"
                + " Thread.sleep(300_000);"));
    List<String> command = new ArrayList<>(List.of("sh", "-c", "\"$@\"; true", "sh"));
    command.addAll(box.recorderCommand("Main.java"));
    Process parent = box.start(command);
    box.await(PROMPT);
    List<ProcessHandle> descendants = parent.descendants().collect(Collectors.toList());
    Check.equal(2, descendants.size(), "the number of descendants");
    parent.destroyForcibly();
    box.await(INTERRUPTED);
    for (ProcessHandle descendant : descendants) {
      // A process that has ended has no command, even before it is reaped.
      for (int tries = 0; descendant.info().command().isPresent(); tries++) {
        Check.that(tries < 600, "every descendant to end");
        Thread.sleep(50);
      }
    }
  }

  private static void letsDeadObjectsGo(Sandbox box) throws Exception {
    box.write(
        "Main.java",
        program(
            "int[] cell = {1, 2}; var weak = new java.lang.ref.WeakReference<>(cell);"
                + " cell = null; System.gc(); System.out.print(weak.get());"));
    Check.equal("null", box.record("Main.java").out, "the dead object");
  }

  private static String program(String body) {
    return "public class Main { public static void main(String[] args) throws Exception {"
        + body
        + "} }";
  }
}
