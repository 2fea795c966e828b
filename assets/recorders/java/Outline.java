package mazestep.recorder;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The numbers and names on which a program's description and its probes agree. */
final class Outline {
  final List<Statement> statements = new ArrayList<>();
  final Map<Tree, Integer> statementIds = new IdentityHashMap<>();
  final Map<Tree, Integer> testIds = new IdentityHashMap<>();
  final GlobalNames globals = new GlobalNames();

  /** The call that reports the beginning of a statement. */
  String at(Tree statement) {
    return Unit.PROBE + "at(" + statementIds.get(statement) + ")";
  }
}
