package mazestep.recorder;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.function.Consumer;

/**
 * A map that neither keeps its keys alive nor calls their equals or hashCode. It has a table of its
 * own, since a HashMap would need a new weak reference for each search.
 */
final class WeakIdentityMap<V> {
  private final ReferenceQueue<Object> dead = new ReferenceQueue<>();
  private final Consumer<V> onDeath;
  private Entry<V>[] table = newTable(64);
  private int size;

  WeakIdentityMap(Consumer<V> onDeath) {
    this.onDeath = onDeath;
  }

  V get(Object key) {
    Entry<V> entry = key == null ? null : table[slot(System.identityHashCode(key))];
    while (entry != null && entry.get() != key) {
      entry = entry.next;
    }
    return entry == null ? null : entry.value;
  }

  /** Adds a key that the map does not have. */
  void put(Object key, V value) {
    for (Reference<?> gone = dead.poll(); gone != null; gone = dead.poll()) {
      remove((Entry<?>) gone);
    }
    if (++size > table.length) {
      grow();
    }
    link(new Entry<>(key, value, dead));
  }

  private void remove(Entry<?> gone) {
    int slot = slot(gone.hash);
    Entry<V> previous = null;
    for (Entry<V> entry = table[slot]; entry != null; previous = entry, entry = entry.next) {
      if (entry == gone) {
        if (previous == null) {
          table[slot] = entry.next;
        } else {
          previous.next = entry.next;
        }
        size--;
        onDeath.accept(entry.value);
        return;
      }
    }
  }

  private void grow() {
    Entry<V>[] old = table;
    table = newTable(2 * old.length);
    for (Entry<V> entry : old) {
      while (entry != null) {
        Entry<V> next = entry.next;
        link(entry);
        entry = next;
      }
    }
  }

  private void link(Entry<V> entry) {
    int slot = slot(entry.hash);
    entry.next = table[slot];
    table[slot] = entry;
  }

  private int slot(int hash) {
    return hash & (table.length - 1);
  }

  @SuppressWarnings("unchecked")
  private static <V> Entry<V>[] newTable(int length) {
    return (Entry<V>[]) new Entry<?>[length];
  }

  private static final class Entry<V> extends WeakReference<Object> {
    final int hash;
    final V value;
    Entry<V> next;

    Entry(Object key, V value, ReferenceQueue<Object> queue) {
      super(key, queue);
      this.value = value;
      hash = System.identityHashCode(key);
    }
  }
}
