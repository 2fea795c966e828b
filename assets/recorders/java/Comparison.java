package mazestep.recorder;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** An operator or a call that compares two values. */
final class Comparison {
  private static final Map<Tree.Kind, String> OPERATORS =
      Map.of(
          Tree.Kind.EQUAL_TO, "==",
          Tree.Kind.NOT_EQUAL_TO, "!=",
          Tree.Kind.LESS_THAN, "<",
          Tree.Kind.LESS_THAN_EQUAL, "<=",
          Tree.Kind.GREATER_THAN, ">",
          Tree.Kind.GREATER_THAN_EQUAL, ">=");
  private static final Set<String> EQUALITIES = Set.of("equals", "deepEquals");
  private static final Set<String> MEMBERSHIPS = Set.of("contains", "containsKey");

  final String symbol;

  /** The operand that is evaluated first, or null for a receiver that is "this" or "super". */
  final TreePath first;

  final TreePath second;

  private Comparison(String symbol, TreePath first, TreePath second) {
    this.symbol = symbol;
    this.first = first;
    this.second = second;
  }

  /** The comparison that an expression is, or null. */
  static Comparison of(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    if (OPERATORS.containsKey(tree.getKind())) {
      return new Comparison(
          OPERATORS.get(tree.getKind()),
          new TreePath(path, ((BinaryTree) tree).getLeftOperand()),
          new TreePath(path, ((BinaryTree) tree).getRightOperand()));
    }
    boolean asks =
        tree instanceof MethodInvocationTree && unit.type(path).getKind() == TypeKind.BOOLEAN;
    return asks ? ofCall(unit, path, ((MethodInvocationTree) tree).getArguments()) : null;
  }

  /** Whether the operands change places, as "b.contains(a)" is "a in b". */
  boolean isReversed() {
    return symbol.equals("in");
  }

  private static Comparison ofCall(Unit unit, TreePath call, List<? extends Tree> arguments) {
    Element method = unit.element(call);
    String name = method.getSimpleName().toString();
    boolean isEquality = EQUALITIES.contains(name);
    if (method.getModifiers().contains(Modifier.STATIC)) {
      return isEquality && Unit.isLibrary(method) && arguments.size() == 2
          ? new Comparison(
              "==", new TreePath(call, arguments.get(0)), new TreePath(call, arguments.get(1)))
          : null;
    }
    boolean isMembership = MEMBERSHIPS.contains(name) && Unit.isLibrary(method);
    if (arguments.size() != 1 || !(isEquality || isMembership)) {
      return null;
    }
    TreePath receiver = Syntax.receiverOf(call);
    boolean isOwn = receiver == null || Syntax.nameOf(receiver.getLeaf()).equals("super");
    return new Comparison(
        isEquality ? "==" : "in", isOwn ? null : receiver, new TreePath(call, arguments.get(0)));
  }
}
