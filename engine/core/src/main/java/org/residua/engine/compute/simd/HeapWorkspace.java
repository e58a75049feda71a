package org.residua.engine.compute.simd;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.Buffer;
import org.residua.engine.compute.Dependencies;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Op;
import org.residua.engine.compute.Program;

/** Buffers are plain arrays, which the garbage collector frees. */
final class HeapWorkspace implements DeviceSpace {
  /**
   * The collector starts a large array at the start of a region, so after its header and this many
   * floats comes a cache line. Vectors that straddle two lines are slower, but no less right.
   */
  static final int TO_CACHE_LINE = 12;

  /** Large enough to be such an array. Small matrices share one, and so are aligned too. */
  private static final int SLAB = 250_000;

  private record Floats(float[] data) implements Buffer {}

  private final int threads;
  private Floats slab = new Floats(new float[0]);
  private int used;

  HeapWorkspace(int threads) {
    this.threads = threads;
  }

  static float[] data(Matrix matrix) {
    return ((Floats) matrix.buffer()).data();
  }

  static float scalar(Matrix matrix) {
    return data(matrix)[matrix.offset()];
  }

  @Override
  public Buffer allocate(int floats) {
    return new Floats(new float[floats]);
  }

  @Override
  public Matrix matrix(int features, int rows) {
    int stride = Matrix.strideFor(rows);
    int floats = Math.multiplyExact(features, stride);
    if (floats > SLAB / 2) {
      int size = Math.max(SLAB, TO_CACHE_LINE + floats);
      return new Matrix(allocate(size), TO_CACHE_LINE, features, rows, stride);
    }
    if (floats > slab.data().length - used) {
      slab = new Floats(new float[SLAB]);
      used = TO_CACHE_LINE;
    }
    used += floats;
    return new Matrix(slab, used - floats, features, rows, stride);
  }

  @Override
  public boolean prefersReuse() {
    return true;
  }

  @Override
  public void free(Buffer buffer) {}

  @Override
  public void write(Buffer target, int offset, float[] source, int from, int count) {
    System.arraycopy(source, from, ((Floats) target).data(), offset, count);
  }

  @Override
  public void read(Buffer source, int offset, float[] target, int from, int count) {
    System.arraycopy(((Floats) source).data(), offset, target, from, count);
  }

  @Override
  public Program record(List<Op> ops) {
    List<Chore> jobs = new ArrayList<>();
    for (Op op : ops) {
      jobs.add(
          switch (op) {
            case LayerOp layer -> LayerKernels.job(layer, threads);
            case LatentOp latent -> LatentKernels.job(latent);
            case BatchOp batch -> BatchKernels.job(batch);
          });
    }
    if (threads > 1) {
      return new Crew(jobs, Dependencies.of(ops), threads - 1);
    }
    return () -> {
      for (Chore job : jobs) {
        for (int piece = 0; piece < job.pieces(); piece++) {
          job.run(piece);
        }
      }
    };
  }

  @Override
  public void close() {}
}
