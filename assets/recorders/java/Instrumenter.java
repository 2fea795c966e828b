package mazestep.recorder;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Copies a source file, adding the probes that are planned for each tree on the way down. */
final class Instrumenter extends TreeScanner<Void, TreePath> {
  private final Unit unit;
  private final List<Consumer<TreePath>> planners = new ArrayList<>();
  private final StringBuilder copy = new StringBuilder();
  private int copied;

  private Instrumenter(Unit unit) {
    this.unit = unit;
  }

  static String rewrite(Unit unit, Detail detail, Outline outline) {
    if (detail == Detail.NOTHING) {
      return unit.text;
    }
    Instrumenter instrumenter = new Instrumenter(unit);
    instrumenter.planners.add(new StatementProbes(unit, outline));
    instrumenter.planners.add(new CallProbes(unit, outline, detail));
    if (detail == Detail.EVERYTHING) {
      instrumenter.planners.add(new TestProbes(unit, outline));
      instrumenter.planners.add(new FieldProbes(unit, outline));
      instrumenter.planners.add(new VariableProbes(unit, outline.globals));
      instrumenter.planners.add(new LibraryProbes(unit));
    }
    instrumenter.scan(unit.root.getTypeDecls(), new TreePath(unit.root));
    return instrumenter.copy.append(unit.text, instrumenter.copied, unit.text.length()).toString();
  }

  @Override
  public Void scan(Tree tree, TreePath parent) {
    if (tree == null || tree instanceof ModifiersTree) {
      return null;
    }
    TreePath path = new TreePath(parent, tree);
    boolean isWritten = unit.isWritten(tree);
    if (isWritten || tree instanceof ClassTree) {
      for (Consumer<TreePath> planner : planners) {
        planner.accept(path);
      }
    } else if (tree instanceof MethodTree) {
      return null;
    }
    if (isWritten) {
      insert(unit.start(tree), unit.opening(tree));
    }
    tree.accept(this, path);
    if (isWritten) {
      insert(unit.end(tree), unit.closing(tree));
    }
    return null;
  }

  private void insert(int position, String text) {
    if (!text.isEmpty()) {
      int upTo = Math.max(copied, position);
      copy.append(unit.text, copied, upTo).append(' ').append(text);
      copied = upTo;
    }
  }
}
