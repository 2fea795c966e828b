package mazestep.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Plans the probes for variables and fields that get a value, and for array elements. */
final class VariableProbes implements Consumer<TreePath> {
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
    TreePath written = Syntax.writtenBy(path);
    if (written != null) {
      planWrite(path, written);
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
    } else if (tree instanceof ClassTree && isNameless(path)) {
      planSelf(path);
    } else if (tree instanceof EnhancedForLoopTree) {
      EnhancedForLoopTree loop = (EnhancedForLoopTree) tree;
      unit.surround(loop.getStatement(), local(loop.getVariable()), "");
    } else if (tree instanceof VariableTree && Syntax.isInLoopHeader(path)) {
      VariableTree variable = (VariableTree) tree;
      Tree value = variable.getInitializer();
      boolean isTyped = !(value instanceof NewArrayTree) && !Syntax.isFunction(value);
      if (value != null && isTyped && variable.getName().length() > 0) {
        unit.passAs(unit.element(path).asType(), value, "local", Unit.quote(variable.getName()));
      }
    } else if (tree instanceof VariableTree && Syntax.isStep(unit, path)) {
      planDeclaration(Syntax.declaredFrom(unit, path));
    }
  }

  /** Reports each variable after the semicolon, which leaves a constant a constant. */
  private void planDeclaration(List<TreePath> declared) {
    StringBuilder reports = new StringBuilder();
    for (TreePath path : declared) {
      VariableTree variable = (VariableTree) path.getLeaf();
      if (variable.getInitializer() != null) {
        reports.append(local(variable));
      }
    }
    unit.surround(declared.get(declared.size() - 1).getLeaf(), "", reports.toString());
  }

  private static String local(VariableTree variable) {
    CharSequence name = variable.getName();
    return name.length() == 0 ? "" : Unit.PROBE + "local(" + name + ", " + Unit.quote(name) + ");";
  }

  private void planWrite(TreePath write, TreePath path) {
    Tree target = path.getLeaf();
    if (target instanceof ArrayAccessTree) {
      indexProbes.put(target, write.getLeaf() instanceof AssignmentTree ? "aim" : "readAndAim");
      unit.pass(write, "stored");
      return;
    }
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
    if (isBeforeConstruction(write, target)) {
      // The object is first reported after "super(...)", with this value in it.
      return;
    }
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
        if (unit.isMember(field, unit.element(scope))) {
          unit.pass(write, "field", name, isInnermost ? "this" : self(scope));
          return;
        }
        isInnermost = false;
      }
    }
  }

  /** Java 25 lets a constructor write its object's fields before it may mention the object. */
  private boolean isBeforeConstruction(TreePath write, TreePath target) {
    Tree field = target.getLeaf();
    if (field instanceof MemberSelectTree
        && !Syntax.isSelf(((MemberSelectTree) field).getExpression())) {
      return false;
    }
    for (Tree around : write) {
      for (Tree statement : Syntax.statementsOf(around)) {
        if (Syntax.isConstructorCall(statement) && unit.isWritten(statement)) {
          return unit.start(field) < unit.end(statement);
        }
      }
      if (around instanceof ClassTree) {
        break;
      }
    }
    return false;
  }

  private boolean isNameless(TreePath type) {
    return unit.element(type).getSimpleName().length() == 0 || unit.isImplicitClass(type);
  }

  /** How a class inside this one refers to its object. */
  private String self(TreePath type) {
    return isNameless(type)
        ? Shape.ADDED_PREFIX + "this" + unit.start(type.getLeaf()) + "()"
        : unit.element(type).getSimpleName() + ".this";
  }

  /** "Outer.this" needs a name, so a class without one gets a method that stands for it. */
  private void planSelf(TreePath type) {
    List<? extends Tree> members = ((ClassTree) type.getLeaf()).getMembers();
    Tree last = members.get(members.size() - 1);
    if (unit.isWritten(last)) {
      unit.surround(last, "", "private java.lang.Object " + self(type) + " { return this; }");
    }
  }
}
