package org.residua.engine.compute;

import java.util.Objects;

/**
 * A view of a buffer that holds, like a sample, one run of {@code rows} floats for each feature.
 *
 * <p>A batch has a row for each cell and is padded to whole groups of {@link #GROUP} rows, so that
 * kernels need no tails; operations may leave anything in the padding. A layer's weights have a
 * feature for each output and a row for each input, and need no padding. A scalar is 1 by 1.
 */
public record Matrix(Buffer buffer, int offset, int features, int rows, int stride) {
  /** Floats in the widest vector register, and in a cache line. */
  public static final int GROUP = 16;

  /** An unpadded view, as of weights. */
  public static Matrix dense(Buffer buffer, int offset, int features, int rows) {
    return new Matrix(buffer, offset, features, rows, rows);
  }

  /** Rounds up to whole groups. */
  public static int padded(int rows) {
    return Math.ceilDiv(rows, GROUP) * GROUP;
  }

  /** An odd number of cache lines, so that features do not compete for the same cache sets. */
  public static int strideFor(int rows) {
    return padded(rows) | GROUP;
  }

  /** Where a feature starts in the buffer. */
  public int at(int feature) {
    return offset + feature * stride;
  }

  /** The features from {@code from} up to {@code to}. */
  public Matrix features(int from, int to) {
    Objects.checkFromToIndex(from, to, features);
    return new Matrix(buffer, at(from), to - from, rows, stride);
  }

  public Matrix feature(int index) {
    return features(index, index + 1);
  }

  /** The rows from {@code from} up to {@code to}, which must not split a group. */
  public Matrix rows(int from, int to) {
    Objects.checkFromToIndex(from, to, rows);
    if (from % GROUP != 0 || (to % GROUP != 0 && to != rows)) {
      throw new IllegalArgumentException("Rows are viewed in whole groups of " + GROUP);
    }
    return new Matrix(buffer, offset + from, features, to - from, stride);
  }

  /** An unpadded view of some of the first feature's values, from row {@code from} on. */
  public Matrix part(int from, int partFeatures, int partRows) {
    Objects.checkFromIndexSize(from, partFeatures * partRows, rows);
    return dense(buffer, offset + from, partFeatures, partRows);
  }

  /** Whether two views may share memory. */
  public boolean overlaps(Matrix other) {
    return buffer.equals(other.buffer) && offset < other.end() && other.offset < end();
  }

  private int end() {
    return at(features - 1) + rows;
  }
}
