package mazestep.recorder;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;

/** Questions about trees that their shape answers, with no need for types. */
final class Syntax {
  private Syntax() {}

  /** Whether this is a statement of a function that another may stand before. */
  static boolean isStep(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (tree instanceof VariableTree) {
      return !(parent instanceof ClassTree) && !declaredFrom(unit, path).isEmpty();
    }
    return isStatement(tree)
        && !(tree instanceof BlockTree
            || tree instanceof ClassTree
            || tree instanceof EmptyStatementTree)
        && !(parent instanceof LabeledStatementTree || parent instanceof ClassTree)
        && !isInLoopHeader(path);
  }

  /** The compiler's own trees count a case as a statement. */
  static boolean isStatement(Tree tree) {
    return tree instanceof StatementTree && !(tree instanceof CaseTree);
  }

  /** The variables of the declaration that begins with this one: "a" in "int a, b;" gives both. */
  static List<TreePath> declaredFrom(Unit unit, TreePath variable) {
    Tree parent = variable.getParentPath().getLeaf();
    List<TreePath> declared = new ArrayList<>();
    for (Tree sibling :
        parent instanceof ClassTree ? ((ClassTree) parent).getMembers() : statementsOf(parent)) {
      if (sibling instanceof VariableTree
          && unit.start(sibling) == unit.start(variable.getLeaf())) {
        declared.add(new TreePath(variable.getParentPath(), sibling));
      }
    }
    boolean isFirst = !declared.isEmpty() && declared.get(0).getLeaf() == variable.getLeaf();
    return isFirst ? declared : List.of();
  }

  static boolean isInLoopHeader(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    return parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != path.getLeaf();
  }

  /** The statements of a block or of a case with a colon, and none for any other tree. */
  static List<? extends Tree> statementsOf(Tree tree) {
    if (tree instanceof BlockTree) {
      return ((BlockTree) tree).getStatements();
    }
    List<? extends Tree> statements =
        tree instanceof CaseTree ? ((CaseTree) tree).getStatements() : null;
    return statements == null ? List.of() : statements;
  }

  /** Whether this statement is "this(...)" or "super(...)". */
  static boolean isConstructorCall(Tree statement) {
    if (!(statement instanceof ExpressionStatementTree)) {
      return false;
    }
    Tree expression = ((ExpressionStatementTree) statement).getExpression();
    return expression instanceof MethodInvocationTree
        && isSelf(((MethodInvocationTree) expression).getMethodSelect());
  }

  /** Whether this is "this" or "super", alone or after a dot. */
  static boolean isSelf(Tree tree) {
    return nameOf(tree).equals("this") || nameOf(tree).equals("super");
  }

  /** The last name of "a" or "a.b", and nothing for any other tree. */
  static String nameOf(Tree tree) {
    if (tree instanceof MemberSelectTree) {
      return ((MemberSelectTree) tree).getIdentifier().toString();
    }
    return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
  }

  /** What stands before the dot of a call, or null. */
  static TreePath receiverOf(TreePath call) {
    Tree callee = ((MethodInvocationTree) call.getLeaf()).getMethodSelect();
    return callee instanceof MemberSelectTree
        ? new TreePath(new TreePath(call, callee), ((MemberSelectTree) callee).getExpression())
        : null;
  }

  /** What an assignment, an increment or a decrement writes, and null for any other tree. */
  static TreePath writtenBy(TreePath path) {
    Tree tree = path.getLeaf();
    Tree written = null;
    if (tree instanceof AssignmentTree) {
      written = ((AssignmentTree) tree).getVariable();
    } else if (tree instanceof CompoundAssignmentTree) {
      written = ((CompoundAssignmentTree) tree).getVariable();
    } else if (tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT")) {
      written = ((UnaryTree) tree).getExpression();
    }
    return written == null ? null : withoutParentheses(new TreePath(path, written));
  }

  static TreePath withoutParentheses(TreePath path) {
    Tree tree = path.getLeaf();
    return tree instanceof ParenthesizedTree
        ? withoutParentheses(new TreePath(path, ((ParenthesizedTree) tree).getExpression()))
        : path;
  }

  static TreePath withoutLabels(TreePath path) {
    Tree tree = path.getLeaf();
    return tree instanceof LabeledStatementTree
        ? withoutLabels(new TreePath(path, ((LabeledStatementTree) tree).getStatement()))
        : path;
  }

  /** By name, since Java 11 has no such tree. */
  static boolean isSwitchExpression(Tree tree) {
    return tree.getKind().name().equals("SWITCH_EXPRESSION");
  }

  static boolean isPattern(Tree tree) {
    return tree.getKind().name().endsWith("_PATTERN");
  }

  /** Whether an expression is a lambda or a method reference, which has no type by itself. */
  static boolean isFunction(Tree tree) {
    return tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree;
  }
}
