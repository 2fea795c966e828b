package mazestep.recorder;

import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;

/** Adds a file's statements to the outline, in the order of the source. */
final class StatementDescriber extends TreeScanner<Void, TreePath> {
  private final Unit unit;
  private final Outline outline;

  /** The statement that holds the tree which is being scanned, and in which of its arms. */
  private Statement holder;

  private int arm;

  private StatementDescriber(Unit unit, Outline outline) {
    this.unit = unit;
    this.outline = outline;
  }

  static void describe(Unit unit, Outline outline) {
    new StatementDescriber(unit, outline).scan(unit.root.getTypeDecls(), new TreePath(unit.root));
  }

  @Override
  public Void scan(Tree tree, TreePath parent) {
    if (tree == null
        || tree instanceof ModifiersTree
        || tree instanceof MethodTree && !unit.isWritten(tree)) {
      return null;
    }
    final Statement outerHolder = holder;
    final int outerArm = arm;
    TreePath path = new TreePath(parent, tree);
    arm = armOf(tree, parent.getLeaf());
    if (tree instanceof ClassTree) {
      outline.globals.reserve(unit.element(path));
    } else if (unit.isWritten(tree)) {
      describeTree(path);
    }
    tree.accept(this, path);
    holder = outerHolder;
    arm = outerArm;
    return null;
  }

  private int armOf(Tree tree, Tree parent) {
    if (parent instanceof IfTree) {
      return tree == ((IfTree) parent).getElseStatement() ? 1 : 0;
    } else if (parent instanceof SwitchTree) {
      return Math.max(0, ((SwitchTree) parent).getCases().indexOf(tree));
    } else if (parent instanceof TryTree) {
      List<? extends Tree> handlers = ((TryTree) parent).getCatches();
      boolean isFinally = tree == ((TryTree) parent).getFinallyBlock();
      return 1 + (isFinally ? handlers.size() : handlers.indexOf(tree));
    }
    return arm;
  }

