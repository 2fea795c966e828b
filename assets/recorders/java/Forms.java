package mazestep.recorder;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Makes the expressions of the recording format, as lists that Json writes. */
final class Forms {
  static final Object THIS = local("this");
  static final Object UNKNOWN = other(List.of());

  private Forms() {}

  static Object constant(Object value) {
    boolean isOpaque = Heap.token(value) instanceof Map;
    return isOpaque ? UNKNOWN : Arrays.asList("const", value);
  }

  static Object local(String name) {
    return List.of("local", name);
  }

  static Object global(String name) {
    return List.of("global", name);
  }

  static Object field(Object owner, String name) {
    return List.of("field", owner, name);
  }

  static Object index(Object container, Object key) {
    return List.of("index", container, key);
  }

  static Object length(Object container) {
    return List.of("length", container);
  }

  static Object list(List<Object> items, int line) {
    return List.of("list", items, line);
  }

  static Object call(String name, Object receiver, List<Object> arguments) {
    return Arrays.asList("call", name, receiver, arguments);
  }

  static Object operation(String symbol, List<Object> operands) {
    return List.of("op", symbol, operands);
  }

  static Object test(int id, int line, String text, Object expression) {
    return List.of("test", id, line, text, expression);
  }

  static Object other(List<Object> parts) {
    return List.of("other", parts);
  }
}
