package mazestep.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Describes the expressions of one statement, and numbers the tests in them. */
final class ExpressionDescriber {
  /** A reader refuses JSON that nests 128 deep, and an expression takes up to three levels. */
  private static final int MAX_DEPTH = 32;

  private static final Map<String, String> ARITHMETIC =
      Map.of("PLUS", "+", "MINUS", "-", "MULTIPLY", "*", "DIVIDE", "/", "REMAINDER", "%");
  private static final Map<String, String> LOGIC =
      Map.of("CONDITIONAL_AND", "and", "AND", "and", "CONDITIONAL_OR", "or", "OR", "or");
  private static final Set<String> LOOKUPS = Set.of("get", "charAt", "elementAt");
  private static final Set<String> LISTINGS =
      Set.of("java.util.List.of", "java.util.Set.of", "java.util.Arrays.asList");

  private final Unit unit;
  private final Outline outline;
  private final List<Object> targets;
  private boolean numbersTests = true;
  private int depth;

  ExpressionDescriber(Unit unit, Outline outline, List<Object> targets) {
    this.unit = unit;
    this.outline = outline;
    this.targets = targets;
  }

  /** Adds a place to the statement's targets, before any that is written on the way to it. */
  void addTarget(TreePath place) {
    int index = targets.size();
    Object target = withoutTests(place);
    if (!targets.contains(target)) {
      targets.add(index, target);
    }
  }

  /** Adds what an expression writes to the statement's targets. */
  void addWrites(TreePath expression) {
    withoutTests(expression);
  }

  /** The new value that an assignment, an increment or a decrement gives its target. */
  Object assigned(TreePath write) {
    Tree tree = write.getLeaf();
    TreePath place = Syntax.writtenBy(write);
    addTarget(place);
    if (tree instanceof AssignmentTree) {
      return value(write, ((AssignmentTree) tree).getExpression());
    } else if (tree instanceof UnaryTree) {
      String symbol = tree.getKind().name().endsWith("INCREMENT") ? "+" : "-";
      return Forms.operation(symbol, List.of(value(place), Forms.constant(1)));
    }
    TreePath operand = new TreePath(write, ((CompoundAssignmentTree) tree).getExpression());
    return combine(write, List.of(place, operand));
  }

  Object condition(TreePath written) {
    TreePath path = Syntax.withoutParentheses(written);
    boolean isMadeOfTests =
        path.getLeaf().getKind() == Tree.Kind.LOGICAL_COMPLEMENT
            || path.getLeaf() instanceof BinaryTree && logicOf(path) != null
            || Comparison.of(unit, path) != null;
    return isMadeOfTests ? value(path) : test(path);
  }

  Object value(TreePath written) {
    TreePath path = Syntax.withoutParentheses(written);
    return Comparison.of(unit, path) == null ? form(path) : test(path);
  }

  private Object value(TreePath parent, Tree child) {
    return value(new TreePath(parent, child));
  }

  private List<Object> values(TreePath parent, List<? extends Tree> children) {
    List<Object> values = new ArrayList<>();
    for (Tree child : children) {
      values.add(value(parent, child));
    }
    return values;
  }

  /** A target may be described again in the value, and a test has only one number. */
  private Object withoutTests(TreePath path) {
    boolean before = numbersTests;
    numbersTests = false;
    Object form = value(path);
    numbersTests = before;
    return form;
  }

  private Object test(TreePath path) {
    if (!numbersTests) {
      return form(path);
    }
    Tree tree = path.getLeaf();
    int id = outline.testIds.size();
    outline.testIds.put(tree, id);
    String text = unit.written(tree).replaceAll("\\s*\n\\s*", " ");
    return Forms.test(id, unit.line(unit.start(tree)), text, form(path));
  }

  private Object form(TreePath path) {
    depth++;
    Object form = depth > MAX_DEPTH ? Forms.UNKNOWN : formByKind(path);
    depth--;
    return form;
  }

