package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.HeapWorkspace.data;
import static org.residua.engine.compute.simd.HeapWorkspace.scalar;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.Matrix;

/** Noise, the batch, sums and Adam. */
final class BatchKernels {
  /** An idle unit's moments decay for ever, and subnormal arithmetic is slow on many CPUs. */
  private static final float NEGLIGIBLE = 1e-30f;

  private BatchKernels() {}

  static Chore job(BatchOp op) {
    return switch (op) {
      case BatchOp.Noise o -> new Chore(o.out().features(), 32, (from, to) -> noise(o, from, to));
      case BatchOp.Draw o -> new Chore(o.out().rows(), 256, (from, to) -> draw(o, from, to));
      case BatchOp.Add o -> new Chore(o.out().features(), 64, (from, to) -> add(o, from, to));
      case BatchOp.Sum o -> new Chore(o.x().features(), 128, (from, to) -> sum(o, from, to));
      case BatchOp.Adam o -> new Chore(o.values().rows(), 32_768, (from, to) -> adam(o, from, to));
    };
  }

  private static void noise(BatchOp.Noise op, int from, int to) {
    long key = new CounterNoise(op.stream()).split((long) scalar(op.step())).key();
    float[] out = data(op.out());
    float[] angles = Scratch.get();
    int rows = op.out().rows();
    for (int f = from; f < to; f++) {
      for (int row = 0; row < rows; row += Scratch.FLOATS) {
        int n = Math.min(Scratch.FLOATS, rows - row);
        int at = op.out().at(f) + row;
        Lanes.uniform(key, f * rows + row, 0, out, at, n);
        if (op.distribution() == BatchOp.Distribution.NORMAL) {
          Lanes.log(out, at, -2, out, at, n);
          Lanes.uniform(key, f * rows + row, -1, angles, 0, n);
          Lanes.boxMuller(angles, out, at, n);
        } else {
          Lanes.log(out, at, -1, out, at, n);
          Lanes.log(out, at, -1, out, at, n);
        }
      }
    }
  }

  private static void draw(BatchOp.Draw op, int from, int to) {
    CounterNoise random = new CounterNoise(op.stream()).split((long) scalar(op.step()));
    BatchOp.Pool pool = op.pool();
    float[] cells = data(pool.cells());
    float[] sd = data(op.sd());
    float[] noise = data(op.noise());
    float[] out = data(op.out());
    for (int row = from; row < to; row++) {
      int cell = pool.cells().at(pool.first()[row] + random.below(row, pool.count()[row]));
      for (int f = 0; f < op.out().features(); f++) {
        float jitter = sd[op.sd().at(f) + row] * noise[op.noise().at(f) + row];
        out[op.out().at(f) + row] = cells[cell + f] + jitter;
      }
    }
  }

  private static void add(BatchOp.Add op, int from, int to) {
    for (int f = from; f < to; f++) {
      for (int i = 0; i < op.out().rows(); i += WIDTH) {
        fromArray(FLOATS, data(op.a()), op.a().at(f) + i)
            .add(fromArray(FLOATS, data(op.b()), op.b().at(f) + i))
            .intoArray(data(op.out()), op.out().at(f) + i);
      }
    }
  }

  private static void sum(BatchOp.Sum op, int from, int to) {
    float[] out = data(op.out());
    float[] scratch = Scratch.get();
    Matrix x = op.x();
    for (int f = from; f < to; f++) {
      int at = op.out().offset() + f;
      out[at] = (op.accumulate() ? out[at] : 0) + Lanes.sum(data(x), x.at(f), x.rows(), scratch);
    }
  }

  private static void adam(BatchOp.Adam op, int from, int to) {
    // Short calls bring the JIT in sooner than one long loop does.
    for (int start = from; start < to; start += 1024) {
      adamRun(op, start, Math.min(to, start + 1024));
    }
  }

  private static void adamRun(BatchOp.Adam op, int from, int to) {
    float[] values = data(op.values());
    float[] gradient = data(op.gradient());
    float[] first = data(op.first());
    float[] second = data(op.second());
    int valuesAt = op.values().offset();
    int gradientAt = op.gradient().offset();
    int firstAt = op.first().offset();
    int secondAt = op.second().offset();
    float rate = scalar(op.rate());
    float epsilon = scalar(op.epsilon());
    for (int i = from; i < to; i += WIDTH) {
      FloatVector g = fromArray(FLOATS, gradient, gradientAt + i);
      FloatVector m = fromArray(FLOATS, first, firstAt + i);
      FloatVector v = fromArray(FLOATS, second, secondAt + i);
      m = m.add(g.sub(m).mul(1 - BatchOp.Adam.FIRST_DECAY));
      v = v.add(g.mul(g).add(NEGLIGIBLE).sub(v).mul(1 - BatchOp.Adam.SECOND_DECAY));
      m = m.blend(0f, m.abs().lt(NEGLIGIBLE));
      m.intoArray(first, firstAt + i);
      v.intoArray(second, secondAt + i);
      fromArray(FLOATS, values, valuesAt + i)
          .sub(m.mul(rate).div(v.sqrt().add(epsilon)))
          .intoArray(values, valuesAt + i);
    }
  }
}
