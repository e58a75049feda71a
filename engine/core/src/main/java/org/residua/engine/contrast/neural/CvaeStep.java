package org.residua.engine.contrast.neural;

import java.util.Arrays;
import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.LatentOp;
import org.residua.engine.compute.LayerOp;
import org.residua.engine.compute.Matrix;
import org.residua.engine.model.Adam;
import org.residua.engine.model.Schedule;
import org.residua.engine.model.Tape;

/**
 * One training step, written onto a tape. The first half of the batch is the target, explained as
 * f(z) + g(t) + noise, and the second half the background, explained as f(z) + noise.
 */
final class CvaeStep {
  private static final double RATE = 3e-3;
  private static final int HIDDEN = 64;

  private final Tape tape;
  private final Coder own;

  /** The sums since the last reading: log p(x); log q(z) and log p(z); log q(t) and log p(t). */
  private final Matrix totals;

  CvaeStep(Tape tape, Matrix cells, Cvae.Design design) {
    this.tape = tape;
    int width = cells.features();
    int rows = cells.rows();
    CounterNoise random = new CounterNoise(design.seed()).split(-1);

    Coder shared = new Coder(tape, cells, design.shared(), HIDDEN, random.split(0));
    own = new Coder(tape, cells.rows(0, rows / 2), design.own(), HIDDEN, random.split(1));

    Matrix head = tape.matrix(2 * width, rows);
    Matrix means = head.features(0, width);
    tape.add(new BatchOp.Add(shared.output(), tape.like(cells), means));
    tape.add(new BatchOp.Add(means.rows(0, rows / 2), own.output(), means.rows(0, rows / 2)));
    Matrix noise = spread(head.features(width, 2 * width));

    Matrix weight = tape.scalar(_ -> 1.0 / rows);
    Matrix atHead = tape.like(head);
    Matrix density = tape.matrix(1, rows);
    tape.add(
        new LatentOp.Likelihood(
            head, cells, density, new LatentOp.Gradients(weight, atHead, tape.like(cells))));

    shared.backward(atHead.features(0, width), weight);
    own.backward(atHead.features(0, width).rows(0, rows / 2), weight);
    Matrix atNoise = tape.like(noise);
    tape.add(new BatchOp.Sum(atHead.features(width, 2 * width), false, atNoise));

    totals = tape.matrix(1, 5);
    tape.add(new BatchOp.Sum(density, true, total(0, 1)));
    tape.add(new BatchOp.Sum(shared.densities(), true, total(1, 2)));
    tape.add(new BatchOp.Sum(own.densities(), true, total(3, 2)));

    Adam adam = new Adam(tape, Schedule.cosine(RATE, RATE / 30, design.steps()));
    shared.update(adam);
    own.update(adam);
    adam.update(noise, atNoise);
  }

  Coder own() {
    return own;
  }

  /** The sum of the rows' evidence lower bounds since the last call. */
  double takeBound() {
    float[] sums = tape.workspace().read(totals);
    tape.workspace().write(totals, new float[sums.length]);
    return (double) sums[0] - sums[1] + sums[2] - sums[3] + sums[4];
  }

  /** Gives every row one learnt raw variance per column: the bias of a layer with no input. */
  private Matrix spread(Matrix variances) {
    int width = variances.features();
    Matrix bias = tape.matrix(1, width);
    float[] start = new float[width];
    Arrays.fill(start, Coder.UNIT_VARIANCE);
    tape.workspace().write(bias, start);
    Matrix none = Matrix.dense(tape.workspace().allocate(width), 0, width, 1);
    tape.add(new LayerOp.Linear(tape.matrix(1, variances.rows()), none, bias, false, variances));
    return bias;
  }

  private Matrix total(int from, int count) {
    return totals.part(from, 1, count);
  }
}
