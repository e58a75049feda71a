package org.residua.engine.baseline;

import java.util.List;

/** A step of agglomeration: one group joins another at some cost. */
record Linkage(int kept, int absorbed, double cost) {
  /** The group of each of so many items after these merges, numbered from 0. */
  static int[] groupsAfter(List<Linkage> merges, int items) {
    var forest = new Forest(items);
    merges.forEach(merge -> forest.attach(merge.absorbed(), merge.kept()));
    return forest.groups();
  }
}
