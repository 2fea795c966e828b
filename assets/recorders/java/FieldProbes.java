package mazestep.recorder;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Plans the probes before and after each declaration of fields. */
final class FieldProbes implements Consumer<TreePath> {
  private final Unit unit;
  private final Outline outline;

  FieldProbes(Unit unit, Outline outline) {
    this.unit = unit;
    this.outline = outline;
  }

  /** Whether a declaration gives any of its fields a value that the recording shows. */
  static boolean isReported(Unit unit, List<TreePath> declaration) {
    for (TreePath field : declaration) {
      if (hasValue(unit, field)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void accept(TreePath path) {
    if (!(path.getLeaf() instanceof VariableTree
        && path.getParentPath().getLeaf() instanceof ClassTree)) {
      return;
    }
    List<TreePath> declaration = Syntax.declaredFrom(unit, path);
    StringBuilder reports = new StringBuilder();
    for (TreePath field : declaration) {
      if (hasValue(unit, field) && !Unit.isStaticConstant(unit.element(field))) {
        reports.append(report(unit.element(field))).append(", ");
      }
    }
    if (reports.length() > 0) {
      int id = outline.statementIds.get(path.getLeaf());
      Heading heading =
          Heading.ofInitializer(unit.start(path.getLeaf()), isStatic(unit.element(path)));
      String open = Unit.PROBE + "open(" + heading.arguments(unit) + ")";
      String begin = Unit.PROBE + "all(" + open + ", " + outline.at(path.getLeaf()) + ");";
      String end = Unit.PROBE + "all(" + reports + Unit.PROBE + "close());";
      unit.surround(path.getLeaf(), member(path, "before" + id, begin), "");
      unit.surround(
          declaration.get(declaration.size() - 1).getLeaf(), "", member(path, "after" + id, end));
    }
  }

  private static boolean hasValue(Unit unit, TreePath path) {
    Element field = unit.element(path);
    return field.getKind() == ElementKind.FIELD
        && (((VariableTree) path.getLeaf()).getInitializer() != null
            || isStatic(field) && !field.getModifiers().contains(Modifier.FINAL));
  }

  private String report(Element field) {
    CharSequence name = field.getSimpleName();
    return isStatic(field)
        ? Unit.PROBE + "global(null, " + Unit.quote(outline.globals.of(field)) + ", " + name + ")"
        : Unit.PROBE + "field(null, " + Unit.quote(name) + ", this)";
  }

  /** A member that makes a call. Interfaces and classes with no heading can have no blocks. */
  private String member(TreePath neighbor, String name, String call) {
    Element field = unit.element(neighbor);
    String modifier = isStatic(field) ? "static " : "";
    return field.getEnclosingElement().getKind().isInterface()
            || unit.isImplicitClass(neighbor.getParentPath())
        ? modifier + "java.lang.Object " + Shape.ADDED_PREFIX + name + " = " + call
        : modifier + "{" + call + "}";
  }

  private static boolean isStatic(Element field) {
    return field.getModifiers().contains(Modifier.STATIC);
  }
}
