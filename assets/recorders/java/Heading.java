package mazestep.recorder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** The name, the place and the parameters that a function has in a recording. */
final class Heading {
  final String name;
  final int position;
  final List<String> parameters = new ArrayList<>();

  private Heading(
      String name, int position, boolean hasReceiver, List<? extends VariableTree> declared) {
    this.name = name;
    this.position = position;
    if (hasReceiver) {
      parameters.add("this");
    }
    for (VariableTree parameter : declared) {
      if (parameter.getName().length() > 0) {
        parameters.add(parameter.getName().toString());
      }
    }
  }

  /** The heading of a method with a body, a lambda or an initializer block, or else null. */
  static Heading of(Unit unit, TreePath path) {
    Tree tree = path.getLeaf();
    if (tree instanceof MethodTree && ((MethodTree) tree).getBody() != null) {
      return ofMethod(unit, unit.element(path), (MethodTree) tree);
    } else if (tree instanceof LambdaExpressionTree) {
      return new Heading(
          "<lambda>", unit.start(tree), false, ((LambdaExpressionTree) tree).getParameters());
    } else if (tree instanceof BlockTree && path.getParentPath().getLeaf() instanceof ClassTree) {
      return ofInitializer(unit.start(tree), ((BlockTree) tree).isStatic());
    }
    return null;
  }

  static Heading ofInitializer(int position, boolean isStatic) {
    return new Heading("<initializer>", position, !isStatic, List.of());
  }

  /** As the arguments of Probe.enter. */
  String arguments(Unit unit) {
    StringBuilder arguments = new StringBuilder(Unit.quote(name));
    arguments.append(", ").append(unit.file).append(", ").append(unit.line(position));
    for (String parameter : parameters) {
      arguments.append(", ").append(Unit.quote(parameter)).append(", ").append(parameter);
    }
    return arguments.toString();
  }

  private static Heading ofMethod(Unit unit, Element element, MethodTree method) {
    Element owner = element.getEnclosingElement();
    boolean isConstructor = element.getKind() == ElementKind.CONSTRUCTOR;
    // A record's fields are set only after its constructor's body.
    boolean isUnfilled = isConstructor && Unit.isRecord(owner);
    boolean hasReceiver = !element.getModifiers().contains(Modifier.STATIC) && !isUnfilled;
    String name = (isConstructor ? owner : element).getSimpleName().toString();
    // The name may be lines below an annotation.
    int from = Math.max(unit.start(method), unit.end(method.getModifiers()));
    int position =
        Math.min(Math.max(from, unit.text.indexOf(name, from)), unit.start(method.getBody()));
    return new Heading(name, position, hasReceiver, method.getParameters());
  }
}
