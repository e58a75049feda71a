package org.residua.engine.compute;

import java.util.List;

/** Memory on a device, and the programs that work on it. For one thread at a time. */
public interface DeviceSpace extends AutoCloseable {
  /** Allocates zeros, which live until they are freed or the workspace is closed. */
  Buffer allocate(int floats);

  /** Gives memory back early. No program that uses it may run again. */
  void free(Buffer buffer);

  void write(Buffer target, int offset, float[] source, int from, int count);

  void read(Buffer source, int offset, float[] target, int from, int count);

  /**
   * Prepares operations to be run many times. The result is that of running them in order; those
   * that share no memory may run side by side.
   */
  Program record(List<Op> ops);

  @Override
  void close();

  /** Whether reusing memory is worth making unrelated operations wait for each other. */
  default boolean prefersReuse() {
    return false;
  }

  /** A new matrix of zeros, padded as operations need. It may start anywhere in its buffer. */
  default Matrix matrix(int features, int rows) {
    int stride = Matrix.strideFor(rows);
    return new Matrix(allocate(Math.multiplyExact(features, stride)), 0, features, rows, stride);
  }

  /** Fills a matrix from values that lie feature after feature. */
  default void write(Matrix target, float[] values) {
    for (int f = 0; f < target.features(); f++) {
      write(target.buffer(), target.at(f), values, f * target.rows(), target.rows());
    }
  }

  /** A matrix's values, feature after feature. */
  default float[] read(Matrix source) {
    float[] values = new float[source.features() * source.rows()];
    for (int f = 0; f < source.features(); f++) {
      read(source.buffer(), source.at(f), values, f * source.rows(), source.rows());
    }
    return values;
  }
}
