package mazestep.recorder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeMirror;

/** Plans the probes at the start and the end of each method, lambda and initializer block. */
final class CallProbes implements Consumer<TreePath> {
  private static final String EPILOGUE =
      " catch (java.lang.Throwable mazestep$thrown) {"
          + Unit.PROBE
          + "fail(); throw mazestep$thrown; } finally {"
          + Unit.PROBE
          + "leave(); }}";

  private final Unit unit;
  private final Detail detail;

  CallProbes(Unit unit, Detail detail) {
    this.unit = unit;
    this.detail = detail;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodTree && ((MethodTree) tree).getBody() != null) {
      planMethod(path, (MethodTree) tree);
    } else if (tree instanceof LambdaExpressionTree) {
      planLambda(path, (LambdaExpressionTree) tree);
    } else if (tree instanceof BlockTree && path.getParentPath().getLeaf() instanceof ClassTree) {
      String enter = enter("<initializer>", unit.start(tree), List.of());
      unit.surround(tree, "{" + enter + "try", EPILOGUE);
    } else if (tree instanceof ReturnTree && ((ReturnTree) tree).getExpression() != null) {
      TreePath function = path;
      while (!(function.getLeaf() instanceof MethodTree
          || function.getLeaf() instanceof LambdaExpressionTree)) {
        function = function.getParentPath();
      }
      planResult(function, ((ReturnTree) tree).getExpression());
    } else if (tree instanceof MethodInvocationTree) {
      planExit(path, (MethodInvocationTree) tree);
    } else if (tree instanceof NewClassTree) {
      List<? extends ExpressionTree> arguments = ((NewClassTree) tree).getArguments();
      if (arguments.size() >= 4
          && ((NewClassTree) tree).getIdentifier().toString().equals("Thread")
          && unit.isA(unit.type(path), "java.lang.Thread")) {
        unit.surround(arguments.get(3), Unit.PROBE + "stackSize(", ")");
      }
    }
  }

  /** Whether this statement is "this(...)" or "super(...)". */
  static boolean isConstructorCall(Tree statement) {
    if (!(statement instanceof ExpressionStatementTree)) {
      return false;
    }
    Tree expression = ((ExpressionStatementTree) statement).getExpression();
    if (!(expression instanceof MethodInvocationTree)) {
      return false;
    }
    Tree callee = ((MethodInvocationTree) expression).getMethodSelect();
    CharSequence name =
        callee instanceof MemberSelectTree
            ? ((MemberSelectTree) callee).getIdentifier()
            : callee.toString();
    return "this".contentEquals(name) || "super".contentEquals(name);
  }

  private void planMethod(TreePath path, MethodTree method) {
    Element element = unit.element(path);
    Element owner = element.getEnclosingElement();
    boolean isConstructor = element.getKind() == ElementKind.CONSTRUCTOR;
    // A record's fields are set only after its constructor's body.
    boolean isUnfilled = isConstructor && owner.getKind().name().equals("RECORD");
    List<String> parameters = names(method.getParameters());
    if (!element.getModifiers().contains(Modifier.STATIC) && !isUnfilled) {
      parameters.add(0, "this");
    }
    String name = (isConstructor ? owner : element).getSimpleName().toString();
    String enter = enter(name, namePosition(method, name), parameters);
    if (isConstructor && !isUnfilled) {
      enter += Unit.PROBE + "initialized(this);";
    }
    for (StatementTree statement : method.getBody().getStatements()) {
      if (isConstructor && unit.isWritten(statement) && isConstructorCall(statement)) {
        unit.surround(statement, "", enter + "try {");
        unit.surround(method.getBody(), "", EPILOGUE);
        return;
      }
    }
    unit.surround(method.getBody(), "{" + enter + "try", EPILOGUE);
  }

  /** Where the name is, which may be lines below an annotation. */
  private int namePosition(MethodTree method, String name) {
    int from = Math.max(unit.start(method), unit.end(method.getModifiers()));
    return Math.min(Math.max(from, unit.text.indexOf(name, from)), unit.start(method.getBody()));
  }

  private void planLambda(TreePath path, LambdaExpressionTree lambda) {
    Tree body = lambda.getBody();
    String prologue =
        "{" + enter("<lambda>", unit.start(lambda), names(lambda.getParameters())) + "try";
    if (body instanceof BlockTree) {
      unit.surround(body, prologue, EPILOGUE);
    } else if (detail == Detail.EVERYTHING) {
      unit.surround(
          body,
          prologue + "{" + Unit.PROBE + "line(" + unit.place(unit.start(body)) + ");",
          ";}" + EPILOGUE);
      if (!unit.isVoidLambda(path)) {
        unit.surround(body, "return ", "");
        planResult(path, body);
      }
    }
  }

  private void planResult(TreePath function, Tree value) {
    TypeMirror type = unit.returnType(function);
    // Only a bare constant narrows to these by itself.
    boolean mayNarrow =
        value.getKind() == Tree.Kind.INT_LITERAL
            && !type.getKind().isPrimitive()
            && (unit.isA(type, "java.lang.Byte")
                || unit.isA(type, "java.lang.Short")
                || unit.isA(type, "java.lang.Character"));
    boolean isSafe = detail == Detail.EVERYTHING || type.getKind().isPrimitive();
    if (isSafe && !mayNarrow && !Unit.isFunction(value)) {
      unit.passAs(type, value, "result");
    }
  }

  private void planExit(TreePath path, MethodInvocationTree call) {
    Element method = unit.element(path);
    String name = method == null ? "" : method.getSimpleName().toString();
    if (name.equals("exit") || name.equals("halt")) {
      String owner = method.getEnclosingElement().toString();
      if (owner.equals("java.lang.System") || owner.equals("java.lang.Runtime")) {
        unit.surround(call.getArguments().get(0), Unit.PROBE + name + "(", ")");
      }
    }
  }

  private String enter(String name, int position, List<String> parameters) {
    StringBuilder arguments = new StringBuilder();
    for (String parameter : parameters) {
      arguments.append(", ").append(Unit.quote(parameter)).append(", ").append(parameter);
    }
    return Unit.PROBE
        + "enter("
        + Unit.quote(name)
        + ", "
        + unit.place(position)
        + arguments
        + ");";
  }

  private static List<String> names(List<? extends VariableTree> variables) {
    List<String> names = new ArrayList<>();
    for (VariableTree variable : variables) {
      if (variable.getName().length() > 0) {
        names.add(variable.getName().toString());
      }
    }
    return names;
  }
}
