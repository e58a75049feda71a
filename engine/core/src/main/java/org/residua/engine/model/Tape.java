package org.residua.engine.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.Buffer;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Op;

/**
 * Collects the operations of one step. Whatever changes from step to step is a scalar in device
 * memory, which {@link #advance} sets, so that the operations are recorded only once.
 */
public final class Tape {
  private static final int MOST_SCALARS = 32;

  private final DeviceSpace workspace;
  private final CounterNoise seed;
  private final List<Op> ops = new ArrayList<>();
  private final List<Schedule> schedules = new ArrayList<>();
  private final Map<List<Integer>, Matrix> passing = new HashMap<>();
  private final float[] values = new float[MOST_SCALARS];
  private final Buffer scalars;
  private final Matrix step;
  private int streams;

  public Tape(DeviceSpace workspace, long seed) {
    this.workspace = workspace;
    this.seed = new CounterNoise(seed);
    scalars = workspace.allocate(MOST_SCALARS);
    step = Matrix.dense(scalars, 0, 1, 1);
    schedules.add(number -> number);
  }

  public DeviceSpace workspace() {
    return workspace;
  }

  /** A new matrix of zeros. */
  public Matrix matrix(int features, int rows) {
    return workspace.matrix(features, rows);
  }

  /** A new matrix of zeros in another's shape, as for its gradient. */
  public Matrix like(Matrix other) {
    return matrix(other.features(), other.rows());
  }

  /**
   * The same for values that are used at once and not again. Calls with the same shape and turn may
   * share one matrix, which then stays in the cache.
   */
  public Matrix passing(Matrix other, int turn) {
    return workspace.prefersReuse()
        ? passing.computeIfAbsent(List.of(other.features(), other.rows(), turn), _ -> like(other))
        : like(other);
  }

  public <T extends Op> T add(T op) {
    ops.add(op);
    return op;
  }

  /** A matrix that holds fresh noise at every step. */
  public Matrix noise(BatchOp.Distribution distribution, int features, int rows) {
    return add(new BatchOp.Noise(distribution, stream(), step, matrix(features, rows))).out();
  }

  /** A scalar that follows a schedule. */
  public Matrix scalar(Schedule schedule) {
    schedules.add(schedule);
    return Matrix.dense(scalars, schedules.size() - 1, 1, 1);
  }

  /** Sets every scalar for a step. Call it before each run. */
  public void advance(int number) {
    for (int i = 0; i < schedules.size(); i++) {
      values[i] = (float) schedules.get(i).at(number);
    }
    workspace.write(scalars, 0, values, 0, schedules.size());
  }

  public List<Op> ops() {
    return List.copyOf(ops);
  }

  /** The scalar that holds the step's number. */
  Matrix step() {
    return step;
  }

  /** A key that nothing else on this tape uses. */
  long stream() {
    return seed.split(streams++).key();
  }
}
