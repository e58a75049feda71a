package org.residua.engine.gate;

/**
 * The channels into which a program divides an axis before it tests events, as FlowJo does.
 *
 * @param channels how many; 0 for an axis that is not divided
 * @param nearest whether an event goes to the nearest channel, or to the one below it
 */
public record Grain(int channels, boolean nearest) {
  public static final Grain NONE = new Grain(0, true);

  public Grain {
    if (channels < 0) {
      throw new IllegalArgumentException("an axis cannot have fewer than no channels");
    }
  }

  public double snap(double position) {
    return channels == 0
        ? position
        : Math.floor(position * channels + (nearest ? 0.5 : 0)) / channels;
  }

  /** How far snapping can move a position. */
  double reach() {
    return channels == 0 ? 0 : 1.0 / channels;
  }
}
