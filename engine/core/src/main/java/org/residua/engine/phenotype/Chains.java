package org.residua.engine.phenotype;

/** Which light chains a kind of cell shows. */
public enum Chains {
  /** Kappa and lambda, about three to two. */
  BOTH,
  /** One alone, though normal neighbours dilute it. */
  ONE,
  /** None that can be relied on. */
  ANY;

  /** Fewer points than this say nothing. */
  private static final double LEAST_POINTS = 8;

  /** The natural log of the usual ratio of kappa to lambda, and its spread between people. */
  private static final double USUAL = 0.35;

  private static final double SPREAD = 0.2;
  private static final double RANGE = 8;

  /**
   * The spread of a chain's dye can cut a slice off normal B cells, below this share of the tube.
   */
  private static final double SLICE = 0.003;

  private static final double SLICE_OF_ONE_CHAIN = 0.01;

  /** The density of a log ratio, against that of a kind that may show any. */
  double density(Sighting seen) {
    double kappa = seen.kappa();
    double lambda = seen.lambda();
    if (this == ANY || kappa + lambda < LEAST_POINTS) {
      return 1;
    }
    if (this == BOTH) {
      return around(USUAL, SPREAD, seen);
    }
    double ratio = ratio(kappa, lambda);
    double squared = (ratio - USUAL) * (ratio - USUAL) + 1 / (kappa + lambda);
    return 1.3 * squared / (squared + 1);
  }

  /** The same for the edge of a population, which shows that one's chains. */
  static double like(Sighting parent, Sighting edge) {
    if (Math.min(parent.kappa() + parent.lambda(), edge.kappa() + edge.lambda()) < LEAST_POINTS) {
      return 1;
    }
    double usual = ratio(parent.kappa(), parent.lambda());
    // The rarer chain of a clone is all its neighbours' cells, of which an edge has more.
    return around(usual, SPREAD + 0.4 * Math.abs(usual - USUAL), edge);
  }

  private static double around(double usual, double spread, Sighting seen) {
    double kappa = seen.kappa();
    double lambda = seen.lambda();
    double odds = StrictMath.exp(usual);
    double noise = (2 + odds + 1 / odds) / (kappa + lambda);
    // Unlike a marker's level, this ratio has no long tails: far from the usual, it proves a clone.
    double variance = spread * spread + noise;
    double gap = ratio(kappa, lambda) - usual;
    double chance = seen.share() < SLICE ? SLICE_OF_ONE_CHAIN : 1e-10;
    return chance
        + RANGE * StrictMath.exp(-0.5 * gap * gap / variance) / Math.sqrt(2 * Math.PI * variance);
  }

  private static double ratio(double kappa, double lambda) {
    return StrictMath.log((kappa + 0.5) / (lambda + 0.5));
  }
}
