package mazestep.recorder;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Follows a set or a map, and reports each key as the very object that it holds. */
final class Members {
  private static final int LIKENESS_DEPTH = 2;

  private final Tracked owner;
  private final Map<Object, Object> entries = new LinkedHashMap<>();

  /** Finds the held key that an equal object stands for, without calling the program's equals. */
  private final Map<Object, Object> keysByLikeness = new HashMap<>();

  Members(Tracked owner) {
    this.owner = owner;
  }

  int size() {
    return entries.size();
  }

  void remember(Object key, Object value) {
    entries.put(key, value);
  }

  /** Reports a call that gave this key a value, or returns false if the held key is unknown. */
  boolean put(Object key, Object value, boolean isNew) {
    Object token = isNew ? Heap.token(key) : held(key);
    if (isNew == entries.containsKey(token)) {
      return false;
    }
    if (isNew) {
      index(key, token);
    }
    report(token, Heap.token(value));
    return true;
  }

  /** Reports a call that removed this key, or returns false if the held key is unknown. */
  boolean drop(Object key) {
    Object token = held(key);
    if (!entries.containsKey(token)) {
      return false;
    }
    entries.remove(token);
    keysByLikeness.remove(likeness(key, LIKENESS_DEPTH));
    Events.emit("drop", owner.id, token);
    return true;
  }

  /** Reports every difference, which takes time in proportion to the size. */
  void compare(Object collection) {
    Object[] contents = owner.shape.contents(collection);
    boolean isMap = owner.shape == Shape.MAP;
    Map<Object, Object> now = new LinkedHashMap<>();
    keysByLikeness.clear();
    for (int i = 0; i < contents.length; i += isMap ? 2 : 1) {
      Object key = Heap.token(contents[i]);
      now.put(key, isMap ? Heap.token(contents[i + 1]) : Boolean.TRUE);
      index(contents[i], key);
    }
    for (Object key : entries.keySet().toArray()) {
      if (!now.containsKey(key)) {
        entries.remove(key);
        Events.emit("drop", owner.id, key);
      }
    }
    for (Map.Entry<Object, Object> entry : now.entrySet()) {
      if (!entries.containsKey(entry.getKey())
          || !Objects.equals(entries.get(entry.getKey()), entry.getValue())) {
        report(entry.getKey(), entry.getValue());
      }
    }
  }

  private void report(Object key, Object value) {
    entries.put(key, value);
    Events.emit("put", owner.id, key, value);
  }

  private void index(Object key, Object token) {
    if (token instanceof Tracked) {
      keysByLikeness.put(likeness(key, LIKENESS_DEPTH), token);
    }
  }

  private Object held(Object key) {
    Object token = Heap.token(key);
    return entries.containsKey(token)
        ? token
        : keysByLikeness.getOrDefault(likeness(key, LIKENESS_DEPTH), token);
  }

  /** A value's content in tokens, as far down as is cheap. */
  private static Object likeness(Object value, int depth) {
    Object token = Heap.token(value);
    if (!(token instanceof Tracked)
        || depth == 0
        || ((Tracked) token).size > 64
        || ((Tracked) token).members != null) {
      return token;
    }
    // As text, because the hashes of short lists of small numbers collide.
    Json parts = new Json().mark('(');
    for (Object part : ((Tracked) token).shape.contents(value)) {
      parts.mark(',').token(likeness(part, depth - 1));
    }
    return parts.toString();
  }
}
