package org.residua.engine.dl4j;

import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.weights.WeightInit;
import org.deeplearning4j.util.CrashReportingUtil;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.api.blas.Blas;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Environment;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.schedule.ExponentialSchedule;
import org.nd4j.linalg.schedule.ScheduleType;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Split;
import org.residua.engine.compare.Trial;
import org.residua.engine.model.Objective;
import org.residua.engine.work.Progress;

/** What the two baselines share: the paper's optimiser and batches, and columns in and out. */
final class Networks {
  private static final int CHUNK = 4096;

  private Networks() {}

  static NeuralNetConfiguration.ListBuilder layers(long seed) {
    // A dump would be written into whatever folder the user happens to be in.
    CrashReportingUtil.crashDumpsEnabled(false);
    double first = Objective.PUBLISHED_RATE.at(0);
    double decay = Objective.PUBLISHED_RATE.at(1) / first;
    return new NeuralNetConfiguration.Builder()
        .seed(seed)
        .weightInit(WeightInit.XAVIER)
        .activation(Activation.RELU)
        .updater(new Adam(new ExponentialSchedule(ScheduleType.ITERATION, first, decay)))
        .list();
  }

  /**
   * Takes every step of the trial.
   *
   * @param step trains on a batch of rows and gives its loss
   * @param mcc measures the test split, now and then
   */
  static void train(Trial trial, Split split, ToDoubleFunction<int[]> step, DoubleSupplier mcc) {
    // A batch of 100 is too small to share out: waking ND4J's threads costs more than the work.
    Environment environment = Nd4j.getEnvironment();
    Blas blas = Nd4j.factory().blas();
    int threads = environment.maxMasterThreads();
    int blasThreads = blas.getMaxThreads();
    environment.setMaxMasterThreads(1);
    blas.setMaxThreads(1);
    try {
      takeSteps(trial, split, step, mcc);
    } finally {
      environment.setMaxMasterThreads(threads);
      blas.setMaxThreads(blasThreads);
    }
  }

  private static void takeSteps(
      Trial trial, Split split, ToDoubleFunction<int[]> step, DoubleSupplier mcc) {
    var random = new SplittableRandom(trial.seed());
    int steps = trial.settings().steps();
    int taken = 0;
    while (taken < steps) {
      trial.progress().report("Training", 0.8 * taken / steps);
      int[][] batches = split.batches(Math.min(Split.RESHUFFLE, steps - taken), random);
      double loss = 0;
      for (int[] batch : batches) {
        loss += step.applyAsDouble(batch) / batches.length;
      }
      taken += batches.length;
      boolean due = taken % (25 * Split.RESHUFFLE) == 0 || taken == steps;
      trial.curve().accept(new Checkpoint(taken, loss, due ? mcc.getAsDouble() : Double.NaN));
    }
  }

  /** A row for each event of {@code columns[channel][event]} in a span. */
  static INDArray matrix(float[][] columns, int from, int to) {
    int rows = to - from;
    var values = new float[rows * columns.length];
    for (int channel = 0; channel < columns.length; channel++) {
      for (int row = 0; row < rows; row++) {
        values[row * columns.length + channel] = columns[channel][from + row];
      }
    }
    return Nd4j.create(values, new long[] {rows, columns.length}, 'c');
  }

  /** Applies a network a chunk at a time, and frees the native memory of each. */
  static float[][] apply(
      UnaryOperator<INDArray> network, int outputs, float[][] columns, Progress progress) {
    int events = columns[0].length;
    var result = new float[outputs][events];
    for (int from = 0; from < events; from += CHUNK) {
      progress.report("Scoring", (double) from / events);
      int rows = Math.min(CHUNK, events - from);
      try (INDArray input = matrix(columns, from, from + rows);
          INDArray output = network.apply(input);
          INDArray byColumn = output.dup('f')) {
        float[] values = byColumn.data().asFloat();
        for (int unit = 0; unit < outputs; unit++) {
          System.arraycopy(values, unit * rows, result[unit], from, rows);
        }
      }
    }
    return result;
  }
}
