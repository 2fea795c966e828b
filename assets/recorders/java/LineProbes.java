package mazestep.recorder;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;

/** Plans a probe before each statement, and at each new turn of a loop. */
final class LineProbes implements Consumer<TreePath> {
  private final Unit unit;

  LineProbes(Unit unit) {
    this.unit = unit;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    if (isStep(path)) {
      if (needsBraces(path)) {
        unit.surround(tree, "{", "}");
      }
      if (!beginsWithItsOwnProbe(tree)) {
        unit.surround(tree, line(tree) + ";", "");
      }
    }
    if (tree instanceof WhileLoopTree) {
      WhileLoopTree loop = (WhileLoopTree) tree;
      planTest(path, loop.getCondition(), loop.getStatement());
    } else if (tree instanceof DoWhileLoopTree) {
      DoWhileLoopTree loop = (DoWhileLoopTree) tree;
      planTest(path, loop.getCondition(), loop.getStatement());
    } else if (tree instanceof ForLoopTree) {
      ForLoopTree loop = (ForLoopTree) tree;
      if (loop.getUpdate().isEmpty()) {
        planTest(path, loop.getCondition(), loop.getStatement());
      } else {
        unit.surround(loop.getUpdate().get(0), line(loop.getUpdate().get(0)) + ",", "");
      }
    } else if (tree instanceof EnhancedForLoopTree) {
      String turn = "{" + Unit.PROBE + "turn(" + unit.place(unit.start(tree)) + ");";
      unit.surround(((EnhancedForLoopTree) tree).getStatement(), turn, "}");
    } else if (tree instanceof CatchTree) {
      CatchTree clause = (CatchTree) tree;
      String caught = Unit.PROBE + "caught(" + clause.getParameter().getName() + ");";
      unit.surround(clause.getBlock(), "{" + line(tree) + ";" + caught, "}");
    }
  }

  /** Whether this is a statement that another may stand before. */
  private boolean isStep(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (tree instanceof VariableTree) {
      // In "int a, b;" both begin at "int".
      List<? extends Tree> siblings = statementsOf(parent);
      int index = siblings.indexOf(tree);
      return index == 0 || index > 0 && unit.start(siblings.get(index - 1)) != unit.start(tree);
    }
    return tree instanceof StatementTree
        && !(tree instanceof BlockTree
            || tree instanceof CaseTree
            || tree instanceof ClassTree
            || tree instanceof EmptyStatementTree)
        && !(parent instanceof LabeledStatementTree || parent instanceof ClassTree)
        && !isInLoopHeader(path)
        && !CallProbes.isConstructorCall(tree);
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

  private static boolean needsBraces(TreePath path) {
    return statementsOf(path.getParentPath().getLeaf()).isEmpty();
  }

  private static boolean beginsWithItsOwnProbe(Tree tree) {
    if (tree instanceof LabeledStatementTree) {
      return beginsWithItsOwnProbe(((LabeledStatementTree) tree).getStatement());
    }
    return tree instanceof WhileLoopTree
        || tree instanceof DoWhileLoopTree
        || tree instanceof TryTree && ((TryTree) tree).getResources().isEmpty();
  }

  private void planTest(TreePath loop, ExpressionTree condition, StatementTree body) {
    Tree test =
        condition instanceof ParenthesizedTree && !(loop.getLeaf() instanceof ForLoopTree)
            ? ((ParenthesizedTree) condition).getExpression()
            : condition;
    if (test == null || isConstant(new TreePath(loop, test))) {
      // A probe in "while (true)" would make the code after it reachable.
      unit.surround(body, "{" + line(loop.getLeaf()) + ";", "}");
    } else {
      // "|| true" leaves assigned whatever the condition assigns when it is false.
      unit.surround(test, "(" + line(test) + " || true) && (", ")");
    }
  }

  private boolean isConstant(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ParenthesizedTree) {
      return isConstant(new TreePath(path, ((ParenthesizedTree) tree).getExpression()));
    } else if (tree instanceof UnaryTree) {
      return isConstant(new TreePath(path, ((UnaryTree) tree).getExpression()));
    } else if (tree instanceof BinaryTree) {
      return isConstant(new TreePath(path, ((BinaryTree) tree).getLeftOperand()))
          && isConstant(new TreePath(path, ((BinaryTree) tree).getRightOperand()));
    }
    Element element = unit.element(path);
    return tree instanceof LiteralTree
        || element instanceof VariableElement
            && ((VariableElement) element).getConstantValue() != null;
  }

  private String line(Tree tree) {
    return Unit.PROBE + "line(" + unit.place(unit.start(tree)) + ")";
  }
}
