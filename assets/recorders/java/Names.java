package mazestep.recorder;

import com.sun.source.tree.ClassTree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Describes what a name stands for, in the words of the events that give it a value. */
final class Names {
  private Names() {}

  /** Describes a variable that belongs to no object which is written before it. */
  static Object describe(Unit unit, GlobalNames globals, TreePath path) {
    Element element = unit.element(path);
    if (!(element instanceof VariableElement)) {
      return Forms.UNKNOWN;
    }
    String name = element.getSimpleName().toString();
    if (Syntax.isSelf(path.getLeaf())) {
      boolean isInnermost = element.getEnclosingElement() == innermostClass(unit, path);
      return isInnermost ? Forms.THIS : Forms.UNKNOWN;
    } else if (element.getKind() == ElementKind.ENUM_CONSTANT) {
      return Forms.constant(name);
    } else if (element.getKind() != ElementKind.FIELD) {
      return Forms.local(name);
    } else if (!element.getModifiers().contains(Modifier.STATIC)) {
      return Forms.field(impliedOwner(unit, path, element), name);
    } else if (unit.hasSource(element)) {
      return Forms.global(globals.of(element));
    }
    Object value = ((VariableElement) element).getConstantValue();
    return value == null ? Forms.UNKNOWN : Forms.constant(value);
  }

  /** The object whose member is meant by a name alone. No event names an enclosing object. */
  static Object impliedOwner(Unit unit, TreePath use, Element member) {
    return unit.isMember(member, innermostClass(unit, use)) ? Forms.THIS : Forms.UNKNOWN;
  }

  private static Element innermostClass(Unit unit, TreePath path) {
    return path.getLeaf() instanceof ClassTree
        ? unit.element(path)
        : innermostClass(unit, path.getParentPath());
  }
}
