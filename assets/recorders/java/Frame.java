package mazestep.recorder;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A call of one of the program's functions. */
final class Frame {
  /** How a call ends. */
  enum Outcome {
    NO_VALUE,
    VALUE,
    EXCEPTION
  }

  static final int NO_STATEMENT = -1;

  final Frame caller;
  final int depth;
  final int heldBefore;
  private final String name;
  private final int file;
  private final int line;
  private final Object[] parameters;

  Outcome outcome = Outcome.NO_VALUE;
  Object result;

  /** The running statement, or NO_STATEMENT. */
  int statement = NO_STATEMENT;

  /** The operands of the comparisons that are under way. */
  final List<Object> operands = new ArrayList<>();

  /** Whether no "finally" ends this call, so that an exception leaves it behind. */
  boolean isUnguarded;

  boolean mutesCallbacks;
  boolean isShown;
  boolean isOver;

  Frame(Frame caller, int heldBefore, String name, int file, int line, Object[] parameters) {
    this.caller = caller;
    this.heldBefore = heldBefore;
    this.name = name;
    this.file = file;
    this.line = line;
    this.parameters = parameters;
    depth = caller == null ? 0 : caller.depth + 1;
  }

  void reportCall() {
    Map<Object, Object> tokens = new LinkedHashMap<>();
    for (int i = 0; i < parameters.length; i += 2) {
      tokens.put(parameters[i], Heap.token(parameters[i + 1]));
    }
    Events.emit("call", name, file, line, tokens);
  }

  void reportEnd() {
    if (outcome == Outcome.VALUE) {
      Events.emit("return", Heap.token(result));
    } else {
      Events.emit(outcome == Outcome.EXCEPTION ? "unwind" : "return");
    }
  }
}
