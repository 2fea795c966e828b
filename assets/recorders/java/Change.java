package mazestep.recorder;

import java.util.ArrayList;
import java.util.List;
import java.util.Stack;

/**
 * Works out what a library call did to one object. The usual calls are told from their operands and
 * the new size; any other from a comparison of the whole.
 */
final class Change {
  /** Where in a list a call takes effect. */
  private enum Place {
    FRONT,
    BACK,
    INDEX,
    UNKNOWN
  }

  private final Tracked tracked;
  private final String method;
  private final Object[] operands;
  private final Object target;
  private final Place place;
  private final int sizeBefore;
  private final Object[] before;

  Change(Tracked tracked, String method, Object[] operands) {
    this.tracked = tracked;
    this.method = method;
    this.operands = operands;
    target = operands[0];
    catchUp(target, tracked);
    sizeBefore = tracked.shape.size(target);
    boolean isOrdered =
        tracked.shape == Shape.SEQUENCE
            || tracked.shape == Shape.TEXT
            || tracked.shape == Shape.ARRAY;
    place = isOrdered ? place() : Place.UNKNOWN;
    before = isOrdered && place == Place.UNKNOWN ? tracked.shape.contents(target) : null;
    if (isReplacement() && (index() < 0 || index() >= sizeBefore)) {
      Events.emit("put", tracked.id, index(), Heap.token(operands[2]));
    }
  }

  /** Reports afresh an object that has changed unseen, as through "list::add". */
  static void catchUp(Object target, Tracked tracked) {
    if (tracked == null || tracked.shape == Shape.OBJECT || tracked.shape == Shape.ENTRY) {
      return;
    }
    int recorded = tracked.members == null ? tracked.size : tracked.members.size();
    if (recorded != tracked.shape.size(target)) {
      reportAll(target, tracked);
    }
  }

  static int asIndex(Object operand) {
    return operand instanceof Character ? (Character) operand : ((Number) operand).intValue();
  }

  void report(Object result) {
    int growth = tracked.shape.size(target) - sizeBefore;
    if (tracked.shape == Shape.OBJECT || tracked.shape == Shape.ENTRY) {
      Heap.reportFields(target, null);
    } else if (tracked.members != null) {
      if (!reportMember(growth, result)) {
        reportAll(target, tracked);
      }
    } else if (tracked.size != sizeBefore
        || tracked.shape == Shape.HEAP && !reportHeap(growth, result)) {
      reportAll(target, tracked);
    } else if (before != null) {
      reportDifference(tracked.shape.contents(target));
    } else if (isReplacement()) {
      Heap.reportElements(target, index(), index() + 1);
    } else if (place != Place.UNKNOWN) {
      reportGrowth(growth);
    }
  }

  private Place place() {
    int arguments = operands.length - 1;
    switch (method) {
      case "push":
      case "pop":
        return target instanceof Stack ? Place.BACK : Place.FRONT;
      case "addFirst":
      case "offerFirst":
      case "poll":
      case "pollFirst":
      case "removeFirst":
      case "take":
        return Place.FRONT;
      case "addElement":
      case "addLast":
      case "append":
      case "offer":
      case "offerLast":
      case "pollLast":
      case "removeLast":
      case "setLength":
      case "clear":
        return Place.BACK;
      case "add":
        return arguments == 1 ? Place.BACK : Place.INDEX;
      case "addAll":
        return arguments == 1 && target instanceof List ? Place.BACK : Place.UNKNOWN;
      case "remove":
        return arguments == 0 ? Place.FRONT : Place.UNKNOWN;
      case Operation.REMOVE_AT:
      case "removeElementAt":
      case "deleteCharAt":
      case "delete":
      case "insert":
      case "set":
      case "setCharAt":
        return Place.INDEX;
      default:
        return Place.UNKNOWN;
    }
  }

  private boolean isReplacement() {
    return place == Place.INDEX && method.startsWith("set");
  }

  private int index() {
    return asIndex(operands[1]);
  }

  private void reportGrowth(int growth) {
    int start =
        place == Place.FRONT
            ? 0
            : place == Place.INDEX ? index() : sizeBefore + Math.min(growth, 0);
    List<Object> added = new ArrayList<>();
    for (int i = 0; i < growth; i++) {
      added.add(Heap.token(tracked.shape.element(target, start + i)));
    }
    Heap.reportSplice(tracked, start, Math.max(-growth, 0), added);
  }

  private void reportDifference(Object[] after) {
    int common = Math.min(before.length, after.length);
    if (before.length == after.length) {
      for (int i = 0; i < common; i++) {
        if (!isSame(before[i], after[i])) {
          Events.emit("put", tracked.id, i, Heap.token(after[i]));
        }
      }
      return;
    }
    int head = 0;
    while (head < common && isSame(before[head], after[head])) {
      head++;
    }
    int tail = 0;
    while (head + tail < common
        && isSame(before[before.length - 1 - tail], after[after.length - 1 - tail])) {
      tail++;
    }
    Heap.reportSplice(
        tracked, head, before.length - head - tail, Heap.tokens(after, head, after.length - tail));
  }

  private boolean reportHeap(int growth, Object result) {
    if (growth == 1 && (method.equals("add") || method.equals("offer"))) {
      List<Object> added = Heap.tokens(operands, 1, 2);
      Heap.reportSplice(tracked, sizeBefore, 0, added);
      return tracked.tokens.addAll(added);
    }
    int index =
        growth == -1 && operands.length == 1 ? tracked.tokens.indexOf(Heap.token(result)) : -1;
    if (index >= 0) {
      tracked.tokens.remove(index);
      Heap.reportSplice(tracked, index, 1, List.of());
    }
    return index >= 0 || growth == 0;
  }

  /** Returns false if only a comparison can tell what happened. */
  private boolean reportMember(int growth, Object result) {
    Members members = tracked.members;
    if (members.size() != sizeBefore || Math.abs(growth) > 1) {
      return false;
    }
    switch (method) {
      case "add":
        // A repeated add is how many searches test for a visit.
        if (growth == 0) {
          Heap.reportRead(target, operands[1]);
        }
        return growth == 0 || members.put(operands[1], true, true);
      case "put":
        return members.put(operands[1], operands[2], growth > 0);
      case "putIfAbsent":
        return result != null || members.put(operands[1], operands[2], growth > 0);
      case "remove":
        return growth == 0 || members.drop(operands[1]);
      case "pollFirst":
      case "pollLast":
        return growth == 0 || members.drop(result);
      case "compute":
      case "computeIfAbsent":
      case "computeIfPresent":
      case "merge":
        return result == null
            ? growth == 0 || members.drop(operands[1])
            : members.put(operands[1], result, growth > 0);
      default:
        return growth == 0 && tracked.shape == Shape.SET;
    }
  }

  private static void reportAll(Object target, Tracked tracked) {
    if (tracked.members != null) {
      tracked.members.compare(target);
      return;
    }
    Object[] contents = tracked.shape.contents(target);
    List<Object> tokens = Heap.tokens(contents, 0, contents.length);
    tracked.tokens = tracked.shape == Shape.HEAP ? tokens : null;
    Heap.reportSplice(tracked, 0, tracked.size, tokens);
  }

  private static boolean isSame(Object one, Object other) {
    return one == other
        || (one instanceof Character || one instanceof Integer) && one.equals(other);
  }
}
