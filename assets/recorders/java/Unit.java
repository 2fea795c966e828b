package mazestep.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** An analyzed source file, and the text that is to go round its trees. No line break is added. */
final class Unit {
  static final String PROBE = "mazestep.recorder.Probe.";

  final CompilationUnitTree root;
  final String text;
  final Types types;
  final Elements elements;
  final int file;
  private final Trees trees;
  private final Map<Tree, String> openings = new IdentityHashMap<>();
  private final Map<Tree, String> closings = new IdentityHashMap<>();

  Unit(JavacTask task, CompilationUnitTree root, int file, String text) {
    this.root = root;
    this.file = file;
    this.text = text;
    trees = Trees.instance(task);
    types = task.getTypes();
    elements = task.getElements();
  }

  /** Puts text round a tree, inside whatever has been put round it before. */
  void surround(Tree tree, String opening, String closing) {
    openings.put(tree, opening(tree).concat(opening));
    closings.put(tree, closing.concat(closing(tree)));
  }

  /** Passes an expression through a probe that returns its first argument, and keeps its type. */
  void pass(TreePath path, String probe, String... more) {
    Tree tree = path.getLeaf();
    TypeKind kind = type(path).getKind();
    Tree parent = path.getParentPath().getLeaf();
    if (kind.isPrimitive()
        && !(parent instanceof ExpressionStatementTree)
        && !isVoidLambda(path.getParentPath())) {
      surround(tree, "(" + cast(kind), ")");
    }
    surround(
        tree, PROBE + probe + "(", more.length == 0 ? ")" : ", " + String.join(", ", more) + ")");
  }

  /** As pass, for an expression that is about to be converted to the type given. */
  void passAs(TypeMirror target, Tree tree, String probe, String... more) {
    surround(
        tree, PROBE + probe + "(", more.length == 0 ? ")" : ", " + String.join(", ", more) + ")");
    if (target.getKind().isPrimitive()) {
      surround(tree, cast(target.getKind()) + "(", ")");
    }
  }

  /**
   * Has a dereferenced expression evaluated again as it was written, where that is harmless. A
   * NullPointerException describes where its null came from, and would otherwise name a probe. The
   * compiler drops the branch that cannot be taken, which leaves a comma operator.
   */
  void keepOrigin(Tree tree) {
    String written = written(tree);
    if (isRepeatable(tree) && !written.contains("\n")) {
      surround(tree, "(", " == null || true ? " + written + " : null)");
    }
  }

  private static boolean isRepeatable(Tree tree) {
    if (tree instanceof MemberSelectTree) {
      return isRepeatable(((MemberSelectTree) tree).getExpression());
    } else if (tree instanceof ArrayAccessTree) {
      ArrayAccessTree access = (ArrayAccessTree) tree;
      return isRepeatable(access.getExpression()) && isRepeatable(access.getIndex());
    } else if (tree instanceof BinaryTree) {
      BinaryTree binary = (BinaryTree) tree;
      return isRepeatable(binary.getLeftOperand()) && isRepeatable(binary.getRightOperand());
    }
    return tree instanceof IdentifierTree || tree instanceof LiteralTree;
  }

  String opening(Tree tree) {
    return openings.getOrDefault(tree, "");
  }

  String closing(Tree tree) {
    return closings.getOrDefault(tree, "");
  }

  int start(Tree tree) {
    int start = (int) trees.getSourcePositions().getStartPosition(root, tree);
    boolean isStaticBlock = tree instanceof BlockTree && ((BlockTree) tree).isStatic();
    return isStaticBlock ? text.indexOf('{', start) : start;
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(root, tree);
  }

