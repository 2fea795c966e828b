package mazestep.recorder;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles a program twice: as written, for its errors and its types, and then with probes. */
final class Build implements TaskListener {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-Xprefer:source", "-nowarn", "-Xlint:none");
  private static final Pattern MISSING_TYPE = Pattern.compile("symbol: +(?:class|variable) (\\S+)");

  private final JavaCompiler compiler;
  private final Workspace workspace;
  private final List<String> options = new ArrayList<>(OPTIONS);
  private final List<Source> roots = new ArrayList<>();
  private final List<CompilationUnitTree> units = new ArrayList<>();

  private Build(JavaCompiler compiler, Path program) throws IOException {
    this.compiler = compiler;
    workspace = new Workspace(compiler.getStandardFileManager(null, null, null), program);
    roots.add(new Source(program));
  }

  /** Compiles a program with probes. */
  static Program compile(Path program) throws Refusal, IOException {
    Build build = of(program);
    return build.instrument(build.analyze());
  }

  /** Compiles a program as it is written. */
  static Program compilePlain(Path program) throws Refusal, IOException {
    Build build = of(program);
    // The usual way to join strings takes longer to set up than a whole maze takes to solve.
    build.options.add("-XDstringConcat=inline");
    JavacTask analyzed = build.analyze();
    List<String> mainCandidates = build.mainCandidates(analyzed);
    analyzed.generate();
    return new Program(build.roots, new Outline(), build.workspace, mainCandidates);
  }

  private static Build of(Path program) throws Refusal, IOException {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new Refusal("this Java has no compiler: install a JDK, version 11 or later");
    }
    if (!Files.isRegularFile(program) || !Files.isReadable(program)) {
      throw new Refusal("cannot read " + program);
    }
    return new Build(compiler, program);
  }

  /** Collects every file that the compiler finds it needs. */
  @Override
  public void finished(TaskEvent event) {
    if (event.getKind() == TaskEvent.Kind.PARSE) {
      units.add(event.getCompilationUnit());
    }
  }

  private JavacTask analyze() throws Refusal, IOException {
    while (true) {
      units.clear();
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      JavacTask task = task(roots, diagnostics);
      task.addTaskListener(this);
      task.parse();
      if (errors(diagnostics).isEmpty()) {
        workspace.enterPackage(Objects.toString(units.get(0).getPackageName(), ""));
        task.analyze();
      }
      if (errors(diagnostics).isEmpty()) {
        return task;
      }
      if (!addMissingSource(errors(diagnostics))) {
        throw refusal();
      }
    }
  }

  /** The compiler looks for a type only in the file of its name, but it may be in any other. */
  private boolean addMissingSource(List<Diagnostic<? extends JavaFileObject>> errors)
      throws IOException {
    for (Diagnostic<?> error : errors) {
      Matcher missing = MISSING_TYPE.matcher(error.getMessage(Locale.ROOT));
      if (missing.find()) {
        for (Source source : workspace.declaring(missing.group(1))) {
          if (units.stream()
              .noneMatch(unit -> unit.getSourceFile().toUri().equals(source.toUri()))) {
            return roots.add(source);
          }
        }
      }
    }
    return false;
  }

  /** Tries less detail in each file whose copy does not compile, down to none. */
  private Program instrument(JavacTask analyzed) throws Refusal, IOException {
    List<Source> sources = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      JavaFileObject file = unit.getSourceFile();
      sources.add(new Source(Path.of(file.getName()), file.getCharContent(true).toString()));
    }
    List<Detail> details = new ArrayList<>(Collections.nCopies(units.size(), Detail.EVERYTHING));
    Outline outline = new Outline();
    for (int file = 0; file < units.size(); file++) {
      Unit unit = new Unit(analyzed, units.get(file), file, sources.get(file).text());
      StatementDescriber.describe(unit, outline);
    }
    while (true) {
      List<Source> copies = new ArrayList<>();
      for (int file = 0; file < units.size(); file++) {
        Unit unit = new Unit(analyzed, units.get(file), file, sources.get(file).text());
        copies.add(
            new Source(
                sources.get(file).path, Instrumenter.rewrite(unit, details.get(file), outline)));
      }
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      workspace.classes.clear();
      if (task(copies, diagnostics).call()) {
        outline.forgetTrees();
        return new Program(sources, outline, workspace, mainCandidates(analyzed));
      }
      List<Detail> tried = List.copyOf(details);
      for (Diagnostic<? extends JavaFileObject> error : errors(diagnostics)) {
        int file = copies.indexOf(error.getSource());
        if (file >= 0) {
          details.set(file, tried.get(file).less());
          boolean isTooLarge = error.getCode().startsWith("compiler.err.limit");
          outline.lacks.put(file, details.get(file).lack(sources.get(file).fileName(), isTooLarge));
        }
      }
      if (details.equals(tried)) {
        throw refusal();
      }
    }
  }

  /** The classes of the program's own file, the one that is named after it first. */
  private List<String> mainCandidates(JavacTask analyzed) {
    List<TypeElement> types = new ArrayList<>();
    TreePath top = new TreePath(units.get(0));
    for (Tree declaration : units.get(0).getTypeDecls()) {
      if (declaration instanceof ClassTree) {
        TypeElement type =
            (TypeElement) Trees.instance(analyzed).getElement(new TreePath(top, declaration));
        types.add(type.getSimpleName().contentEquals(roots.get(0).stem()) ? 0 : types.size(), type);
      }
    }
    List<String> names = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      types.addAll(ElementFilter.typesIn(types.get(i).getEnclosedElements()));
      names.add(analyzed.getElements().getBinaryName(types.get(i)).toString());
    }
    return names;
  }

  /** Compiles the originals once more, to have the messages exactly as javac prints them. */
  private Refusal refusal() {
    StringWriter messages = new StringWriter();
    compiler.getTask(messages, workspace, null, OPTIONS, null, roots).call();
    return new Refusal(messages.toString().stripTrailing());
  }

  private JavacTask task(List<Source> files, DiagnosticCollector<JavaFileObject> diagnostics) {
    return (JavacTask)
        compiler.getTask(new StringWriter(), workspace, diagnostics, options, null, files);
  }

  private static List<Diagnostic<? extends JavaFileObject>> errors(
      DiagnosticCollector<JavaFileObject> diagnostics) {
    List<Diagnostic<? extends JavaFileObject>> errors =
        new ArrayList<>(diagnostics.getDiagnostics());
    errors.removeIf(diagnostic -> diagnostic.getKind() != Diagnostic.Kind.ERROR);
    return errors;
  }
}
