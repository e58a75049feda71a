package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.HeapWorkspace.data;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.work.Chunks;

/**
 * The layers. A piece is some features for the whole batch, so it can normalise them while they are
 * still in the cache, without waiting for any other piece.
 */
final class LayerKernels {

  private LayerKernels() {}

  static Chore job(LayerOp op, int threads) {
    return switch (op) {
      case LayerOp.Linear o -> byFeature(o.out(), threads, (from, to) -> linear(o, from, to));
      case LayerOp.Normalized o ->
          byFeature(o.out(), threads, (from, to) -> normalized(o, from, to));
      case LayerOp.NormalizedGradient o ->
          byFeature(o.gradient(), threads, (from, to) -> normalizedGradient(o, from, to));
      case LayerOp.InputGradient o ->
          byFeature(
              o.gradient(),
              threads,
              (from, to) ->
                  MatrixProduct.backward(
                      o.weights(),
                      from,
                      o.above(),
                      o.gradient().features(from, to),
                      o.accumulate()));
      case LayerOp.WeightGradient o ->
          new Chore(
              o.x().features(),
              MatrixProduct.MOST_INPUTS,
              (from, to) -> MatrixProduct.outer(o.above(), o.x(), o.gradient(), from, to));
    };
  }

  /** A piece for each thread, of four tiles or more. Where the cuts fall changes no value. */
  private static Chore byFeature(Matrix out, int threads, Chunks.Span span) {
    int tiles = Math.max(4, Math.ceilDiv(out.features(), threads * Tiles.HEIGHT));
    return new Chore(
        out.features(), Math.min(tiles * Tiles.HEIGHT, MatrixProduct.MOST_FEATURES), span);
  }

  private static void forward(Matrix w, Matrix x, Matrix out, int from, int to, Matrix next) {
    boolean twin =
        !next.overlaps(out) && next.offset() == out.offset() && next.stride() == out.stride();
    MatrixProduct.forward(
        w.features(from, to), x, out.features(from, to), twin ? data(next) : null);
  }

  private static void linear(LayerOp.Linear op, int from, int to) {
    Matrix out = op.out();
    forward(op.weights(), op.x(), out, from, to, out);
    float[] bias = data(op.bias());
    float floor = op.rectify() ? 0 : Float.NEGATIVE_INFINITY;
    for (int f = from; f < to; f++) {
      activate(data(out), out.at(f), bias[op.bias().offset() + f], floor, out.rows());
    }
  }

  private static void activate(float[] out, int at, float bias, float floor, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector y = fromArray(FLOATS, out, at + i).add(bias);
      y.blend(floor, y.lt(floor)).intoArray(out, at + i);
    }
  }

  private static void normalized(LayerOp.Normalized op, int from, int to) {
    LayerOp.Norm norm = op.norm();
    forward(op.weights(), op.x(), norm.standard(), from, to, op.out());
    float[] standard = data(norm.standard());
    float[] running = data(op.running());
    float[] scratch = Scratch.get();
    int n = op.out().rows();
    for (int f = from; f < to; f++) {
      int at = norm.standard().at(f);
      float mean = Lanes.sum(standard, at, n, scratch) / n;
      float squares = Lanes.dot(standard, at, standard, at, mean, n, scratch);
      float precision = 1 / (float) Math.sqrt(squares / n + LayerOp.EPSILON);
      data(norm.precision())[norm.precision().offset() + f] = precision;
      int meanAt = op.running().at(0) + f;
      int varianceAt = op.running().at(1) + f;
      running[meanAt] += LayerOp.MOMENTUM * (mean - running[meanAt]);
      running[varianceAt] += LayerOp.MOMENTUM * (squares / (n - 1) - running[varianceAt]);
      standardize(norm, f, mean, precision, op.out());
    }
  }

  private static void standardize(
      LayerOp.Norm norm, int f, float mean, float precision, Matrix out) {
    float[] standard = data(norm.standard());
    float[] y = data(out);
    float gain = affine(norm, 0, f);
    float shift = affine(norm, 1, f);
    int at = norm.standard().at(f);
    int yAt = out.at(f);
    for (int i = 0, n = out.rows(); i < n; i += WIDTH) {
      FloatVector s = fromArray(FLOATS, standard, at + i).sub(mean).mul(precision);
      s.intoArray(standard, at + i);
      FloatVector active = s.mul(gain).add(shift);
      active.blend(0f, active.lt(0f)).intoArray(y, yAt + i);
    }
  }

  /** With g the gradient past the rectifier: gain * precision * (g - mean(g) - s * mean(g s)). */
  private static void normalizedGradient(LayerOp.NormalizedGradient op, int from, int to) {
    LayerOp.Norm norm = op.norm();
    MatrixProduct.backward(op.weights(), from, op.above(), op.gradient().features(from, to), false);
    float[] g = data(op.gradient());
    float[] s = data(norm.standard());
    float[] scratch = Scratch.get();
    int n = op.gradient().rows();
    for (int f = from; f < to; f++) {
      int gAt = op.gradient().at(f);
      int sAt = norm.standard().at(f);
      float gain = affine(norm, 0, f);
      gate(g, gAt, s, sAt, gain, affine(norm, 1, f), n);
      float gainGradient = Lanes.dot(g, gAt, s, sAt, 0, n, scratch);
      float shiftGradient = Lanes.sum(g, gAt, n, scratch);
      data(op.affineGradient())[op.affineGradient().at(0) + f] = gainGradient;
      data(op.affineGradient())[op.affineGradient().at(1) + f] = shiftGradient;
      float scale = gain * data(norm.precision())[norm.precision().offset() + f];
      project(g, gAt, s, sAt, shiftGradient / n, gainGradient / n, scale, n);
    }
  }

  private static void gate(float[] g, int gAt, float[] s, int sAt, float gain, float shift, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector active = fromArray(FLOATS, s, sAt + i).mul(gain).add(shift);
      fromArray(FLOATS, g, gAt + i)
          .blend(0f, active.compare(VectorOperators.LE, 0f))
          .intoArray(g, gAt + i);
    }
  }

  private static void project(
      float[] g, int gAt, float[] s, int sAt, float mean, float slope, float scale, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector explained = fromArray(FLOATS, s, sAt + i).mul(slope).add(mean);
      fromArray(FLOATS, g, gAt + i).sub(explained).mul(scale).intoArray(g, gAt + i);
    }
  }

  private static float affine(LayerOp.Norm norm, int which, int unit) {
    return data(norm.affine())[norm.affine().at(which) + unit];
  }
}
