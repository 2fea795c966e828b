package mazestep.recorder;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Builds a program for plain runs, and prints its main class: "Compile FOLDER PROGRAM.java". */
public final class Compile {
  private Compile() {}

  /** Exits with 1 if the program does not compile. */
  public static void main(String[] arguments) throws IOException {
    try (Program program = Build.compilePlain(Path.of(arguments[1]))) {
      for (Map.Entry<String, ByteArrayOutputStream> compiled : program.classes.entrySet()) {
        Path file = Path.of(arguments[0], compiled.getKey().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, compiled.getValue().toByteArray());
      }
      System.out.println(program.mainClass.getName());
    } catch (Refusal refusal) {
      System.out.println(refusal.getMessage());
      System.exit(1);
    }
  }
}
