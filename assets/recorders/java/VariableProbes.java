package mazestep.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** Plans the probes for variables and fields that get a value, and for array elements. */
final class VariableProbes implements Consumer<TreePath> {
  private static final Set<Tree.Kind> STEPS =
      Set.of(
          Tree.Kind.PREFIX_INCREMENT,
          Tree.Kind.PREFIX_DECREMENT,
          Tree.Kind.POSTFIX_INCREMENT,
          Tree.Kind.POSTFIX_DECREMENT);

  private final Unit unit;
  private final GlobalNames globals;
  private final Map<Tree, String> indexProbes = new IdentityHashMap<>();

  VariableProbes(Unit unit, GlobalNames globals) {
    this.unit = unit;
    this.globals = globals;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof AssignmentTree) {
      planWrite(path, ((AssignmentTree) tree).getVariable());
    } else if (tree instanceof CompoundAssignmentTree) {
      planWrite(path, ((CompoundAssignmentTree) tree).getVariable());
    } else if (STEPS.contains(tree.getKind())) {
      planWrite(path, ((UnaryTree) tree).getExpression());
    } else if (tree instanceof ArrayAccessTree) {
      ArrayAccessTree access = (ArrayAccessTree) tree;
      unit.keepOrigin(access.getExpression());
      unit.pass(new TreePath(path, access.getExpression()), "hold");
      unit.surround(
          access.getIndex(), Unit.PROBE + indexProbes.getOrDefault(tree, "read") + "(", ")");
    } else if (tree instanceof MemberSelectTree) {
      Tree owner = ((MemberSelectTree) tree).getExpression();
      if (owner instanceof ArrayAccessTree && unit.opening(owner).isEmpty()) {
        unit.keepOrigin(owner);
      }
    } else if (tree instanceof ClassTree) {
      planDeclarations(path, ((ClassTree) tree).getMembers());
    } else if (tree instanceof EnhancedForLoopTree) {
      EnhancedForLoopTree loop = (EnhancedForLoopTree) tree;
      unit.surround(loop.getStatement(), local(loop.getVariable()), "");
    } else if (tree instanceof VariableTree && LineProbes.isInLoopHeader(path)) {
      VariableTree variable = (VariableTree) tree;
      Tree value = variable.getInitializer();
      if (value != null && !(value instanceof NewArrayTree) && !Unit.isFunction(value)) {
        unit.passAs(unit.element(path).asType(), value, "local", Unit.quote(variable.getName()));
      }
    } else {
      planDeclarations(path, LineProbes.statementsOf(tree));
    }
  }

  /** Reports each variable after the semicolon, which leaves a constant a constant. */
  private void planDeclarations(TreePath parent, List<? extends Tree> siblings) {
    StringBuilder reports = new StringBuilder();
    for (Tree tree : siblings) {
      if (tree instanceof VariableTree && unit.isWritten(tree)) {
        VariableTree variable = (VariableTree) tree;
        if (parent.getLeaf() instanceof ClassTree) {
          reports.append(global(variable, unit.element(new TreePath(parent, tree))));
        } else if (variable.getInitializer() != null) {
          reports.append(local(variable));
        }
        if (unit.text.charAt(unit.end(tree) - 1) == ';') {
          unit.surround(tree, "", reports.toString());
          reports.setLength(0);
        }
      }
    }
  }

  private static String local(VariableTree variable) {
    CharSequence name = variable.getName();
    return name.length() == 0 ? "" : Unit.PROBE + "local(" + name + ", " + Unit.quote(name) + ");";
  }

  private String global(VariableTree variable, Element field) {
    TypeElement owner = (TypeElement) field.getEnclosingElement();
    boolean isInner =
        owner.getNestingKind() != NestingKind.TOP_LEVEL
            && !owner.getModifiers().contains(Modifier.STATIC);
    boolean isConstant = ((VariableElement) field).getConstantValue() != null;
    boolean isUnassigned =
        variable.getInitializer() == null && field.getModifiers().contains(Modifier.FINAL);
    // Before Java 16, constants are all that an inner class may have of what is static.
    if (field.getKind() != ElementKind.FIELD
        || !field.getModifiers().contains(Modifier.STATIC)
        || isUnassigned
        || isInner && isConstant) {
      return "";
    }
    String report =
        Unit.PROBE
            + "global(null, "
            + Unit.quote(globals.of(field))
            + ", "
            + variable.getName()
            + ");";
    return owner.getKind().isInterface()
        ? "java.lang.Object mazestep$" + variable.getName() + " = " + report
        : "static {" + report + "}";
  }

  private void planWrite(TreePath write, ExpressionTree written) {
    ExpressionTree target = written;
    while (target instanceof ParenthesizedTree) {
      target = ((ParenthesizedTree) target).getExpression();
    }
    if (target instanceof ArrayAccessTree) {
      indexProbes.put(target, write.getLeaf() instanceof AssignmentTree ? "aim" : "readAndAim");
      unit.pass(write, "stored");
      return;
    }
    TreePath path = new TreePath(write, target);
    Element variable = unit.element(path);
    String name = variable.getSimpleName().toString();
    if (variable.getKind() != ElementKind.FIELD) {
      unit.pass(write, "local", Unit.quote(name), name);
    } else if (!variable.getModifiers().contains(Modifier.STATIC)) {
      planFieldWrite(write, path, variable);
    } else if (write.getLeaf() instanceof UnaryTree) {
      String again =
          target instanceof IdentifierTree ? name : variable.getEnclosingElement() + "." + name;
      unit.pass(write, "global", Unit.quote(globals.of(variable)), again);
    } else {
      unit.pass(write, "global", Unit.quote(globals.of(variable)));
    }
  }

  private void planFieldWrite(TreePath write, TreePath target, Element field) {
    String name = Unit.quote(field.getSimpleName());
    if (target.getLeaf() instanceof MemberSelectTree) {
      ExpressionTree owner = ((MemberSelectTree) target.getLeaf()).getExpression();
      if (owner instanceof IdentifierTree) {
        unit.pass(
            write, "field", name, owner.toString().equals("super") ? "this" : owner.toString());
      } else {
        unit.pass(write, "field", name);
        unit.keepOrigin(owner);
        unit.pass(new TreePath(target, owner), "hold");
      }
      return;
    }
    boolean isInnermost = true;
    for (TreePath scope = write; scope != null; scope = scope.getParentPath()) {
      if (scope.getLeaf() instanceof ClassTree) {
        TypeElement type = (TypeElement) unit.element(scope);
        if (unit.elements.getAllMembers(type).contains(field)) {
          if (isInnermost || type.getSimpleName().length() > 0) {
            unit.pass(write, "field", name, isInnermost ? "this" : type.getSimpleName() + ".this");
          }
          return;
        }
        isInnermost = false;
      }
    }
  }
}
