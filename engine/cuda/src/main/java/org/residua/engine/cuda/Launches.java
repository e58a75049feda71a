package org.residua.engine.cuda;

import static java.lang.Math.ceilDiv;

import java.util.List;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.DeviceSpace;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.compute.Op;

/**
 * Turns an operation into one launch, or two that follow each other.
 *
 * @param scoring whether wide layers may use TF32; training never does
 */
record Launches(DeviceSpace workspace, boolean scoring) {
  private static final Matrix NONE = Matrix.dense(new CudaWorkspace.Memory(0), 0, 1, 1);

  List<Launch> of(Op op) {
    return switch (op) {
      case LayerOp layer -> layer(layer);
      case LatentOp latent -> List.of(latent(latent));
      case BatchOp batch -> List.of(batch(batch));
    };
  }

  private List<Launch> layer(LayerOp op) {
    return switch (op) {
      case LayerOp.Linear(var x, var w, var bias, boolean rectify, var out) -> {
        boolean wide =
            scoring && w.features() >= 32 && Math.max(w.features(), w.rows()) >= Kernel.WIDE_HEIGHT;
        yield List.of(
            byTile(wide ? Kernel.LINEAR_WIDE : Kernel.LINEAR, out, x, w, bias, rectify, out));
      }
      case LayerOp.Normalized(
              var x,
              var w,
              LayerOp.Norm(var affine, var s, var precision),
              var running,
              var out) ->
          unlessOneTile(
              out,
              byTile(Kernel.NORMALIZED, out, x, w, affine, s, precision, running, out),
              byFeature(Kernel.NORMALIZE, out, affine, s, precision, running, out));
      case LayerOp.NormalizedGradient(
              var above,
              var w,
              LayerOp.Norm(var affine, var s, var precision),
              var sums,
              var out) ->
          unlessOneTile(
              out,
              byTile(Kernel.NORMALIZED_GRADIENT, out, above, w, affine, s, precision, sums, out),
              byFeature(Kernel.NORMALIZE_GRADIENT, out, affine, s, precision, sums, out));
      case LayerOp.InputGradient(var above, var w, boolean accumulate, var out) ->
          List.of(byTile(Kernel.INPUT_GRADIENT, out, above, w, accumulate, out));
      case LayerOp.WeightGradient(var above, var x, var out) ->
          List.of(byTile(Kernel.WEIGHT_GRADIENT, out, above, x, out));
    };
  }

  private static Launch latent(LatentOp op) {
    return switch (op) {
      case LatentOp.Sample(var head, var noise, var z, var density) ->
          byCells(Kernel.SAMPLE, z, head, noise, z, density);
      case LatentOp.SampleGradient(var sample, var dz, var weight, var out) ->
          byElement(Kernel.SAMPLE_GRADIENT, dz, sample.head(), sample.noise(), dz, weight, out);
      case LatentOp.Likelihood o -> {
        LatentOp.Gradients given = o.gradients();
        var out = given == null ? new LatentOp.Gradients(NONE, NONE, NONE) : given;
        yield byCells(
            Kernel.LIKELIHOOD,
            o.value(),
            o.head(),
            o.value(),
            o.logDensity(),
            out.weight(),
            out.head(),
            out.value());
      }
      case LatentOp.Concrete(var logits, var noise, var temperature, var y, var kl) ->
          byElement(Kernel.CONCRETE, kl, logits, noise, temperature, y, kl);
      case LatentOp.ConcreteGradient o ->
          byElement(
              Kernel.CONCRETE_GRADIENT,
              o.temperatureGradient(),
              o.sample().logits(),
              o.sample().noise(),
              o.sample().logTemperature(),
              o.yGradient(),
              o.weight(),
              o.anchors().classes(),
              o.anchors().weight(),
              o.anchors().crossEntropy(),
              o.logitGradient(),
              o.temperatureGradient());
    };
  }

  private Launch batch(BatchOp op) {
    return switch (op) {
      case BatchOp.Noise(var law, long stream, var step, var out) ->
          byElement(Kernel.NOISE, out, law == BatchOp.Distribution.GUMBEL, stream, step, out);
      case BatchOp.Draw(var pool, long stream, var step, var sd, var noise, var out) ->
          byElement(Kernel.DRAW, out, pool.cells(), ranges(pool), stream, step, sd, noise, out);
      case BatchOp.Add(var a, var b, var out) -> byElement(Kernel.ADD, out, a, b, out);
      case BatchOp.Sum(var x, boolean accumulate, var out) ->
          byFeature(Kernel.SUM, x, x, accumulate, out);
      case BatchOp.Adam(var values, var g, var first, var second, var rate, var epsilon) ->
          byElement(Kernel.ADAM, values, values, g, first, second, rate, epsilon);
    };
  }

  /** The pool's integers, carried as the bits of floats. */
  private Matrix ranges(BatchOp.Pool pool) {
    int rows = pool.first().length;
    float[] bits = new float[2 * rows];
    for (int row = 0; row < rows; row++) {
      bits[row] = Float.intBitsToFloat(pool.first()[row]);
      bits[rows + row] = Float.intBitsToFloat(pool.count()[row]);
    }
    Matrix ranges = workspace.matrix(2, rows);
    workspace.write(ranges, bits);
    return ranges;
  }

  private static List<Launch> unlessOneTile(Matrix out, Launch product, Launch second) {
    return out.rows() <= Kernel.TILE_WIDTH ? List.of(product) : List.of(product, second);
  }

  private static Launch byTile(Kernel kernel, Matrix over, Object... arguments) {
    int height = kernel == Kernel.LINEAR_WIDE ? Kernel.WIDE_HEIGHT : Kernel.NARROW_HEIGHT;
    int across = ceilDiv(over.rows(), Kernel.TILE_WIDTH);
    return new Launch(kernel, across, ceilDiv(over.features(), height), List.of(arguments));
  }

  private static Launch byFeature(Kernel kernel, Matrix over, Object... arguments) {
    return new Launch(kernel, ceilDiv(over.features(), Kernel.WARPS), 1, List.of(arguments));
  }

  private static Launch byCells(Kernel kernel, Matrix over, Object... arguments) {
    return new Launch(kernel, ceilDiv(over.rows(), Kernel.DENSITY_ROWS), 1, List.of(arguments));
  }

  private static Launch byElement(Kernel kernel, Matrix over, Object... arguments) {
    int blocks = ceilDiv(over.features() * over.rows(), Kernel.THREADS);
    return new Launch(kernel, blocks, 1, List.of(arguments));
  }
}
