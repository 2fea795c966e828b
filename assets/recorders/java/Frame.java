package mazestep.recorder;

import java.util.LinkedHashMap;
import java.util.Map;

/** A call of one of the program's functions. */
final class Frame {
  /** How a call ends. */
  enum Outcome {
    NO_VALUE,
    VALUE,
    EXCEPTION
  }

  final Frame caller;
  final int depth;
  final int heldBefore;
  private final String name;
  private final int file;
  private final int line;
  private final Object[] parameters;

  Outcome outcome = Outcome.NO_VALUE;
  Object result;
  int lastLine;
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
