import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Rebuilds a program's memory from its recording, and checks the format's rules on the way. When
 * the program's own method {@code show(value)} prints, the rebuilt value must read the same.
 */
final class Replay {
  final StringBuilder output = new StringBuilder();
  private final List<Object> objects = new ArrayList<>();
  private int statements;
  private int tests;
  private int depth;
  private String shown;
  private int shownFrom;

  Replay(List<String> lines) {
    Check.equal(
        "{\"mazestep\":\"recording\",\"version\":2,\"language\":\"java\"}",
        lines.get(0),
        "the header");
    for (int i = 1; i < lines.size(); i++) {
      List<?> event = JsonReader.event(lines.get(i));
      boolean isEnding = List.of("end", "crash", "stop").contains(event.get(0));
      Check.equal(i == lines.size() - 1, isEnding, "whether the last event is " + event.get(0));
      checkReferences(event);
      apply(event);
    }
  }

  private void checkReferences(Object value) {
    if (value instanceof List) {
      ((List<?>) value).forEach(this::checkReferences);
    } else if (value instanceof Map) {
      Object id = ((Map<?, ?>) value).get("ref");
      Check.that(id == null || (int) id >= 1 && (int) id <= objects.size(), "a known object");
      ((Map<?, ?>) value).values().forEach(this::checkReferences);
    }
  }

  private void apply(List<?> event) {
    Object name = event.get(0);
    if (name.equals("call")) {
      depth++;
      if (event.get(1).equals("show")) {
        shown = render(((Map<?, ?>) event.get(4)).get("value"));
        shownFrom = output.length();
      }
    } else if (name.equals("return") || name.equals("unwind")) {
      Check.that(depth-- > 0, "a call to end");
      if (shown != null) {
        Check.equal(output.substring(shownFrom).strip(), shown, "the recorded value");
        shown = null;
      }
    } else if (name.equals("var")) {
      Check.that(depth > 0, "a running call");
    } else if (name.equals("statement")) {
      Check.equal(statements++, event.get(1), "a statement's number");
      Check.that(event.get(5) == null || (int) event.get(5) < (int) event.get(1), "a known parent");
      countTests(event.subList(7, 9));
    } else if (name.equals("at")) {
      Check.that((int) event.get(1) < statements, "a known statement");
    } else if (name.equals("test")) {
      Check.that((int) event.get(1) < tests, "a known test");
    } else if (name.equals("out")) {
      output.append(event.get(1));
    } else if (name.equals("new")) {
      objects.add(create(event.get(2), event.get(4)));
      Check.equal(objects.size(), event.get(1), "a new object's number");
    } else if (name.equals("put") || name.equals("drop") || name.equals("splice")) {
      change(objects.get((int) event.get(1) - 1), event);
    }
  }

  private void countTests(List<?> form) {
    if (form.size() == 5 && "test".equals(form.get(0))) {
      Check.equal(tests++, form.get(1), "a test's number");
    }
    for (Object part : form) {
      if (part instanceof List) {
        countTests((List<?>) part);
      }
    }
  }

  private static Object create(Object kind, Object content) {
    if (kind.equals("list") || kind.equals("object")) {
      return content;
    }
    Map<Object, Object> members = new HashMap<>();
    for (Object member : (List<?>) content) {
      if (kind.equals("set")) {
        members.put(member, "true");
      } else {
        members.put(((List<?>) member).get(0), ((List<?>) member).get(1));
      }
    }
    return members;
  }

  @SuppressWarnings("unchecked")
  private static void change(Object object, List<?> event) {
    if (event.get(0).equals("drop")) {
      Check.that(((Map<?, ?>) object).keySet().remove(event.get(2)), "a held key in " + event);
    } else if (object instanceof Map) {
      ((Map<Object, Object>) object).put(event.get(2), event.get(3));
    } else {
      List<Object> list = (List<Object>) object;
      int index = (int) event.get(2);
      if (event.get(0).equals("splice")) {
        list.subList(index, index + (int) event.get(3)).clear();
        list.addAll(index, (List<?>) event.get(4));
      } else if (index >= 0 && index < list.size()) {
        list.set(index, event.get(3));
      }
    }
  }

  /** As Java prints a list, or a sorted map. A set is a map to "true". */
  private String render(Object value) {
    if (value instanceof List) {
      return ((List<?>) value)
          .stream().map(this::render).collect(Collectors.joining(", ", "[", "]"));
    } else if (!(value instanceof Map)) {
      return String.valueOf(value);
    }
    Map<?, ?> map = (Map<?, ?>) value;
    if (map.containsKey("ref")) {
      return render(objects.get((int) map.get("ref") - 1));
    }
    return map.entrySet().stream()
        .map(entry -> render(entry.getKey()) + "=" + render(entry.getValue()))
        .sorted()
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
