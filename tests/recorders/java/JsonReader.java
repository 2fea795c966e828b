import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one event strictly enough to catch a recorder that writes bad JSON. */
final class JsonReader {
  private static final Pattern SCALAR =
      Pattern.compile("null|true|false|-?\\d+(\\.\\d+)?(E-?\\d+)?");

  private final String text;
  private int at;

  private JsonReader(String text) {
    this.text = text;
  }

  static List<?> event(String line) {
    JsonReader reader = new JsonReader(line);
    Object event = reader.value();
    Check.equal(line.length(), reader.at, "the length of " + line);
    return (List<?>) event;
  }

  private Object value() {
    if (take('"')) {
      return string();
    } else if (take('[')) {
      List<Object> list = new ArrayList<>();
      while (hasMore(']', list.isEmpty())) {
        list.add(value());
      }
      return list;
    } else if (take('{')) {
      Map<Object, Object> map = new LinkedHashMap<>();
      while (hasMore('}', map.isEmpty())) {
        Object key = value();
        Check.that(key instanceof String && take(':'), "a key in " + text);
        map.put(key, value());
      }
      return map;
    }
    Matcher scalar = SCALAR.matcher(text).region(at, text.length());
    Check.that(scalar.lookingAt(), "a value in " + text);
    at = scalar.end();
    if (scalar.group().equals("null")) {
      return null;
    }
    return scalar.group().matches("-?\\d{1,9}") ? Integer.valueOf(scalar.group()) : scalar.group();
  }

  private boolean hasMore(char closer, boolean isFirst) {
    if (take(closer)) {
      return false;
    }
    Check.that(isFirst || take(','), "a comma");
    return true;
  }

  private String string() {
    StringBuilder string = new StringBuilder();
    while (!take('"')) {
      Check.that(text.charAt(at) >= ' ', "no raw control character");
      if (!take('\\')) {
        string.append(text.charAt(at++));
      } else if (take('u')) {
        string.append((char) Integer.parseInt(text, at, at + 4, 16));
        at += 4;
      } else {
        string.append("\"\\\n".charAt("\"\\n".indexOf(text.charAt(at++))));
      }
    }
    return string.toString();
  }

  private boolean take(char expected) {
    boolean isNext = text.charAt(at) == expected;
    at += isNext ? 1 : 0;
    return isNext;
  }
}
