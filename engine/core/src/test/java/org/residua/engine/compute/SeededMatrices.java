package org.residua.engine.compute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Builds the same seeded matrices on any device. Their padding is NaN, to expose any leak. */
public final class SeededMatrices {
  private final DeviceSpace workspace;
  private int made;

  public SeededMatrices(DeviceSpace workspace) {
    this.workspace = workspace;
  }

  /** Standard normal values. Outputs start so too, which shows a value added or left unwritten. */
  public Matrix normal(int features, int rows) {
    return mapped(features, rows, value -> value);
  }

  public Matrix mapped(int features, int rows, DoubleUnaryOperator ofNormal) {
    Matrix matrix = workspace.matrix(features, rows);
    return fill(matrix, matrix.at(features), ofNormal);
  }

  /** Unpadded and unaligned, as weights lie among a network's values. */
  public Matrix weights(int features, int rows) {
    int floats = features * rows + 3;
    return fill(Matrix.dense(workspace.allocate(floats), 3, features, rows), floats, v -> v / 2);
  }

  public Matrix scalar(double value) {
    return fill(Matrix.dense(workspace.allocate(2), 1, 1, 1), 2, _ -> value);
  }

  /** Runs operations twice, since some accumulate, and reads all that they wrote. */
  public List<float[]> results(List<Op> ops) {
    Program program = workspace.record(ops);
    program.run();
    program.run();
    List<float[]> results = new ArrayList<>();
    ops.forEach(op -> op.writes().forEach(written -> results.add(workspace.read(written))));
    return results;
  }

  private Matrix fill(Matrix matrix, int floats, DoubleUnaryOperator ofNormal) {
    CounterNoise random = new CounterNoise(7).split(made++);
    float[] values = new float[floats];
    Arrays.fill(values, Float.NaN);
    for (int f = 0; f < matrix.features(); f++) {
      for (int at = matrix.at(f); at < matrix.at(f) + matrix.rows(); at++) {
        values[at] = (float) ofNormal.applyAsDouble(random.normal(at - matrix.offset()));
      }
    }
    int first = matrix.offset();
    workspace.write(matrix.buffer(), first, values, first, floats - first);
    return matrix;
  }
}
