package org.residua.engine.model;

import org.residua.engine.compute.BatchOp;
import org.residua.engine.compute.Matrix;

/** The optimiser of Kingma and Ba, with its usual constants. */
public final class Adam {
  private static final double EPSILON = 1e-8;

  private final Tape tape;
  private final Matrix rate;
  private final Matrix epsilon;

  public Adam(Tape tape, Schedule learningRate) {
    this.tape = tape;
    rate = tape.scalar(step -> learningRate.at(step) * spread(step) / bias(step));
    epsilon = tape.scalar(step -> EPSILON * spread(step));
  }

  /** Adds the update of one padded feature of values to the tape. */
  public void update(Matrix values, Matrix gradient) {
    tape.add(
        new BatchOp.Adam(values, gradient, tape.like(values), tape.like(values), rate, epsilon));
  }

  private static double bias(int step) {
    return 1 - StrictMath.pow(BatchOp.Adam.FIRST_DECAY, step + 1);
  }

  private static double spread(int step) {
    return Math.sqrt(1 - StrictMath.pow(BatchOp.Adam.SECOND_DECAY, step + 1));
  }
}
