package mazestep.recorder;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gives objects their numbers, and reports each when it is first seen. */
final class Heap {
  private static final int MAX_STRING = 1 << 14;
  private static final int MAX_ELEMENTS = 1 << 22;

  /** An event holds so many elements that it stays within the format's limit. */
  private static final int MAX_EVENT_BYTES = 8 << 20;

  /** How far references are followed by recursion, before the rest waits in a queue. */
  private static final int MAX_NESTING = 32;

  private static final WeakIdentityMap<Tracked> TRACKED = new WeakIdentityMap<>(Tracked::forget);
  private static final Deque<Object> UNANNOUNCED = new ArrayDeque<>();

  /** The puts that close cycles, as an object, a key and a value. */
  private static final Deque<Object[]> LATE_PUTS = new ArrayDeque<>();

  private static int count;

  private Heap() {}

  /** A value as the recording has it: a scalar, a tuple, a Tracked or an opaque's map. */
  static Object token(Object value) {
    // The commonest of values is spared the deeper search.
    return value instanceof Integer ? value : announcedToken(value);
  }

  private static Object token(Object value, int nesting) {
    if (value == null
        || value instanceof Integer
        || value instanceof Character
        || value instanceof Boolean
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte) {
      return value;
    } else if (value instanceof String) {
      return ((String) value).length() <= MAX_STRING ? value : tooLarge("String");
    } else if (value instanceof Double || value instanceof Float) {
      return Double.isFinite(((Number) value).doubleValue()) ? value : opaque(value.toString());
    } else if (value instanceof Enum) {
      return ((Enum<?>) value).name();
    }
    Shape shape = Shape.of(value);
    if (shape == Shape.OPAQUE) {
      return opaque(value.getClass().isSynthetic() ? "lambda" : Shape.typeName(value));
    } else if (shape == Shape.SEQUENCE && isTuple(value)) {
      return value;
    }
    Tracked tracked = TRACKED.get(value);
    if (tracked == null) {
      if (shape == Shape.ARRAY && shape.size(value) > MAX_ELEMENTS) {
        return tooLarge(Shape.typeName(value));
      }
      tracked = new Tracked(shape);
      TRACKED.put(value, tracked);
      if (nesting < MAX_NESTING) {
        announce(value, tracked, nesting + 1);
      } else {
        UNANNOUNCED.add(value);
      }
    }
    return tracked;
  }

  /** The record of an object, or null if it is not looked into. */
  static Tracked track(Object object) {
    Object token = token(object);
    return token instanceof Tracked ? (Tracked) token : null;
  }

  /** The record of an object, or null if it has not been seen. */
  static Tracked known(Object object) {
    return TRACKED.get(object);
  }

  static List<Object> tokens(Object[] values, int from, int to) {
    List<Object> tokens = new ArrayList<>(to - from);
    for (int i = from; i < to; i++) {
      tokens.add(token(values[i]));
    }
    return tokens;
  }

  static void reportRead(Object target, Object key) {
    Object token = token(target);
    if (token instanceof Tracked) {
      Events.get(((Tracked) token).id, token(key));
    } else if (token instanceof String) {
      Events.emit("get", token, token(key));
    }
  }

  static void reportElements(Object list, int from, int to) {
    Tracked tracked = track(list);
    for (int i = from; tracked != null && i < Math.min(to, tracked.size); i++) {
      Events.emit("put", tracked.id, i, token(tracked.shape.element(list, i)));
    }
  }

  /** Reports the field that was written, if one is named, and any other that has changed. */
  static void reportFields(Object object, String written) {
    Tracked tracked = track(object);
    if (tracked != null && (tracked.shape == Shape.OBJECT || tracked.shape == Shape.ENTRY)) {
      Object[] values = tracked.shape.contents(object);
      for (int i = 0; i < values.length; i++) {
        Object token = token(values[i]);
        String name = tracked.shape.fieldName(object, i);
        if (!Objects.equals(tracked.tokens.set(i, token), token) || name.equals(written)) {
          Events.emit("put", tracked.id, name, token);
        }
      }
    }
  }

  static void reportSplice(Tracked list, int index, int removed, List<Object> added) {
    list.size += added.size() - removed;
    int done = 0;
    for (int leaving = removed; leaving > 0 || done < added.size(); leaving = 0) {
      List<Object> part = fitting(added.subList(done, added.size()));
      Events.emit("splice", list.id, index + done, leaving, part);
      done += part.size();
    }
  }

