package mazestep.recorder;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Plans the probes round calls that read or change a collection, a string or an array. */
final class LibraryProbes implements Consumer<TreePath> {
  private static final List<String> CONTAINERS =
      List.of(
          "java.util.Collection",
          "java.util.Map",
          "java.util.Iterator",
          "java.util.Map.Entry",
          "java.lang.StringBuilder",
          "java.lang.StringBuffer");
  private static final Set<String> ARRAY_WRITERS =
      Set.of(
          "fill",
          "sort",
          "parallelSort",
          "setAll",
          "arraycopy",
          "getChars",
          "read",
          "readFully",
          "toArray",
          "nextBytes");
  private static final Set<String> COLLECTION_WRITERS =
      Set.of(
          "addAll", "copy", "fill", "replaceAll", "reverse", "rotate", "shuffle", "sort", "swap");

  private final Unit unit;

  LibraryProbes(Unit unit) {
    this.unit = unit;
  }

  @Override
  public void accept(TreePath path) {
    if (!(path.getLeaf() instanceof MethodInvocationTree) || unit.element(path) == null) {
      return;
    }
    MethodInvocationTree call = (MethodInvocationTree) path.getLeaf();
    Element method = unit.element(path);
    String name = method.getSimpleName().toString();
    String owner = method.getEnclosingElement().toString();
    if (!Unit.isLibrary(method)) {
      return;
    }
    List<TreePath> operands = new ArrayList<>();
    for (Tree argument : call.getArguments()) {
      TreePath operand = new TreePath(path, argument);
      if (!Syntax.isFunction(argument) && !unit.isA(unit.type(operand), "java.util.Comparator")) {
        operands.add(operand);
      }
    }
    if (owner.equals("java.util.Collections") && COLLECTION_WRITERS.contains(name)) {
      plan(path, name.equals("addAll") ? name : Operation.REWRITE, operands);
    } else if (ARRAY_WRITERS.contains(name) && operands.stream().anyMatch(this::isArray)) {
      plan(
          path,
          name.equals("fill") || name.equals("arraycopy") ? name : Operation.OVERWRITE,
          operands);
    } else if (name.equals("asList") && operands.size() == 1 && isArray(operands.get(0))) {
      plan(path, name, operands);
    } else if (call.getMethodSelect() instanceof MemberSelectTree
        && !method.getModifiers().contains(Modifier.STATIC)) {
      Tree receiver = ((MemberSelectTree) call.getMethodSelect()).getExpression();
      operands.add(0, new TreePath(new TreePath(path, call.getMethodSelect()), receiver));
      boolean isSuper = receiver instanceof IdentifierTree && receiver.toString().equals("super");
      if (Operation.isWatched(name) && !isSuper && isContainer(unit.type(operands.get(0)), name)) {
        unit.keepOrigin(receiver);
        plan(path, method.toString().equals("remove(int)") ? Operation.REMOVE_AT : name, operands);
      }
    }
  }

  private boolean isContainer(TypeMirror type, String method) {
    return method.equals("charAt")
        || type.toString().equals("java.awt.Point")
        || CONTAINERS.stream().anyMatch(container -> unit.isA(type, container));
  }

  private boolean isArray(TreePath path) {
    return unit.type(path).getKind() == TypeKind.ARRAY;
  }

  private void plan(TreePath call, String name, List<TreePath> operands) {
    if (unit.type(call).getKind() != TypeKind.VOID) {
      unit.pass(call, "finish");
    } else {
      String separator = Syntax.isInLoopHeader(call.getParentPath()) ? "," : ";";
      unit.surround(call.getLeaf(), "", separator + Unit.PROBE + "finish(null)");
    }
    int last = operands.size() - 1;
    for (TreePath operand : operands.subList(0, last)) {
      unit.pass(operand, "hold");
    }
    unit.pass(operands.get(last), "begin", Unit.quote(name), Integer.toString(last));
  }
}
