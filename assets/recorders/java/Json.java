package mazestep.recorder;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Writes tokens, which Heap#token makes of values, and lists and maps of them. It writes UTF-8
 * directly, since making a string of each event would take most of a recording's time.
 */
final class Json {
  private static final int MAX_DIGITS = 10;
  private static final byte[] TRUE = utf8("true");
  private static final byte[] FALSE = utf8("false");
  private static final byte[] REF = utf8("{\"ref\":");

  private byte[] bytes = new byte[64];
  private int length;

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  int length() {
    return length;
  }

  void truncate(int newLength) {
    length = newLength;
  }

  void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  @Override
  public String toString() {
    return new String(bytes, 0, length, StandardCharsets.UTF_8);
  }

  Json mark(char punctuation) {
    reserve(1);
    bytes[length++] = (byte) punctuation;
    return this;
  }

  /** Adds bytes that are JSON already. */
  Json raw(byte[] json) {
    reserve(json.length);
    System.arraycopy(json, 0, bytes, length, json.length);
    length += json.length;
    return this;
  }

  Json truth(boolean value) {
    return raw(value ? TRUE : FALSE);
  }

  /** Adds text that is ASCII, and needs no escapes. */
  Json ascii(String text) {
    reserve(text.length());
    for (int i = 0; i < text.length(); i++) {
      bytes[length++] = (byte) text.charAt(i);
    }
    return this;
  }

  Json token(Object token) {
    if (token instanceof Integer) {
      number((Integer) token);
    } else if (token instanceof Tracked) {
      raw(REF).number(((Tracked) token).id).mark('}');
    } else if (token instanceof Boolean) {
      truth((Boolean) token);
    } else if (token instanceof String || token instanceof Character) {
      string(token.toString());
    } else if (token instanceof Map) {
      String separator = "";
      mark('{');
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) token).entrySet()) {
        ascii(separator).token(entry.getKey()).mark(':').token(entry.getValue());
        separator = ",";
      }
      mark('}');
    } else if (token instanceof List) {
      String separator = "";
      mark('[');
      for (Object element : (List<?>) token) {
        ascii(separator).token(element);
        separator = ",";
      }
      mark(']');
    } else {
      ascii(String.valueOf(token));
    }
    return this;
  }

  Json number(int value) {
    if (value < 0) {
      return ascii(Integer.toString(value));
    } else if (value < 10) {
      return mark((char) ('0' + value));
    }
    reserve(MAX_DIGITS);
    int end = length + 1;
    for (long power = 10; power <= value; power *= 10) {
      end++;
    }
    for (int at = end - 1, rest = value; at >= length; at--) {
      // A division by ten, which the quick JIT compiler would not turn into a multiplication.
      int tenth = (int) (rest * 0xCCCCCCCDL >>> 35);
      bytes[at] = (byte) ('0' + rest - tenth * 10);
      rest = tenth;
    }
    length = end;
    return this;
  }

  /** Half a surrogate pair becomes a question mark. */
  Json string(String text) {
    mark('"');
    for (byte next : utf8(text)) {
      if (next == '"' || next == '\\') {
        mark('\\').mark((char) next);
      } else if (next == '\n') {
        ascii("\\n");
      } else if (next >= 0 && next < ' ') {
        ascii(next < 16 ? "\\u000" : "\\u00").ascii(Integer.toHexString(next));
      } else {
        mark((char) next);
      }
    }
    return mark('"');
  }

  /** Kept short, so that the quick JIT compiler inlines it. */
  private void reserve(int more) {
    if (length + more > bytes.length) {
      grow(more);
    }
  }

  private void grow(int more) {
    bytes = Arrays.copyOf(bytes, 2 * (length + more));
  }
}
