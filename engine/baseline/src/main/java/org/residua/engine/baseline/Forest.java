package org.residua.engine.baseline;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Rows joined into groups, each of which is known by its root. */
final class Forest {
  private final int[] parents;

  Forest(int rows) {
    parents = IntStream.range(0, rows).toArray();
  }

  /** Puts a row's whole group under another's root. */
  void attach(int row, int under) {
    parents[root(row)] = root(under);
  }

  int root(int row) {
    int at = row;
    while (parents[at] != at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** Each row's group, numbered from 0 in order of first appearance. */
  int[] groups() {
    var numbers = new int[parents.length];
    Arrays.fill(numbers, -1);
    var groups = new int[parents.length];
    int next = 0;
    for (int row = 0; row < groups.length; row++) {
      int root = root(row);
      if (numbers[root] < 0) {
        numbers[root] = next++;
      }
      groups[row] = numbers[root];
    }
    return groups;
  }
}
