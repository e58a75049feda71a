package org.residua.engine.nd4j;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.Buffer;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Op;
import org.residua.engine.compute.Program;

/** Buffers are flat ND4J arrays, and operations run one after another. */
final class Nd4jWorkspace implements DeviceSpace {
  /** Intermediate arrays come from one arena, which is reused for every operation. */
  private static final WorkspaceConfiguration ARENA =
      WorkspaceConfiguration.builder()
          .initialSize(32 << 20)
          .policyLearning(LearningPolicy.NONE)
          .build();

  private static final class Array implements Buffer {
    final INDArray flat;

    Array(int floats) {
      flat = Nd4j.zeros(DataType.FLOAT, Math.max(1, floats));
    }
  }

  private final List<Array> arrays = new ArrayList<>();

  /** A copy of a matrix, features by rows. */
  static INDArray get(Matrix matrix) {
    return view(matrix).dup('c');
  }

  /** A matrix of one feature as a column, to broadcast along the batch. */
  static INDArray column(Matrix matrix) {
    return get(matrix).reshape(matrix.rows(), 1);
  }

  static float scalar(Matrix matrix) {
    return flat(matrix.buffer()).getFloat(matrix.offset());
  }

  static void set(Matrix matrix, INDArray values) {
    view(matrix).assign(values.castTo(DataType.FLOAT).reshape(matrix.features(), matrix.rows()));
  }

  static INDArray view(Matrix matrix) {
    long[] shape = {matrix.features(), matrix.rows()};
    long[] strides = {matrix.stride(), 1};
    return Nd4j.create(flat(matrix.buffer()).data(), shape, strides, matrix.offset(), 'c');
  }

  private static INDArray flat(Buffer buffer) {
    return ((Array) buffer).flat;
  }

  @Override
  public Buffer allocate(int floats) {
    arrays.add(new Array(floats));
    return arrays.getLast();
  }

  @Override
  public void free(Buffer buffer) {
    arrays.remove(buffer);
    flat(buffer).close();
  }

  @Override
  public void write(Buffer target, int offset, float[] source, int from, int count) {
    try (INDArray values = Nd4j.createFromArray(Arrays.copyOfRange(source, from, from + count))) {
      set(Matrix.dense(target, offset, 1, count), values);
    }
  }

  @Override
  public void read(Buffer source, int offset, float[] target, int from, int count) {
    try (INDArray values = get(Matrix.dense(source, offset, 1, count))) {
      System.arraycopy(values.data().asFloat(), 0, target, from, count);
    }
  }

  @Override
  public Program record(List<Op> ops) {
    List<Op> recorded = List.copyOf(ops);
    return () -> recorded.forEach(Nd4jWorkspace::run);
  }

  private static void run(Op op) {
    try (MemoryWorkspace _ = Nd4j.getWorkspaceManager().getAndActivateWorkspace(ARENA, "residua")) {
      switch (op) {
        case LayerOp layer -> LayerFormulas.run(layer);
        case LatentOp latent -> LatentFormulas.run(latent);
        case BatchOp batch -> BatchFormulas.run(batch);
      }
    }
  }

  @Override
  public void close() {
    arrays.forEach(array -> array.flat.close());
    arrays.clear();
  }
}
