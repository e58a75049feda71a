package org.residua.engine.compute.simd;

import static org.residua.engine.compute.simd.HeapWorkspace.data;
import static org.residua.engine.compute.simd.HeapWorkspace.scalar;

import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;

/** The Concrete layer, cell by cell: with so few classes it is a small part of a step. */
final class ConcreteKernel {
  private final LatentOp.Concrete op;
  private final int classes;

  /** The class of the first logit: 1 when class 0's is fixed at zero. */
  private final int first;

  private final double coldness;
  private final double[] logit;
  private final double[] noise;
  private final double[] noisy;
  private final double[] y;
  private final double[] shares;

  ConcreteKernel(LatentOp.Concrete op) {
    this.op = op;
    classes = op.noise().features();
    first = classes - op.logits().features();
    coldness = StrictMath.exp(-scalar(op.logTemperature()));
    logit = new double[classes];
    noise = new double[classes];
    noisy = new double[classes];
    y = new double[classes];
    shares = new double[classes];
  }

  void sample(int from, int to) {
    for (int row = from; row < to; row++) {
      load(row);
      double divergence = classes * (logSumExp(noisy, -1) - logSumExp(noise, -1));
      for (int k = first; k < classes; k++) {
        divergence += logit[k];
        set(op.y(), k - first, row, y[k]);
      }
      set(op.divergence(), 0, row, divergence);
    }
  }

  void gradient(LatentOp.ConcreteGradient out, int from, int to) {
    double weight = scalar(out.weight());
    double[] gradient = new double[classes];
    for (int row = from; row < to; row++) {
      load(row);
      double mean = 0;
      for (int k = first; k < classes; k++) {
        mean += y[k] * get(out.yGradient(), k - first, row);
      }
      softmax(noisy, -1, shares);
      double temperature = 0;
      for (int k = 0; k < classes; k++) {
        double above = k < first ? 0 : get(out.yGradient(), k - first, row);
        double throughY = coldness * y[k] * (above - mean);
        temperature -= throughY * noisy[k];
        gradient[k] = throughY + weight * (1 - classes * shares[k]);
      }
      set(out.temperatureGradient(), 0, row, temperature);
      anchor(out.anchors(), row, gradient);
      for (int k = first; k < classes; k++) {
        set(out.logitGradient(), k - first, row, gradient[k]);
      }
    }
  }

  private void anchor(LatentOp.Anchors anchors, int row, double[] gradient) {
    int known = (int) get(anchors.classes(), 0, row);
    set(anchors.crossEntropy(), 0, row, known < 0 ? 0 : logSumExp(logit, 1) - logit[known]);
    for (int k = 0; known >= 0 && k < classes; k++) {
      gradient[k] += scalar(anchors.weight()) * (shares[k] - (k == known ? 1 : 0));
    }
  }

  private void load(int row) {
    for (int k = 0; k < classes; k++) {
      logit[k] = k < first ? 0 : get(op.logits(), k - first, row);
      noise[k] = get(op.noise(), k, row);
      noisy[k] = logit[k] + noise[k];
    }
    softmax(noisy, coldness, y);
  }

  /** Also leaves the softmax in {@code shares}. */
  private double logSumExp(double[] values, double factor) {
    return largest(values, factor) + StrictMath.log(softmax(values, factor, shares));
  }

  /** Returns the sum that it divided by. */
  private static double softmax(double[] values, double factor, double[] out) {
    double largest = largest(values, factor);
    double sum = 0;
    for (int k = 0; k < values.length; k++) {
      double gap = factor * values[k] - largest;
      // The floor keeps the gradients that follow from turning subnormal, which is slow.
      out[k] = gap == 0 ? 1 : StrictMath.exp(Math.max(gap, -40));
      sum += out[k];
    }
    for (int k = 0; k < values.length; k++) {
      out[k] /= sum;
    }
    return sum;
  }

  private static double largest(double[] values, double factor) {
    double largest = Double.NEGATIVE_INFINITY;
    for (double value : values) {
      largest = Math.max(largest, factor * value);
    }
    return largest;
  }

  private static float get(Matrix matrix, int feature, int row) {
    return data(matrix)[matrix.at(feature) + row];
  }

  private static void set(Matrix matrix, int feature, int row, double value) {
    data(matrix)[matrix.at(feature) + row] = (float) value;
  }
}
