package mazestep.recorder;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One of the program's statements, as a recording describes it. */
final class Statement {
  final int id;
  final int file;
  final int line;
  final List<Object> targets = new ArrayList<>();

  /** The static constants that this declares, by name. */
  final Map<String, Object> constants = new LinkedHashMap<>();

  private final Integer parentId;
  private final int arm;

  String kind = "other";
  Object value;

  Statement(int id, int file, int line, Statement parent, int arm) {
    this.id = id;
    this.file = file;
    this.line = line;
    this.arm = arm;
    parentId = parent == null ? null : parent.id;
  }

  void describe() {
    Events.emit("statement", id, file, line, kind, parentId, arm, targets, value);
  }

  /** The compiler copies a constant to where it is used, so its declaration may never run. */
  void reportConstants() {
    if (!constants.isEmpty()) {
      Events.at(id);
    }
    for (Map.Entry<String, Object> constant : constants.entrySet()) {
      Events.emit("global", constant.getKey(), Heap.token(constant.getValue()));
    }
  }
}
