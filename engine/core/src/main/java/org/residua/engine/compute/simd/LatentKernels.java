package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.HeapWorkspace.data;
import static org.residua.engine.compute.simd.HeapWorkspace.scalar;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;

/** The Gaussian layers. A piece is some cells with all of their features. */
final class LatentKernels {
  private static final int ROWS = 256;

  /** Where a piece keeps one feature's intermediate values in the scratch memory. */
  private static final int VARIANCE = 0;

  private static final int SLOPE = ROWS;
  private static final int LOG = 2 * ROWS;
  private static final float HALF_LOG_TWO_PI = 0.9189385f;

  private LatentKernels() {}

  static Chore job(LatentOp op) {
    int rows = op.writes().getFirst().rows();
    return switch (op) {
      case LatentOp.Sample o -> new Chore(rows, ROWS, (from, to) -> sample(o, from, to - from));
      case LatentOp.SampleGradient o ->
          new Chore(rows, ROWS, (from, to) -> sampleGradient(o, from, to - from));
      case LatentOp.Likelihood o ->
          new Chore(rows, ROWS, (from, to) -> likelihood(o, from, to - from));
      case LatentOp.Concrete o ->
          new Chore(rows, ROWS / 2, (from, to) -> new ConcreteKernel(o).sample(from, to));
      case LatentOp.ConcreteGradient o ->
          new Chore(
              rows, ROWS / 2, (from, to) -> new ConcreteKernel(o.sample()).gradient(o, from, to));
    };
  }

  private static void sample(LatentOp.Sample op, int row, int n) {
    float[] s = Scratch.get();
    startDensity(op.logDensity(), op.z().features(), row, n);
    for (int f = 0; f < op.z().features(); f++) {
      variance(op.head(), f, row, n, s);
      Lanes.log(s, VARIANCE, 1, s, LOG, n);
      sample(op, f, row, n, s);
    }
  }

  private static void sample(LatentOp.Sample op, int f, int row, int n, float[] s) {
    float[] head = data(op.head());
    float[] noise = data(op.noise());
    float[] z = data(op.z());
    float[] density = data(op.logDensity());
    int headAt = op.head().at(f) + row;
    int noiseAt = op.noise().at(f) + row;
    int zAt = op.z().at(f) + row;
    int densityAt = op.logDensity().offset() + row;
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector e = fromArray(FLOATS, noise, noiseAt + i);
      FloatVector sd = fromArray(FLOATS, s, VARIANCE + i).sqrt();
      sd.mul(e).add(fromArray(FLOATS, head, headAt + i)).intoArray(z, zAt + i);
      FloatVector term = e.mul(e).add(fromArray(FLOATS, s, LOG + i)).mul(0.5f);
      fromArray(FLOATS, density, densityAt + i).sub(term).intoArray(density, densityAt + i);
    }
  }

  private static void sampleGradient(LatentOp.SampleGradient op, int row, int n) {
    float[] s = Scratch.get();
    for (int f = 0; f < op.zGradient().features(); f++) {
      variance(op.sample().head(), f, row, n, s);
      sampleGradient(op, f, row, n, s);
    }
  }

  /** At the variance: (dz * noise * sd - weight) / (2 variance). */
  private static void sampleGradient(LatentOp.SampleGradient op, int f, int row, int n, float[] s) {
    float[] noise = data(op.sample().noise());
    float[] above = data(op.zGradient());
    float[] out = data(op.headGradient());
    int noiseAt = op.sample().noise().at(f) + row;
    int aboveAt = op.zGradient().at(f) + row;
    int meanAt = op.headGradient().at(f) + row;
    int rawAt = op.headGradient().at(op.zGradient().features() + f) + row;
    float weight = scalar(op.weight());
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector dz = fromArray(FLOATS, above, aboveAt + i);
      FloatVector variance = fromArray(FLOATS, s, VARIANCE + i);
      dz.intoArray(out, meanAt + i);
      dz.mul(fromArray(FLOATS, noise, noiseAt + i))
          .mul(variance.sqrt())
          .sub(weight)
          .div(variance.add(variance))
          .mul(fromArray(FLOATS, s, SLOPE + i))
          .intoArray(out, rawAt + i);
    }
  }

  private static void likelihood(LatentOp.Likelihood op, int row, int n) {
    float[] s = Scratch.get();
    LatentOp.Gradients gradients = op.gradients();
    startDensity(op.logDensity(), op.value().features(), row, n);
    for (int f = 0; f < op.value().features(); f++) {
      variance(op.head(), f, row, n, s);
      Lanes.log(s, VARIANCE, 1, s, LOG, n);
      likelihood(op, f, row, n, s);
      if (gradients != null) {
        likelihoodGradient(gradients, f, row, n, s);
      }
    }
  }

  /** Leaves the pull, (value - mean) / variance, in the place of the log variance. */
  private static void likelihood(LatentOp.Likelihood op, int f, int row, int n, float[] s) {
    float[] head = data(op.head());
    float[] value = data(op.value());
    float[] density = data(op.logDensity());
    int headAt = op.head().at(f) + row;
    int valueAt = op.value().at(f) + row;
    int densityAt = op.logDensity().offset() + row;
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector gap =
          fromArray(FLOATS, value, valueAt + i).sub(fromArray(FLOATS, head, headAt + i));
      FloatVector pull = gap.div(fromArray(FLOATS, s, VARIANCE + i));
      FloatVector term = gap.mul(pull).add(fromArray(FLOATS, s, LOG + i)).mul(0.5f);
      fromArray(FLOATS, density, densityAt + i).sub(term).intoArray(density, densityAt + i);
      pull.intoArray(s, LOG + i);
    }
  }

  /** At the variance: weight * (1 / variance - pull^2) / 2. */
  private static void likelihoodGradient(LatentOp.Gradients out, int f, int row, int n, float[] s) {
    float[] head = data(out.head());
    float[] value = data(out.value());
    int meanAt = out.head().at(f) + row;
    int rawAt = out.head().at(out.value().features() + f) + row;
    int valueAt = out.value().at(f) + row;
    float weight = scalar(out.weight());
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector pull = fromArray(FLOATS, s, LOG + i);
      pull.mul(weight).intoArray(value, valueAt + i);
      pull.mul(-weight).intoArray(head, meanAt + i);
      FloatVector.broadcast(FLOATS, 1f)
          .div(fromArray(FLOATS, s, VARIANCE + i))
          .sub(pull.mul(pull))
          .mul(fromArray(FLOATS, s, SLOPE + i))
          .mul(weight / 2)
          .intoArray(head, rawAt + i);
    }
  }

  private static void variance(Matrix head, int f, int row, int n, float[] s) {
    Lanes.variance(data(head), head.at(head.features() / 2 + f) + row, s, VARIANCE, SLOPE, n);
  }

  private static void startDensity(Matrix density, int features, int row, int n) {
    int at = density.offset() + row;
    Arrays.fill(data(density), at, at + Matrix.padded(n), -features * HALF_LOG_TWO_PI);
  }
}
