package mazestep.recorder;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.InstanceOfTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.function.Consumer;
import javax.lang.model.type.TypeKind;

/** Plans the probes that report how each test comes out, and what a comparison compared. */
final class TestProbes implements Consumer<TreePath> {
  private final Unit unit;
  private final Outline outline;

  TestProbes(Unit unit, Outline outline) {
    this.unit = unit;
    this.outline = outline;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    Integer id = outline.testIds.get(tree);
    // A constant decides what is reachable and assigned, and may be a case's label.
    if (id == null || unit.isConstant(path) || isWrittenTo(path) || bindsVariable(tree)) {
      return;
    }
    Comparison comparison = Comparison.of(unit, path);
    String test = Unit.PROBE + "test(" + id + ", ";
    if (comparison != null && !Syntax.isFunction(comparison.second.getLeaf())) {
      planComparison(tree, id, comparison);
    } else if (tree instanceof ConditionalExpressionTree || Syntax.isSwitchExpression(tree)) {
      // These may assign a variable for one outcome only, which a call round them would hide.
      unit.surround(tree, "((", ") && (" + test + "true) || true) || " + test + "false) && false)");
    } else {
      unit.surround(tree, test, ")");
    }
  }

  /** As "found" is in "found |= search()". */
  private static boolean isWrittenTo(TreePath path) {
    TreePath parent = path.getParentPath();
    while (parent.getLeaf().getKind() == Tree.Kind.PARENTHESIZED) {
      parent = parent.getParentPath();
    }
    TreePath written = Syntax.writtenBy(parent);
    return written != null && written.getLeaf() == path.getLeaf();
  }

  /** A pattern's variables would not be in scope outside a call. */
  private boolean bindsVariable(Tree tree) {
    if (!(tree instanceof InstanceOfTree)) {
      return false;
    }
    Tree type = ((InstanceOfTree) tree).getType();
    return type == null || unit.end(type) != unit.end(tree);
  }

  private void planComparison(Tree tree, int id, Comparison comparison) {
    String probe = Unit.PROBE + (comparison.isReversed() ? "searched(" : "compared(") + id + ", ";
    if (tree instanceof BinaryTree) {
      // Only "==" and "!=" between two references leave them boxed.
      boolean unboxes =
          !comparison.symbol.matches("[=!]=")
              || unit.type(comparison.first).getKind().isPrimitive()
              || unit.type(comparison.second).getKind().isPrimitive();
      planOperand(comparison.first, unboxes);
      planOperand(comparison.second, unboxes);
    } else {
      if (comparison.first == null) {
        probe += Unit.PROBE + "operand(this) != null && ";
      } else {
        if (comparison.first.getParentPath().getLeaf() != tree) {
          unit.keepOrigin(comparison.first.getLeaf());
        }
        planOperand(comparison.first, false);
      }
      planOperand(comparison.second, false);
    }
    unit.surround(tree, probe, ")");
  }

  private void planOperand(TreePath operand, boolean unboxes) {
    TypeKind kind = unboxes ? unit.primitiveKind(operand) : unit.type(operand).getKind();
    if (kind.isPrimitive()) {
      String cast = Unit.cast(kind);
      unit.surround(operand.getLeaf(), "(" + cast + Unit.PROBE + "operand(" + cast + "(", ")))");
    } else {
      unit.surround(operand.getLeaf(), Unit.PROBE + "operand(", ")");
    }
  }
}
