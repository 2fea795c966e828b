package mazestep.recorder;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The numbers and names on which a program's description and its probes agree. */
final class Outline {
  final List<Statement> statements = new ArrayList<>();
  final Map<Tree, Integer> statementIds = new IdentityHashMap<>();
  final Map<Tree, Integer> testIds = new IdentityHashMap<>();
  final GlobalNames globals = new GlobalNames();

  /** A note for each file that has fewer probes than usual. */
  final Map<Integer, String> lacks = new TreeMap<>();

  /** Lets the compiler's memory go before the program runs. */
  void forgetTrees() {
    statementIds.clear();
    testIds.clear();
    globals.clear();
  }

  void report() {
    for (Statement statement : statements) {
      statement.describe();
    }
    for (String lack : lacks.values()) {
      Events.note(lack);
    }
    for (Statement statement : statements) {
      statement.reportConstants();
    }
  }

  /** The call that reports the beginning of a statement. */
  String at(Tree statement) {
    return Unit.PROBE + "at(" + statementIds.get(statement) + ")";
  }
}