  /** The token, once all that it refers to has been reported. */
  private static Object announcedToken(Object value) {
    Object token = token(value, 0);
    while (!UNANNOUNCED.isEmpty()) {
      Object object = UNANNOUNCED.remove();
      announce(object, TRACKED.get(object), 0);
    }
    while (!LATE_PUTS.isEmpty()) {
      Object[] put = LATE_PUTS.remove();
      Events.emit("put", ((Tracked) put[0]).id, put[1], put[2]);
    }
    return token;
  }

  private static void announce(Object object, Tracked tracked, int nesting) {
    List<Object> tokens = new ArrayList<>();
    for (Object value : contentsOrNothing(object, tracked.shape)) {
      tokens.add(token(value, nesting));
    }
    if (tracked.shape == Shape.SET || tracked.shape == Shape.MAP) {
      announceMembers(object, tracked, tokens);
      return;
    }
    boolean hasFields = tracked.shape == Shape.OBJECT || tracked.shape == Shape.ENTRY;
    tracked.tokens = hasFields || tracked.shape == Shape.HEAP ? new ArrayList<>(tokens) : null;
    Map<Object, Object> fields = new LinkedHashMap<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (isUnannounced(tokens.get(i))) {
        LATE_PUTS.add(
            new Object[] {
              tracked, hasFields ? tracked.shape.fieldName(object, i) : i, tokens.set(i, null)
            });
      }
      if (hasFields) {
        fields.put(tracked.shape.fieldName(object, i), tokens.get(i));
      }
    }
    List<Object> first = hasFields ? tokens : fitting(tokens);
    emitNew(object, tracked, hasFields ? fields : first);
    tracked.size = first.size();
    reportSplice(tracked, first.size(), 0, tokens.subList(first.size(), tokens.size()));
  }

  private static void announceMembers(Object object, Tracked tracked, List<Object> tokens) {
    tracked.members = new Members(tracked);
    boolean isMap = tracked.shape == Shape.MAP;
    int room = fitting(tokens).size();
    List<Object> content = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i += isMap ? 2 : 1) {
      Object key = tokens.get(i);
      Object value = isMap ? tokens.get(i + 1) : Boolean.TRUE;
      tracked.members.remember(key, value);
      if (i >= room || isUnannounced(key) || isUnannounced(value)) {
        LATE_PUTS.add(new Object[] {tracked, key, value});
      } else {
        content.add(isMap ? Arrays.asList(key, value) : key);
      }
    }
    emitNew(object, tracked, content);
  }

  private static void emitNew(Object object, Tracked tracked, Object content) {
    Events.emit("new", count + 1, tracked.shape.kind, Shape.typeName(object), content);
    tracked.id = ++count;
  }

  private static Object[] contentsOrNothing(Object object, Shape shape) {
    try {
      return shape.contents(object);
    } catch (RuntimeException unreadable) {
      // A stale sublist, or a collection that another thread is changing.
      return new Object[0];
    }
  }

  /** As many of the first tokens as one event holds. */
  private static List<Object> fitting(List<Object> tokens) {
    int fit = 0;
    for (long bytes = 0; fit < tokens.size() && bytes < MAX_EVENT_BYTES; fit++) {
      bytes +=
          40 + (tokens.get(fit) instanceof String ? 6 * ((String) tokens.get(fit)).length() : 0);
    }
    return tokens.subList(0, fit);
  }

  private static boolean isUnannounced(Object token) {
    return token instanceof Tracked && ((Tracked) token).id == 0;
  }

  /** Whether this is "List.of(row, col)". */
  private static boolean isTuple(Object list) {
    if (!list.getClass().getName().equals("java.util.ImmutableCollections$List12")) {
      return false;
    }
    List<?> pair = (List<?>) list;
    return pair.size() == 2 && pair.get(0) instanceof Integer && pair.get(1) instanceof Integer;
  }

  private static Object tooLarge(String type) {
    Events.note("The program has a value of type " + type + " that is too long to be recorded.");
    return opaque(type);
  }

  private static Object opaque(String name) {
    return Map.of("opaque", name);
  }
}
