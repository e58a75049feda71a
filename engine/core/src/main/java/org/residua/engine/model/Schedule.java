package org.residua.engine.model;

/** A value for each training step, counted from 0. */
@FunctionalInterface
public interface Schedule {
  double at(int step);

  static Schedule constant(double value) {
    return _ -> value;
  }

  /** Multiplied by {@code factor} over every {@code steps} steps. */
  static Schedule exponential(double start, double factor, int steps) {
    return step -> start * StrictMath.pow(factor, (double) step / steps);
  }

  /** A straight line over {@code steps} steps, and level after them. */
  static Schedule linear(double start, double end, int steps) {
    return step -> step >= steps ? end : start + (end - start) * step / steps;
  }

  /** Half a cosine wave over {@code steps} steps, and level after them. */
  static Schedule cosine(double start, double end, int steps) {
    return step ->
        step >= steps
            ? end
            : end + (start - end) * (1 + StrictMath.cos(Math.PI * step / steps)) / 2;
  }
}
