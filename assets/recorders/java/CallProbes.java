package mazestep.recorder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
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
  private final Outline outline;
  private final Detail detail;

  CallProbes(Unit unit, Outline outline, Detail detail) {
    this.unit = unit;
    this.outline = outline;
    this.detail = detail;
  }

  @Override
  public void accept(TreePath path) {
    Tree tree = path.getLeaf();
    Heading heading = Heading.of(unit, path);
    if (heading != null) {
      String enter = Unit.PROBE + "enter(" + heading.arguments(unit) + ");";
      if (tree instanceof MethodTree) {
        planMethod(((MethodTree) tree).getBody(), heading, enter);
      } else if (tree instanceof LambdaExpressionTree) {
        planLambda(path, ((LambdaExpressionTree) tree).getBody(), enter);
      } else {
        unit.surround(tree, "{" + enter + "try", EPILOGUE);
      }
    } else if (tree instanceof ReturnTree && ((ReturnTree) tree).getExpression() != null) {
      TreePath function = path;
      while (!(function.getLeaf() instanceof MethodTree
          || function.getLeaf() instanceof LambdaExpressionTree)) {
        function = function.getParentPath();
      }
      planResult(function, ((ReturnTree) tree).getExpression());
    } else if (tree instanceof MethodInvocationTree) {
      planExit(path, (MethodInvocationTree) tree);
      planStackSize(path, ((MethodInvocationTree) tree).getArguments());
    } else if (tree instanceof NewClassTree) {
      planStackSize(path, ((NewClassTree) tree).getArguments());
    }
  }

  private void planStackSize(TreePath call, List<? extends Tree> arguments) {
    Element callee = unit.element(call);
    TypeElement owner = (TypeElement) callee.getEnclosingElement();
    boolean isAnonymous = owner.getNestingKind() == NestingKind.ANONYMOUS;
    String type = (isAnonymous ? owner.getSuperclass() : owner).toString();
    String name = callee.getSimpleName().toString();
    if (type.equals("java.lang.Thread") && name.equals("<init>") && arguments.size() >= 4) {
      unit.surround(arguments.get(3), Unit.PROBE + "stackSize(", ")");
    } else if (type.startsWith("java.lang.Thread.Builder") && name.equals("stackSize")) {
      unit.surround(arguments.get(0), Unit.PROBE + "stackSize(", ")");
    }
  }

  private void planMethod(BlockTree body, Heading heading, String enter) {
    List<? extends StatementTree> statements = body.getStatements();
    for (StatementTree statement : statements) {
      if (unit.isWritten(statement) && Syntax.isConstructorCall(statement)) {
        String close = "";
        if (statement != statements.get(0)) {
          // No "try" may hold "super(...)", so Java 25's statements before it are a call apart.
          heading.parameters.remove("this");
          String open = Unit.PROBE + "open(" + heading.arguments(unit) + ");";
          unit.surround(statements.get(0), open, "");
          close = Unit.PROBE + "close();";
        }
        unit.surround(statement, close, enter + "try {");
        unit.surround(body, "", EPILOGUE);
        return;
      }
    }
    unit.surround(body, "{" + enter + "try", EPILOGUE);
  }

  private void planLambda(TreePath path, Tree body, String enter) {
    if (body instanceof BlockTree) {
      unit.surround(body, "{" + enter + "try", EPILOGUE);
    } else if (detail == Detail.EVERYTHING) {
      unit.surround(body, "{" + enter + "try {" + outline.at(body) + ";", ";}" + EPILOGUE);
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
    if (isSafe && !mayNarrow && !Syntax.isFunction(value)) {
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
}