  private void describeTree(TreePath path) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (parent instanceof LambdaExpressionTree && tree instanceof ExpressionTree) {
      enter(add(tree, unit.start(tree)));
      holder.kind = "return";
      holder.value = expressions().value(path);
    }
    Heading heading = Heading.of(unit, path);
    if (heading != null) {
      describeFunction(heading);
    } else if (tree instanceof CatchTree) {
      add(tree, unit.start(tree));
    } else if (tree instanceof VariableTree && parent instanceof ClassTree) {
      if (unit.element(path).getKind() == ElementKind.ENUM_CONSTANT) {
        describeConstant(path);
      } else if (FieldProbes.isReported(unit, Syntax.declaredFrom(unit, path))) {
        enter(add(tree, unit.start(tree)));
        describeDeclaration(path);
      }
    } else if (Syntax.isStep(unit, path)) {
      TreePath step = Syntax.withoutLabels(path);
      enter(add(tree, positionOf(step)));
      outline.statementIds.put(step.getLeaf(), holder.id);
      describeStep(step);
    }
  }

  /** An enum's constant has no step, since no probe can stand among the constants. */
  private void describeConstant(TreePath path) {
    VariableTree constant = (VariableTree) path.getLeaf();
    enter(add(constant, unit.start(constant)));
    List<Object> arguments = new ArrayList<>();
    TreePath creation = new TreePath(path, constant.getInitializer());
    for (Tree argument : ((NewClassTree) creation.getLeaf()).getArguments()) {
      arguments.add(expressions().value(new TreePath(creation, argument)));
    }
    holder.value = Forms.list(arguments, holder.line);
  }

  /** A "do" loop comes round at its condition. */
  private int positionOf(TreePath step) {
    Tree tree = step.getLeaf();
    return unit.start(
        tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getCondition() : tree);
  }

  private void describeFunction(Heading heading) {
    enter(add(heading.position));
    holder.kind = "function";
    holder.value = Forms.constant(heading.name);
    for (String parameter : heading.parameters) {
      holder.targets.add(Forms.local(parameter));
    }
  }

  private void describeStep(TreePath path) {
    Tree tree = path.getLeaf();
    switch (tree.getKind()) {
      case VARIABLE:
        describeDeclaration(path);
        break;
      case EXPRESSION_STATEMENT:
        describeEffect(new TreePath(path, ((ExpressionStatementTree) tree).getExpression()));
        break;
      case IF:
        describeChoice("if", path, ((IfTree) tree).getCondition());
        break;
      case WHILE_LOOP:
        describeChoice("loop", path, ((WhileLoopTree) tree).getCondition());
        break;
      case DO_WHILE_LOOP:
        describeChoice("loop", path, ((DoWhileLoopTree) tree).getCondition());
        break;
      case FOR_LOOP:
        describeHeader(path, ((ForLoopTree) tree).getInitializer());
        describeHeader(path, ((ForLoopTree) tree).getUpdate());
        describeChoice("loop", path, ((ForLoopTree) tree).getCondition());
        break;
      case ENHANCED_FOR_LOOP:
        describeHeader(path, List.of(((EnhancedForLoopTree) tree).getVariable()));
        describeValue("each", path, ((EnhancedForLoopTree) tree).getExpression());
        break;
      case SWITCH:
        describeValue("switch", path, ((SwitchTree) tree).getExpression());
        break;
      case RETURN:
        describeValue("return", path, ((ReturnTree) tree).getExpression());
        break;
      case THROW:
        describeValue("throw", path, ((ThrowTree) tree).getExpression());
        break;
      case BREAK:
      case CONTINUE:
        holder.kind = tree.getKind().name().toLowerCase(Locale.ROOT);
        break;
      default:
        break;
    }
  }

  private void describeDeclaration(TreePath first) {
    List<TreePath> values = new ArrayList<>();
    for (TreePath variable : Syntax.declaredFrom(unit, first)) {
      Tree value = ((VariableTree) variable.getLeaf()).getInitializer();
      VariableElement element = (VariableElement) unit.element(variable);
      if (value != null) {
        expressions().addTarget(variable);
        values.add(new TreePath(variable, value));
      }
      if (element.getKind() == ElementKind.FIELD && Unit.isStaticConstant(element)) {
        holder.constants.put(outline.globals.of(element), element.getConstantValue());
      }
    }
    if (!values.isEmpty()) {
      List<Object> forms = new ArrayList<>();
      for (TreePath value : values) {
        forms.add(expressions().value(value));
      }
      holder.kind = "assign";
      holder.value = forms.size() == 1 ? forms.get(0) : Forms.list(forms, holder.line);
    }
  }

  private void describeEffect(TreePath expression) {
    boolean assigns = Syntax.writtenBy(expression) != null;
    holder.kind = assigns ? "assign" : "do";
    holder.value = assigns ? expressions().assigned(expression) : expressions().value(expression);
  }

  private void describeHeader(TreePath loop, List<? extends Tree> parts) {
    for (Tree part : parts) {
      TreePath path = new TreePath(loop, part);
      if (part instanceof ExpressionStatementTree) {
        expressions()
            .addWrites(new TreePath(path, ((ExpressionStatementTree) part).getExpression()));
      } else if (((VariableTree) part).getName().length() > 0) {
        expressions().addTarget(path);
      }
    }
  }

  private void describeChoice(String kind, TreePath path, Tree condition) {
    holder.kind = kind;
    holder.value =
        condition == null
            ? Forms.constant(true)
            : expressions().condition(new TreePath(path, condition));
  }

  private void describeValue(String kind, TreePath path, Tree value) {
    holder.kind = kind;
    holder.value = value == null ? null : expressions().value(new TreePath(path, value));
  }

  private ExpressionDescriber expressions() {
    return new ExpressionDescriber(unit, outline, holder.targets);
  }

  private void enter(Statement statement) {
    holder = statement;
    arm = 0;
  }

  private Statement add(Tree probed, int position) {
    outline.statementIds.put(probed, outline.statements.size());
    return add(position);
  }

  private Statement add(int position) {
    Statement statement =
        new Statement(outline.statements.size(), unit.file, unit.line(position), holder, arm);
    outline.statements.add(statement);
    return statement;
  }
}
