package mazestep.recorder;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** A map that neither keeps its keys alive nor calls their equals or hashCode. */
final class WeakIdentityMap<V> {
  private final Map<Key, V> entries = new HashMap<>();
  private final ReferenceQueue<Object> dead = new ReferenceQueue<>();
  private final Consumer<V> onDeath;

  WeakIdentityMap(Consumer<V> onDeath) {
    this.onDeath = onDeath;
  }

  V get(Object key) {
    return entries.get(new Key(key, null));
  }

  void put(Object key, V value) {
    for (Reference<?> gone = dead.poll(); gone != null; gone = dead.poll()) {
      V orphan = entries.remove(gone);
      if (orphan != null) {
        onDeath.accept(orphan);
      }
    }
    entries.put(new Key(key, dead), value);
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object object, ReferenceQueue<Object> queue) {
      super(object, queue);
      hash = System.identityHashCode(object);
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(Object other) {
      return other == this || other instanceof Key && get() != null && get() == ((Key) other).get();
    }
  }
}
