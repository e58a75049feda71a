package org.residua.engine.model;

/** How the Concrete layer's temperature moves during training. */
public sealed interface Temperature {
  double PUBLISHED = 0.66;

  /** Fixed or annealed. */
  record Scheduled(Schedule schedule) implements Temperature {}

  /** Trained with the other weights, from the temperature that they hold. */
  record Learnt() implements Temperature {}

  static Temperature fixed(double value) {
    return new Scheduled(Schedule.constant(value));
  }

  static Temperature annealed(double start, double end, int steps) {
    return new Scheduled(Schedule.linear(start, end, steps));
  }

  static Temperature learnt() {
    return new Learnt();
  }
}
