package org.residua.engine.gate;

import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** The values used last. Two threads may both make one, so that neither ever waits on a lock. */
final class Recent<K, V> {
  private static final long BYTES = 32 << 20;

  private final SequencedMap<K, V> kept = new LinkedHashMap<>(16, 0.75f, true);
  private final long room;

  /** Keeps the fewest given however large they are, and more if they are small. */
  Recent(long bytesEach, int fewest) {
    room = Math.clamp(BYTES / Math.max(1, bytesEach), fewest, 4L * fewest);
  }

  V get(K key, Supplier<V> maker) {
    V value;
    synchronized (this) {
      value = kept.get(key);
    }
    if (value == null) {
      value = maker.get();
      put(key, value);
    }
    return value;
  }

  synchronized void put(K key, V value) {
    kept.put(key, value);
    if (kept.size() > room) {
      kept.pollFirstEntry();
    }
  }
}
