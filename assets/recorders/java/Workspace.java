package mazestep.recorder;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** Shows the compiler the sources around a program, and keeps its classes in memory. */
final class Workspace extends ForwardingJavaFileManager<StandardJavaFileManager> {
  final Map<String, ByteArrayOutputStream> classes = new LinkedHashMap<>();
  private final Map<JavaFileObject, String> binaryNames = new IdentityHashMap<>();
  private final Path folder;
  private String ownPackage = "";
  private Path root;

  Workspace(StandardJavaFileManager standard, Path program) throws IOException {
    super(standard);
    folder = program.resolveSibling("");
    root = folder;
    standard.setLocation(StandardLocation.SOURCE_PATH, List.of());
  }

  /** Finds the top of the package tree, given the package that the program declares. */
  void enterPackage(String name) throws IOException {
    ownPackage = name;
    Path nested = Path.of("", name.split("\\."));
    if (!name.isEmpty() && folder.toAbsolutePath().normalize().endsWith(nested)) {
      root = folder.resolve("../".repeat(nested.getNameCount())).normalize();
    }
    List<Path> visible = libraries();
    visible.add(Path.of(System.getProperty("java.class.path")));
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, visible);
  }

  /** Where classes that came without sources may be. */
  List<Path> libraries() {
    List<Path> paths = new ArrayList<>(List.of(root.toAbsolutePath()));
    for (String entry : System.getenv().getOrDefault("CLASSPATH", "").split(File.pathSeparator)) {
      if (!entry.isEmpty() && !entry.contains("*")) {
        paths.add(Path.of(entry));
      }
    }
    return paths;
  }

  /** The files beside the program that seem to declare a top-level type of this name. */
  List<Source> declaring(String type) throws IOException {
    Pattern declaration =
        Pattern.compile(
            "(?m)^(\\w+ +)*(class|interface|enum|record)\\s+" + Pattern.quote(type) + "\\b");
    List<Source> found = new ArrayList<>();
    for (Source source : sourcesIn(folder)) {
      if (Files.isReadable(source.path)
          && declaration.matcher(source.getCharContent(true)).find()) {
        found.add(source);
      }
    }
    return found;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, name, kinds, recurse);
    }
    Path place = name.equals(ownPackage) ? folder : root.resolve(name.replace('.', '/'));
    List<JavaFileObject> files = new ArrayList<>();
    for (Source source : sourcesIn(place)) {
      binaryNames.put(source, name.isEmpty() ? source.stem() : name + "." + source.stem());
      files.add(source);
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source ? binaryNames.get(file) : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        classes.put(name, bytes);
        return bytes;
      }
    };
  }

  private static List<Source> sourcesIn(Path place) {
    String[] names = place.toAbsolutePath().toFile().list();
    List<Source> sources = new ArrayList<>();
    if (names != null) {
      Arrays.sort(names);
      for (String name : names) {
        if (name.endsWith(".java")) {
          sources.add(new Source(place.resolve(name)));
        }
      }
    }
    return sources;
  }
}