  private Object formByKind(TreePath path) {
    Tree tree = path.getLeaf();
    Comparison comparison = Comparison.of(unit, path);
    if (comparison != null) {
      return compare(comparison);
    } else if (Syntax.writtenBy(path) != null) {
      return Forms.other(List.of(assigned(path)));
    } else if (tree instanceof LiteralTree) {
      return Forms.constant(((LiteralTree) tree).getValue());
    } else if (tree instanceof IdentifierTree || tree instanceof VariableTree) {
      return Names.describe(unit, outline.globals, path);
    } else if (tree instanceof MemberSelectTree) {
      return member(path, (MemberSelectTree) tree);
    } else if (tree instanceof TypeCastTree) {
      return value(path, ((TypeCastTree) tree).getExpression());
    } else if (tree instanceof ArrayAccessTree) {
      ArrayAccessTree access = (ArrayAccessTree) tree;
      return Forms.index(value(path, access.getExpression()), value(path, access.getIndex()));
    } else if (tree instanceof UnaryTree) {
      return unary(tree.getKind(), new TreePath(path, ((UnaryTree) tree).getExpression()));
    } else if (tree instanceof BinaryTree) {
      return combine(path, chain(path));
    } else if (tree instanceof ConditionalExpressionTree) {
      ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
      return Forms.operation(
          "?",
          List.of(
              condition(new TreePath(path, choice.getCondition())),
              value(path, choice.getTrueExpression()),
              value(path, choice.getFalseExpression())));
    } else if (tree instanceof MethodInvocationTree) {
      return call(path, ((MethodInvocationTree) tree).getArguments());
    } else if (tree instanceof NewClassTree) {
      NewClassTree creation = (NewClassTree) tree;
      Element type = unit.types.asElement(unit.type(new TreePath(path, creation.getIdentifier())));
      String name = type.getSimpleName().toString();
      return Forms.call(name, null, values(path, creation.getArguments()));
    } else if (tree instanceof NewArrayTree && ((NewArrayTree) tree).getInitializers() != null) {
      List<Object> items = values(path, ((NewArrayTree) tree).getInitializers());
      return Forms.list(items, unit.line(unit.start(tree)));
    }
    return Syntax.isFunction(tree) ? Forms.UNKNOWN : Forms.other(partsOf(path));
  }

  private Object compare(Comparison comparison) {
    // In the order of description, which is that of the tests' numbers.
    TreePath left = comparison.isReversed() ? comparison.second : comparison.first;
    TreePath right = comparison.isReversed() ? comparison.first : comparison.second;
    return Forms.operation(comparison.symbol, List.of(operand(left), operand(right)));
  }

  private Object operand(TreePath path) {
    return path == null ? Forms.THIS : value(path);
  }

  private Object member(TreePath path, MemberSelectTree select) {
    TreePath owner = new TreePath(path, select.getExpression());
    Element element = unit.element(path);
    if (Syntax.nameOf(select).equals("class")) {
      return Forms.UNKNOWN;
    } else if (unit.type(owner).getKind() == TypeKind.ARRAY) {
      return Forms.length(value(owner));
    } else if (Syntax.isSelf(select) || element.getModifiers().contains(Modifier.STATIC)) {
      return Names.describe(unit, outline.globals, path);
    }
    return Forms.field(value(owner), Syntax.nameOf(select));
  }

  private Object unary(Tree.Kind kind, TreePath operand) {
    if (kind == Tree.Kind.LOGICAL_COMPLEMENT) {
      return Forms.operation("not", List.of(condition(operand)));
    } else if (kind == Tree.Kind.UNARY_PLUS) {
      return value(operand);
    } else if (kind != Tree.Kind.UNARY_MINUS) {
      return Forms.other(List.of(value(operand)));
    }
    Tree tree = Syntax.withoutParentheses(operand).getLeaf();
    Object literal = tree instanceof LiteralTree ? ((LiteralTree) tree).getValue() : null;
    if (literal instanceof Double || literal instanceof Float) {
      return Forms.constant(-Double.parseDouble(literal.toString()));
    }
    return literal instanceof Number
        ? Forms.constant(-((Number) literal).longValue())
        : Forms.operation("-", List.of(value(operand)));
  }