  /** Whether a tree is in the text, unlike those that the compiler adds. */
  boolean isWritten(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree);
  }

  String written(Tree tree) {
    return isWritten(tree) ? text.substring(start(tree), end(tree)) : tree.toString();
  }

  int line(int position) {
    return (int) root.getLineMap().getLineNumber(position);
  }

  Element element(TreePath path) {
    return trees.getElement(path);
  }

  TypeMirror type(TreePath path) {
    TypeMirror type = trees.getTypeMirror(path);
    return type == null ? types.getNullType() : type;
  }

  boolean isA(TypeMirror type, String className) {
    TypeElement parent = elements.getTypeElement(className);
    return (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.TYPEVAR)
        && types.isSubtype(types.erasure(type), types.erasure(parent.asType()));
  }

  /** What a method or a lambda is declared to return. */
  TypeMirror returnType(TreePath function) {
    if (function.getLeaf() instanceof MethodTree) {
      return ((ExecutableElement) element(function)).getReturnType();
    }
    TypeElement target = (TypeElement) types.asElement(types.erasure(type(function)));
    for (ExecutableElement method : ElementFilter.methodsIn(elements.getAllMembers(target))) {
      if (method.getModifiers().contains(Modifier.ABSTRACT)
          && !method.getSimpleName().contentEquals("equals")) {
        return method.getReturnType();
      }
    }
    return types.getNullType();
  }

  boolean isVoidLambda(TreePath path) {
    return path.getLeaf() instanceof LambdaExpressionTree
        && returnType(path).getKind() == TypeKind.VOID;
  }

  /** The primitive that an expression is or unboxes to, and otherwise NONE. */
  TypeKind primitiveKind(TreePath path) {
    TypeMirror type = type(path);
    try {
      return type.getKind().isPrimitive() ? type.getKind() : types.unboxedType(type).getKind();
    } catch (IllegalArgumentException notBoxed) {
      return TypeKind.NONE;
    }
  }

  boolean isConstant(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof ParenthesizedTree) {
      return areConstant(path, ((ParenthesizedTree) tree).getExpression());
    } else if (tree instanceof TypeCastTree) {
      return areConstant(path, ((TypeCastTree) tree).getExpression());
    } else if (tree instanceof UnaryTree) {
      return areConstant(path, ((UnaryTree) tree).getExpression());
    } else if (tree instanceof BinaryTree) {
      BinaryTree binary = (BinaryTree) tree;
      return areConstant(path, binary.getRightOperand(), binary.getLeftOperand());
    } else if (tree instanceof ConditionalExpressionTree) {
      ConditionalExpressionTree choice = (ConditionalExpressionTree) tree;
      return areConstant(
          path, choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression());
    }
    Element element = element(path);
    return tree instanceof LiteralTree
        || element instanceof VariableElement
            && ((VariableElement) element).getConstantValue() != null;
  }

  private boolean areConstant(TreePath parent, Tree... children) {
    for (Tree child : children) {
      if (!isConstant(new TreePath(parent, child))) {
        return false;
      }
    }
    return true;
  }

  static boolean isStaticConstant(Element field) {
    return field.getModifiers().contains(Modifier.STATIC)
        && ((VariableElement) field).getConstantValue() != null;
  }

  boolean hasSource(Element element) {
    return trees.getTree(element) != null;
  }

  static boolean isLibrary(Element member) {
    return member.getEnclosingElement().toString().startsWith("java.");
  }

  static boolean isRecord(Element type) {
    return type.getKind().name().equals("RECORD");
  }

  /** Whether this is a method that the compiler gives a record for one of its fields. */
  boolean isImplicitAccessor(Element method) {
    Element owner = method.getEnclosingElement();
    if (isRecord(owner) && !hasSource(method)) {
      for (Element field : ElementFilter.fieldsIn(owner.getEnclosedElements())) {
        if (field.getSimpleName().equals(method.getSimpleName())) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether this is the class that Java 25 makes of a file's loose methods and fields. */
  boolean isImplicitClass(TreePath type) {
    // It has no braces of its own, so it ends nowhere, or where its last member does.
    List<? extends Tree> members = ((ClassTree) type.getLeaf()).getMembers();
    return type.getParentPath().getLeaf() == root
        && !members.isEmpty()
        && end(type.getLeaf()) <= end(members.get(members.size() - 1));
  }

  /** Whether a class declares or inherits this. */
  boolean isMember(Element member, Element type) {
    return member.getEnclosingElement() == type
        || elements.getAllMembers((TypeElement) type).contains(member);
  }

  static String quote(CharSequence name) {
    return "\"" + name + "\"";
  }

  static String cast(TypeKind primitive) {
    return "(" + primitive.name().toLowerCase(Locale.ROOT) + ") ";
  }
}
