package org.residua.engine.gate;

import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;

/**
 * One axis of a gate. A shape's coordinates are places on it: positions on its scale.
 *
 * @param lowest events below this place count as lying on it; minus infinity for no such bound
 * @param highest the same above
 */
public record Dimension(
    Signal signal,
    Unmixing unmixing,
    DisplayScale scale,
    double lowest,
    double highest,
    Grain grain) {
  /** The scale on which a place is the value itself. */
  public static final DisplayScale UNSCALED = new Linear(0, 1);

  public Dimension {
    if (!(lowest <= highest)) {
      throw new IllegalArgumentException("an axis has its lower bound above its upper one");
    }
  }

  /** A channel under the tube's own compensation. */
  public static Dimension of(String channel, DisplayScale scale) {
    return of(channel, Unmixing.OWN, scale);
  }

  public static Dimension of(String channel, Unmixing unmixing, DisplayScale scale) {
    return new Dimension(
        new Signal.Measured(channel),
        unmixing,
        scale,
        Double.NEGATIVE_INFINITY,
        Double.POSITIVE_INFINITY,
        Grain.NONE);
  }

  /** As on a plot, where events beyond the axis are seen, and gated, on its ends. */
  public Dimension piled() {
    return bounded(0, 1);
  }

  public Dimension bounded(double low, double high) {
    return new Dimension(signal, unmixing, scale, low, high, grain);
  }

  public Dimension grained(Grain steps) {
    return new Dimension(signal, unmixing, scale, lowest, highest, steps);
  }

  public Dimension measuring(Signal other) {
    return new Dimension(other, unmixing, scale, lowest, highest, grain);
  }

  public Dimension under(Unmixing other) {
    return new Dimension(signal, other, scale, lowest, highest, grain);
  }

  public double place(double value) {
    return Math.min(Math.max(grain.snap(scale.position(value)), lowest), highest);
  }
}
