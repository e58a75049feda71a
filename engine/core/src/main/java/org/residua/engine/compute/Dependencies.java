package org.residua.engine.compute;

import java.util.BitSet;
import java.util.List;

/** Finds which operations of a program may run side by side. */
public final class Dependencies {
  private Dependencies() {}

  /** For each operation, the earlier ones that it must wait for, less those that others imply. */
  public static int[][] of(List<Op> ops) {
    int[][] direct = new int[ops.size()][];
    BitSet[] ancestors = new BitSet[ops.size()];
    for (int later = 0; later < ops.size(); later++) {
      BitSet parents = new BitSet();
      ancestors[later] = new BitSet();
      for (int earlier = later - 1; earlier >= 0; earlier--) {
        if (!ancestors[later].get(earlier) && conflict(ops.get(earlier), ops.get(later))) {
          parents.set(earlier);
          ancestors[later].set(earlier);
          ancestors[later].or(ancestors[earlier]);
        }
      }
      direct[later] = parents.stream().toArray();
    }
    return direct;
  }

  private static boolean conflict(Op a, Op b) {
    return overlap(a.writes(), b.reads())
        || overlap(a.writes(), b.writes())
        || overlap(a.reads(), b.writes());
  }

  private static boolean overlap(List<Matrix> these, List<Matrix> those) {
    for (Matrix one : these) {
      for (Matrix other : those) {
        if (one.overlaps(other)) {
          return true;
        }
      }
    }
    return false;
  }
}
