package mazestep.recorder;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.function.Consumer;

/** Plans a probe before each statement, and at each new turn of a loop. */
final class StatementProbes implements Consumer<TreePath> {
  private final Unit unit;
  private final Outline outline;

  StatementProbes(Unit unit, Outline outline) {
    this.unit = unit;
    this.outline = outline;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    if (Syntax.isStep(unit, path) && !Syntax.isConstructorCall(tree)) {
      if (needsBraces(path)) {
        unit.surround(tree, "{", "}");
      }
      if (!beginsWithItsOwnProbe(Syntax.withoutLabels(path).getLeaf())) {
        unit.surround(tree, outline.at(tree) + ";", "");
      }
    }
    if (tree instanceof WhileLoopTree) {
      WhileLoopTree loop = (WhileLoopTree) tree;
      planTurn(path, loop.getCondition(), loop.getStatement());
    } else if (tree instanceof DoWhileLoopTree) {
      DoWhileLoopTree loop = (DoWhileLoopTree) tree;
      planTurn(path, loop.getCondition(), loop.getStatement());
    } else if (tree instanceof ForLoopTree) {
      ForLoopTree loop = (ForLoopTree) tree;
      if (loop.getUpdate().isEmpty()) {
        planTurn(path, loop.getCondition(), loop.getStatement());
      } else {
        unit.surround(loop.getUpdate().get(0), outline.at(loop) + ",", "");
      }
    } else if (tree instanceof EnhancedForLoopTree) {
      String turn = "{" + Unit.PROBE + "turn(" + outline.statementIds.get(tree) + ");";
      unit.surround(((EnhancedForLoopTree) tree).getStatement(), turn, "}");
    } else if (tree instanceof CatchTree) {
      CharSequence name = ((CatchTree) tree).getParameter().getName();
      String caught = Unit.PROBE + "caught(" + (name.length() == 0 ? "null" : name) + ");";
      unit.surround(((CatchTree) tree).getBlock(), "{" + caught + outline.at(tree) + ";", "}");
    }
  }

  private static boolean needsBraces(TreePath path) {
    return Syntax.statementsOf(path.getParentPath().getLeaf()).isEmpty();
  }

  private static boolean beginsWithItsOwnProbe(Tree tree) {
    return tree instanceof WhileLoopTree
        || tree instanceof DoWhileLoopTree
        || tree instanceof TryTree && ((TryTree) tree).getResources().isEmpty();
  }

  private void planTurn(TreePath loop, ExpressionTree condition, StatementTree body) {
    String at = outline.at(loop.getLeaf());
    if (condition == null || unit.isConstant(new TreePath(loop, condition))) {
      // A probe in "while (true)" would make the code after it reachable.
      unit.surround(body, "{" + at + ";", "}");
    } else {
      // A constant operand leaves assigned whatever the condition assigns, and the operator must
      // be the one that passes on the variables of its patterns.
      TreePath test = Syntax.withoutParentheses(new TreePath(loop, condition));
      String joint = bindsWhenFalse(test) ? " && false) || (" : " || true) && (";
      unit.surround(test.getLeaf(), "(" + at + joint, ")");
    }
  }

  private static boolean bindsWhenFalse(TreePath condition) {
    TreePath path = Syntax.withoutParentheses(condition);
    Tree tree = path.getLeaf();
    return tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT
        ? !bindsWhenFalse(new TreePath(path, ((UnaryTree) tree).getExpression()))
        : tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }
}
