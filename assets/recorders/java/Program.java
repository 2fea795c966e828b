package mazestep.recorder;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A compiled program, and the loader of its classes. */
final class Program extends URLClassLoader {
  final List<Source> sources;
  final Outline outline;
  final Map<String, ByteArrayOutputStream> classes;
  final Class<?> mainClass;

  Program(List<Source> sources, Outline outline, Workspace workspace, List<String> mainCandidates)
      throws Refusal, IOException {
    super(new URL[0], Program.class.getClassLoader());
    this.sources = sources;
    this.outline = outline;
    classes = workspace.classes;
    for (Path library : workspace.libraries()) {
      addURL(library.toUri().toURL());
    }
    for (String name : mainCandidates) {
      Class<?> candidate = findOwn(name);
      if (Entry.findMain(candidate) != null) {
        mainClass = candidate;
        return;
      }
    }
    throw new Refusal(
        sources.get(0).getName()
            + " has no main method: give the file that holds"
            + " public static void main(String[] args)");
  }

  /** The number of the source that a frame is in, or -1 if it is not the program's. */
  int fileOf(StackTraceElement frame) {
    if (classes.containsKey(frame.getClassName())) {
      for (int file = 0; file < sources.size(); file++) {
        if (sources.get(file).fileName().equals(frame.getFileName())) {
          return file;
        }
      }
    }
    return -1;
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    return classes.containsKey(name) ? findOwn(name) : super.findClass(name);
  }

  private Class<?> findOwn(String name) {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    byte[] bytes = classes.get(name).toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }
}