  /** The operands of "a && b && c", or of joined strings, which may be too many to nest. */
  private List<TreePath> chain(TreePath path) {
    BinaryTree binary = (BinaryTree) path.getLeaf();
    TreePath left = new TreePath(path, binary.getLeftOperand());
    boolean goesOn =
        left.getLeaf().getKind() == binary.getKind()
            && (logicOf(path) != null || unit.isA(unit.type(left), "java.lang.String"));
    List<TreePath> operands = goesOn ? chain(left) : new ArrayList<>(List.of(left));
    operands.add(new TreePath(path, binary.getRightOperand()));
    return operands;
  }

  private Object combine(TreePath operator, List<TreePath> operands) {
    String logic = logicOf(operator);
    List<Object> forms = new ArrayList<>();
    for (TreePath operand : operands) {
      forms.add(logic == null ? value(operand) : condition(operand));
    }
    String symbol = logic == null ? ARITHMETIC.get(operatorName(operator)) : logic;
    return symbol == null ? Forms.other(forms) : Forms.operation(symbol, forms);
  }

  /** Gives "and" or "or" for an operator on truth values, and otherwise null. */
  private String logicOf(TreePath operator) {
    return unit.primitiveKind(operator) == TypeKind.BOOLEAN
        ? LOGIC.get(operatorName(operator))
        : null;
  }

  private static String operatorName(TreePath operator) {
    return operator.getLeaf().getKind().name().replace("_ASSIGNMENT", "");
  }

  private Object call(TreePath path, List<? extends Tree> written) {
    Element method = unit.element(path);
    Element owner = method.getEnclosingElement();
    String name = method.getSimpleName().toString();
    if (name.equals("<init>")) {
      return Forms.call(owner.getSimpleName().toString(), null, values(path, written));
    } else if (method.getModifiers().contains(Modifier.STATIC)) {
      boolean isListing = LISTINGS.contains(owner + "." + name) && !isOneArray(path, written);
      List<Object> arguments = values(path, written);
      int line = unit.line(unit.start(path.getLeaf()));
      return isListing ? Forms.list(arguments, line) : Forms.call(name, null, arguments);
    }
    TreePath before = Syntax.receiverOf(path);
    Object receiver = before == null ? Names.impliedOwner(unit, path, method) : value(before);
    List<Object> arguments = values(path, written);
    if (Unit.isLibrary(method) && arguments.size() == 1 && LOOKUPS.contains(name)) {
      return Forms.index(receiver, arguments.get(0));
    } else if (Unit.isLibrary(method) && arguments.isEmpty() && name.matches("size|length")) {
      return Forms.length(receiver);
    } else if (arguments.isEmpty() && unit.isImplicitAccessor(method)) {
      return Forms.field(receiver, name);
    }
    return Forms.call(name, receiver, arguments);
  }

  private boolean isOneArray(TreePath call, List<? extends Tree> arguments) {
    return arguments.size() == 1
        && unit.type(new TreePath(call, arguments.get(0))).getKind() == TypeKind.ARRAY;
  }

  /** The values directly inside a tree of any kind, even one that is newer than this code. */
  private List<Object> partsOf(TreePath whole) {
    List<Object> parts = new ArrayList<>();
    TreeScanner<Void, TreePath> finder =
        new TreeScanner<>() {
          @Override
          public Void scan(Tree tree, TreePath parent) {
            if (tree == null || Syntax.isStatement(tree) || Syntax.isPattern(tree)) {
              return null;
            }
            TreePath path = new TreePath(parent, tree);
            if (!(tree instanceof ExpressionTree)) {
              tree.accept(this, path);
            } else if (unit.isWritten(tree) && !(unit.element(path) instanceof TypeElement)) {
              parts.add(value(path));
            }
            return null;
          }
        };
    whole.getLeaf().accept(finder, whole);
    parts.removeIf(Forms.UNKNOWN::equals);
    return parts;
  }
}
