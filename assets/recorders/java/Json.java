package mazestep.recorder;

import java.util.List;
import java.util.Map;

/** Writes tokens, which Heap#token makes of values, and lists and maps of them. */
final class Json {
  private Json() {}

  static void append(StringBuilder out, Object token) {
    if (token instanceof Integer) {
      out.append((int) (Integer) token);
    } else if (token instanceof String || token instanceof Character) {
      appendString(out, token.toString());
    } else if (token instanceof Tracked) {
      out.append("{\"ref\":").append(((Tracked) token).id).append('}');
    } else if (token instanceof List) {
      String separator = "";
      out.append('[');
      for (Object element : (List<?>) token) {
        append(out.append(separator), element);
        separator = ",";
      }
      out.append(']');
    } else if (token instanceof Map) {
      String separator = "";
      out.append('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) token).entrySet()) {
        append(out.append(separator), entry.getKey());
        append(out.append(':'), entry.getValue());
        separator = ",";
      }
      out.append('}');
    } else {
      out.append(token);
    }
  }

  /** Half a surrogate pair is left for the encoder, which writes a question mark. */
  private static void appendString(StringBuilder out, String text) {
    out.append('"');
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next == '"' || next == '\\') {
        out.append('\\').append(next);
      } else if (next == '\n') {
        out.append("\\n");
      } else if (next < ' ') {
        out.append(next < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(next));
      } else {
        out.append(next);
      }
    }
    out.append('"');
  }
}
