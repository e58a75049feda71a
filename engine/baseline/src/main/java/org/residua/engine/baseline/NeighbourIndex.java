package org.residua.engine.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.linear.Columns;

/**
 * A k-d tree for exact searches. Its leaves are large and stored by column, since in ten dimensions
 * a vectorised scan of many points costs less than deciding to skip a few.
 */
final class NeighbourIndex {
  private static final int LEAF = 256;

  /** What a search looks for. Distances are squared. */
  interface Visitor {
    /** Whether a box this far away, with no point lighter than this, could hold an answer. */
    boolean wants(float distance, float lightest);

    void offer(int[] rows, float[] distances);
  }

  private static final class Node {
    float[] low = {};
    float[] high = {};
    float lightest;
    int[] rows = {};
    float[][] columns = {};
    @Nullable Node left;
    @Nullable Node right;
  }

  private final float[][] columns;
  private final float @Nullable [] weights;
  private final Node root;

  /** Indexes all the rows of {@code columns[axis][row]}. */
  NeighbourIndex(float[][] columns) {
    this(columns, IntStream.range(0, columns[0].length).toArray(), null);
  }

  /** Indexes some rows, with a weight for every row of the columns. */
  NeighbourIndex(float[][] columns, int[] rows, float @Nullable [] weights) {
    this.columns = columns;
    this.weights = weights;
    root = build(rows.clone(), 0, rows.length);
  }

  /** The rows, with near ones together: searching in this order keeps the leaves in the cache. */
  int[] order() {
    var leaves = new ArrayList<int[]>();
    collect(root, leaves);
    return leaves.stream().flatMapToInt(Arrays::stream).toArray();
  }

  float[] point(int row) {
    var point = new float[columns.length];
    for (int axis = 0; axis < point.length; axis++) {
      point[axis] = columns[axis][row];
    }
    return point;
  }

  void search(float[] point, Visitor visitor) {
    search(root, point, visitor, new float[LEAF]);
  }

  /** Sets {@code distances} to each row's squared distance from the point. */
  static void measure(float[][] columns, float[] point, float[] distances) {
    Arrays.fill(distances, 0);
    int axis = 0;
    for (; axis + 3 <= point.length; axis += 3) {
      addThree(distances, columns, point, axis);
    }
    for (; axis < point.length; axis++) {
      addOne(distances, columns[axis], point[axis]);
    }
  }

  private static void addThree(float[] sums, float[][] columns, float[] point, int axis) {
    float[] xs = columns[axis];
    float[] ys = columns[axis + 1];
    float[] zs = columns[axis + 2];
    float x = point[axis];
    float y = point[axis + 1];
    float z = point[axis + 2];
    for (int i = 0; i < xs.length; i++) {
      float dx = xs[i] - x;
      float dy = ys[i] - y;
      float dz = zs[i] - z;
      sums[i] = sums[i] + dx * dx + dy * dy + dz * dz;
    }
  }

  private static void addOne(float[] sums, float[] xs, float x) {
    for (int i = 0; i < xs.length; i++) {
      float dx = xs[i] - x;
      sums[i] += dx * dx;
    }
  }

  private static void search(Node node, float[] point, Visitor visitor, float[] scratch) {
    Node left = node.left;
    Node right = node.right;
    if (left == null || right == null) {
      measure(node.columns, point, scratch);
      visitor.offer(node.rows, scratch);
      return;
    }
    float toLeft = distance(left, point);
    float toRight = distance(right, point);
    Node near = toLeft <= toRight ? left : right;
    Node far = toLeft <= toRight ? right : left;
    if (visitor.wants(Math.min(toLeft, toRight), near.lightest)) {
      search(near, point, visitor, scratch);
    }
    if (visitor.wants(Math.max(toLeft, toRight), far.lightest)) {
      search(far, point, visitor, scratch);
    }
  }

  private static float distance(Node box, float[] point) {
    float sum = 0;
    for (int axis = 0; axis < point.length; axis++) {
      float below = box.low[axis] - point[axis];
      float above = point[axis] - box.high[axis];
      // Twice the gap outside the box, without a branch.
      float gap = below + Math.abs(below) + (above + Math.abs(above));
      sum += gap * gap;
    }
    return sum / 4;
  }

  private Node build(int[] rows, int from, int to) {
    return to - from <= LEAF ? leaf(Arrays.copyOfRange(rows, from, to)) : branch(rows, from, to);
  }

  private Node branch(int[] rows, int from, int to) {
    // Whole leaves to the left, so that all but the last are full.
    int middle = from + Math.ceilDiv(to - from, LEAF) / 2 * LEAF;
    select(columns[widestAxis(rows, from, to)], rows, from, to - 1, middle);
    Node left = build(rows, from, middle);
    Node right = build(rows, middle, to);
    var node = new Node();
    node.left = left;
    node.right = right;
    node.lightest = Math.min(left.lightest, right.lightest);
    node.low = left.low.clone();
    node.high = left.high.clone();
    for (int axis = 0; axis < columns.length; axis++) {
      node.low[axis] = Math.min(node.low[axis], right.low[axis]);
      node.high[axis] = Math.max(node.high[axis], right.high[axis]);
    }
    return node;
  }

  private Node leaf(int[] rows) {
    var node = new Node();
    node.rows = rows;
    node.columns = Columns.pick(columns, rows);
    node.low = new float[columns.length];
    node.high = new float[columns.length];
    for (int axis = 0; axis < columns.length; axis++) {
      float low = Float.MAX_VALUE;
      float high = -Float.MAX_VALUE;
      for (float value : node.columns[axis]) {
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      node.low[axis] = low;
      node.high[axis] = high;
    }
    node.lightest = Float.MAX_VALUE;
    for (int row : rows) {
      node.lightest = Math.min(node.lightest, weights == null ? 1 : weights[row]);
    }
    return node;
  }

  private int widestAxis(int[] rows, int from, int to) {
    int stride = Math.max(1, (to - from) / 128);
    int widest = 0;
    double most = -1;
    for (int axis = 0; axis < columns.length; axis++) {
      double sum = 0;
      double squares = 0;
      int count = 0;
      for (int i = from; i < to; i += stride) {
        double value = columns[axis][rows[i]];
        sum += value;
        squares += value * value;
        count++;
      }
      double spread = squares - sum * sum / count;
      if (spread > most) {
        most = spread;
        widest = axis;
      }
    }
    return widest;
  }

  /** Hoare's selection: leaves no row before {@code rank} with a greater key than one after it. */
  private static void select(float[] keys, int[] rows, int first, int last, int rank) {
    while (first < last) {
      float pivot = keys[rows[rank]];
      int up = first;
      int down = last;
      while (up <= down) {
        while (keys[rows[up]] < pivot) {
          up++;
        }
        while (keys[rows[down]] > pivot) {
          down--;
        }
        if (up <= down) {
          int held = rows[up];
          rows[up++] = rows[down];
          rows[down--] = held;
        }
      }
      first = down < rank ? up : first;
      last = rank < up ? down : last;
    }
  }

  private static void collect(Node node, List<int[]> leaves) {
    leaves.add(node.rows);
    if (node.left != null && node.right != null) {
      collect(node.left, leaves);
      collect(node.right, leaves);
    }
  }
}
