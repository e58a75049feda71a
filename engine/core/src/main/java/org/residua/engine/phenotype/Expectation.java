package org.residua.engine.phenotype;

import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Where one measure of a population is expected to lie: around any of a few places, or anywhere.
 *
 * @param range the width of all the values that the measure can take
 */
public record Expectation(List<Place> places, double range) {
  /** The tails are those of Student's t on five degrees of freedom, so no one miss is fatal. */
  private static final double PEAK = 0.3796;

  /** A centre, its spread between samples, and its share of the expectation. */
  public record Place(double centre, double spread, double chance, boolean byTherapy) {
    Place(double centre, double spread, double chance) {
      this(centre, spread, chance, false);
    }
  }

  public Expectation {
    places = List.copyOf(places);
  }

  static Expectation anywhere(double range) {
    return new Expectation(List.of(), range);
  }

  static Expectation around(double centre, double spread, double range) {
    return new Expectation(List.of(new Place(centre, spread, 1)), range);
  }

  /**
   * The density at a value.
   *
   * @param stain how much brighter than usual the tube is stained, which unstained cells do not
   *     show
   * @param noise the variance with which the value was measured
   */
  double density(double value, Stain stain, double noise) {
    return density(value, stain, noise, 1);
  }

  /** The same, where therapy is this many times as believable as it usually is. */
  double density(double value, Stain stain, double noise, double therapy) {
    double density = places.isEmpty() ? 1 / range : 0;
    for (Place place : places) {
      double shown = shown(place.centre());
      double variance = place.spread() * place.spread() + shown * shown * stain.variance() + noise;
      double gap = value - place.centre() - shown * stain.shift();
      double base = 1 + gap * gap / (5 * variance);
      density +=
          (place.byTherapy() ? therapy : 1)
              * place.chance()
              * PEAK
              / (Math.sqrt(variance) * base * base * base);
    }
    return density;
  }

  /** The place that lies nearest to a value; there must be one. */
  Place nearest(double value) {
    Place nearest = places.getFirst();
    for (Place place : places) {
      boolean nearer = Math.abs(place.centre() - value) < Math.abs(nearest.centre() - value);
      nearest = nearer ? place : nearest;
    }
    return nearest;
  }

  /** The first place's centre, or the given level if it may lie anywhere. */
  double usual(double otherwise) {
    return places.isEmpty() ? otherwise : places.getFirst().centre();
  }

  /** One sample's value, or the given level if it may lie anywhere. */
  double draw(RandomGenerator random, double otherwise) {
    double left = random.nextDouble();
    for (Place place : places) {
      left -= place.chance();
      if (left < 0) {
        return random.nextGaussian(place.centre(), place.spread());
      }
    }
    return usual(otherwise);
  }

  /** How much of a change in staining shows at a level: none at zero, and all from about 2 up. */
  public static double shown(double level) {
    double above = Math.max(0, level);
    return above / Math.sqrt(0.7 + above * above);
  }
}
