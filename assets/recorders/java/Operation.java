package mazestep.recorder;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Hashtable;
import java.util.List;
import java.util.Set;
import java.util.Vector;

/** One call of a library method, whose first operand is the receiver or the thing changed. */
final class Operation {
  /** Stands for any static method that may change the whole of a collection. */
  static final String REWRITE = "<rewrite>";

  /** Stands for any method that may change the whole of an array among its arguments. */
  static final String OVERWRITE = "<overwrite>";

  /** Stands for a list's remove(int), which only the compiler can tell from remove(Object). */
  static final String REMOVE_AT = "<remove at>";

  private static final Set<String> READS =
      words("get charAt elementAt getOrDefault contains containsKey");

  /** These change nothing, but call equals or hashCode. */
  private static final Set<String> SEARCHES =
      words("indexOf lastIndexOf search containsAll containsValue");

  private static final Set<String> VIEWS =
      words(
          "asList iterator listIterator descendingIterator keySet values entrySet subList"
              + " reversed");

  /** These run a function that the program passes, which is part of its story. */
  private static final Set<String> WITH_FUNCTION =
      words("compute computeIfAbsent computeIfPresent merge removeIf replaceAll");

  private static final Set<String> CHANGES =
      words(
          "add addAll addElement addFirst addLast append appendCodePoint clear delete deleteCharAt"
              + " drainTo insert insertElementAt move offer offerFirst offerLast poll pollFirst"
              + " pollFirstEntry pollLast pollLastEntry pop push put putAll putFirst putIfAbsent"
              + " putLast remove removeAll removeAllElements removeElement removeElementAt"
              + " removeFirst removeFirstOccurrence removeLast removeLastOccurrence replace"
              + " retainAll reverse set setCharAt setElementAt setLength setLocation setSize"
              + " setValue sort take translate");

  /** What each iterator or view belongs to. */
  private static final WeakIdentityMap<Reference<Object>> OWNERS =
      new WeakIdentityMap<>(Reference::clear);

  private final String method;
  private final Object[] operands;
  private final Object target;
  private final List<Change> changes = new ArrayList<>(1);

  Operation(String method, Object[] operands) {
    this.method = method;
    this.operands = operands;
    target = operands[0];
  }

  static boolean isWatched(String method) {
    return READS.contains(method)
        || SEARCHES.contains(method)
        || VIEWS.contains(method)
        || WITH_FUNCTION.contains(method)
        || CHANGES.contains(method);
  }

  /** Whether to leave out the calls of equals, hashCode and compareTo that this makes. */
  boolean hidesCallbacks() {
    return target != null
        && Shape.of(target) != Shape.OBJECT
        && !WITH_FUNCTION.contains(method)
        && !VIEWS.contains(method);
  }

  void begin(Strand strand) {
    if (target == null || VIEWS.contains(method) || SEARCHES.contains(method) || writesArray()) {
      return;
    }
    synchronized (monitor()) {
      synchronized (Events.LOCK) {
        try {
          if (READS.contains(method)) {
            reportRead(strand);
          } else {
            prepareChanges();
          }
        } catch (RuntimeException unreadable) {
          // A stale view: the call itself is about to fail, as it does in a plain run.
          changes.clear();
        }
      }
    }
  }

  void finish(Object result) {
    if (READS.contains(method)) {
      return;
    }
    synchronized (monitor()) {
      synchronized (Events.LOCK) {
        if (VIEWS.contains(method)) {
          if (result != null && OWNERS.get(result) == null) {
            OWNERS.put(result, new WeakReference<>(target));
          }
        } else if (writesArray()) {
          reportArray();
        }
        try {
          for (Change change : changes) {
            change.report(result);
          }
        } catch (RuntimeException unreadable) {
          // Another thread is changing it too. The next use finds the size wrong, and catches up.
          changes.clear();
        }
      }
    }
  }

  private void reportRead(Strand strand) {
    Shape shape = Shape.of(target);
    boolean isKeyed = shape == Shape.SET || shape == Shape.MAP;
    boolean isIndexed = !method.equals("contains") && shape != Shape.OBJECT;
    if ((isKeyed || isIndexed) && strand.isHeard()) {
      Change.catchUp(target, Heap.known(target));
      Heap.reportRead(target, operands[1]);
    }
  }

  private void prepareChanges() {
    Tracked tracked = Heap.track(target);
    if (tracked != null) {
      changes.add(new Change(tracked, method, operands));
    }
    for (Object owner = ownerOf(target); owner != null && owner != target; owner = ownerOf(owner)) {
      if (Heap.known(owner) != null) {
        changes.add(new Change(Heap.known(owner), REWRITE, new Object[] {owner}));
      }
    }
  }

  private void reportArray() {
    if (method.equals("arraycopy")) {
      Heap.reportElements(operands[2], number(3), number(3) + number(4));
    } else if (method.equals("fill") && operands.length == 4) {
      Heap.reportElements(target, number(1), number(2));
    } else {
      for (Object operand : operands) {
        if (operand != null && operand.getClass().isArray()) {
          Heap.reportElements(operand, 0, Integer.MAX_VALUE);
          return;
        }
      }
    }
  }

  private boolean writesArray() {
    return method.equals(OVERWRITE) || method.equals("fill") || method.equals("arraycopy");
  }

  private int number(int operand) {
    return Change.asIndex(operands[operand]);
  }

  /** A collection's own lock comes before the recorder's, as in a synchronized block on it. */
  private Object monitor() {
    boolean locksItself =
        target instanceof Vector
            || target instanceof Hashtable
            || target instanceof StringBuffer
            || target != null
                && target.getClass().getName().startsWith("java.util.Collections$Synchronized");
    return locksItself ? target : Events.LOCK;
  }

  private static Object ownerOf(Object view) {
    Reference<Object> owner = OWNERS.get(view);
    return owner == null ? null : owner.get();
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
