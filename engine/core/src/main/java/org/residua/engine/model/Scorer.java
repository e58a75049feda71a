package org.residua.engine.model;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.compute.Device;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.work.Chunks;

/**
 * Applies a trained HCDVAE without noise: each layer passes its mean upward, with running batch
 * statistics. A cell's result does not depend on the other cells. Any threads may call it at once.
 * Columns are one for each input.
 */
public final class Scorer implements AutoCloseable {
  private final Weights weights;
  private final Architecture architecture;
  private final int layers;
  private final List<FrozenMlp> networks = new ArrayList<>();

  /** From x to each level above it; the last gives the logits. */
  private final List<CellFunction> upward = new ArrayList<>();

  private final CellFunction bound;

  public Scorer(Device device, Weights weights) {
    this.weights = weights;
    architecture = weights.architecture();
    layers = architecture.latent().size();
    List<MlpShape> shapes = architecture.networks();
    for (float[] values : weights.networks()) {
      networks.add(new FrozenMlp(shapes.get(networks.size()), values));
    }
    int inputs = architecture.inputs();
    for (int level = 1; level <= layers + 1; level++) {
      int top = level;
      upward.add(
          new CellFunction(device, inputs, architecture.units(top), (tape, x) -> up(tape, x, top)));
    }
    bound = new CellFunction(device, inputs, 2 * (layers + 1), this::terms);
  }

  /** One column, the log odds of class 1, for two classes; otherwise a column for each class. */
  public float[][] logits(float[][] columns) {
    return logits(columns, 0, columns[0].length);
  }

  public float[][] logits(float[][] columns, int from, int to) {
    return upward.getLast().apply(columns, from, to);
  }

  /** q(y|z) of class 1, for each cell. */
  public float[] probability(float[][] columns) {
    if (architecture.classes() > 2) {
      return probabilities(columns)[1];
    }
    float[] result = logits(columns)[0];
    Chunks.forEach(
        result.length,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            result[i] = (float) (1 / (1 + StrictMath.exp(-result[i])));
          }
        });
    return result;
  }

  /** q(y|z), with a column for each class. */
  public float[][] probabilities(float[][] columns) {
    float[][] logits = logits(columns);
    int cells = logits[0].length;
    float[][] result = logits.length > 1 ? logits : new float[][] {new float[cells], logits[0]};
    Chunks.forEach(
        cells,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            softmax(result, i);
          }
        });
    return result;
  }

  /** The means of a latent layer, counted from 0, with a column for each unit. */
  public float[][] latent(int layer, float[][] columns, int from, int to) {
    return upward.subList(0, layers).get(layer).apply(columns, from, to);
  }

  /** How well the model explains each cell: its ELBO in nats, with all noise at zero. */
  public float[] fit(float[][] columns) {
    float[] fit = new float[columns[0].length];
    int block = 16 * Chunks.ROWS;
    for (int from = 0; from < fit.length; from += block) {
      float[][] terms = bound.apply(columns, from, Math.min(fit.length, from + block));
      for (int level = 0; level <= layers; level++) {
        float[] logQ = terms[level];
        float[] logP = terms[layers + 1 + level];
        for (int i = 0; i < logQ.length; i++) {
          fit[from + i] += logP[i] - logQ[i];
        }
      }
    }
    return fit;
  }

  @Override
  public void close() {
    upward.forEach(CellFunction::close);
    bound.close();
  }

  private Matrix up(Tape tape, Matrix x, int top) {
    Matrix spare = tape.matrix(2 * architecture.upWidth(), x.rows());
    Matrix mean = x;
    for (int level = 1; level <= top; level++) {
      mean = networks.get(level - 1).apply(tape, mean, architecture.units(level), spare);
    }
    return mean;
  }

  /** For each cell: log q of each Gaussian layer and y's KL, then log p of x and of each layer. */
  private Matrix terms(Tape tape, Matrix x) {
    int rows = x.rows();
    Matrix terms = tape.matrix(2 * (layers + 1), rows);
    Matrix spare =
        tape.matrix(2 * Math.max(architecture.upWidth(), architecture.downWidth()), rows);
    Matrix below = x;
    for (int level = 0; level <= layers; level++) {
      int units = architecture.units(level + 1);
      Matrix above = tape.matrix(units, rows);
      Matrix head =
          networks.get(level).apply(tape, below, level < layers ? 2 * units : units, spare);
      if (level < layers) {
        tape.add(new LatentOp.Sample(head, tape.like(above), above, terms.feature(level)));
      } else {
        Matrix calm = tape.matrix(architecture.classes(), rows);
        Matrix temperature = tape.scalar(_ -> weights.logTemperature());
        tape.add(new LatentOp.Concrete(head, calm, temperature, above, terms.feature(level)));
      }
      int down = layers + 1 + level;
      Matrix prior = networks.get(down).apply(tape, above, 2 * below.features(), spare);
      tape.add(new LatentOp.Likelihood(prior, below, terms.feature(down), null));
      below = above;
    }
    return terms;
  }

  private static void softmax(float[][] logits, int cell) {
    float largest = Float.NEGATIVE_INFINITY;
    for (float[] column : logits) {
      largest = Math.max(largest, column[cell]);
    }
    float sum = 0;
    for (float[] column : logits) {
      column[cell] = (float) StrictMath.exp(column[cell] - largest);
      sum += column[cell];
    }
    for (float[] column : logits) {
      column[cell] /= sum;
    }
  }
}
