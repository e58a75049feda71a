package org.residua.engine.contrast.latent;

import java.util.function.DoubleConsumer;
import org.ejml.simple.SimpleMatrix;

/** EM for the Gaussian model on two scatter matrices, sped up by extrapolation. */
record ScatterFit(
    SecondMoments target, SecondMoments background, LoadingPrior prior, InverseGamma noise) {
  /** A gain per value in the tables, too small to see in any plot. */
  static final double TOLERANCE = 1e-8;

  /** Some parameters, their log posterior, and where one step of EM takes them. */
  record Point(Factors factors, double objective, Factors next) {}

  /** Climbs from the start for at most so many rounds, and reports the objective after each. */
  Point climb(Factors start, int rounds, DoubleConsumer trace) {
    Point point = at(start);
    double enough = TOLERANCE * (target.rows() + background.rows()) * target.width();
    for (int round = 0; round < rounds; round++) {
      double before = point.objective();
      point = leap(point);
      trace.accept(point.objective());
      if (point.objective() - before < enough) {
        break;
      }
    }
    return point;
  }

  double logPrior(Factors factors) {
    return prior.logDensity(factors) + noise.logDensity(factors.noise());
  }

  /**
   * SQUAREM (Varadhan and Roland): carries on along the curve through two steps of EM, and draws
   * back toward those steps until the result is no worse.
   */
  private Point leap(Point from) {
    Point first = at(from.next());
    Factors speed = first.factors().plus(-1, from.factors());
    Factors bend = first.next().plus(-1, first.factors()).plus(-1, speed);
    for (double reach = Math.min(speed.length() / bend.length(), 200); reach > 1.5; reach /= 3) {
      Factors far = from.factors().plus(2 * reach, speed).plus(reach * reach, bend);
      if (Math.abs(Math.log(far.noise() / first.factors().noise())) < 2) {
        Point landed = at(at(far).next());
        if (landed.objective() >= first.objective()) {
          return landed;
        }
      }
    }
    return at(first.next());
  }

  private Point at(Factors factors) {
    SecondMoments.Expected inTarget = target.expect(factors.both(), factors.noise());
    SecondMoments.Expected inBackground = background.expect(factors.shared(), factors.noise());
    SimpleMatrix latent = addToCorner(inTarget.latent(), inBackground.latent());
    SimpleMatrix cross = addToCorner(inTarget.cross(), inBackground.cross());
    Factors moved = prior.maximise(latent, cross, factors);
    SimpleMatrix loadings = moved.both();
    double residual =
        target.squares()
            + background.squares()
            + latent.mult(loadings).plus(-2, cross).elementMult(loadings).elementSum();
    double values = (target.rows() + background.rows()) * target.width();
    Factors next =
        new Factors(moved.shared(), moved.own(), noise.mode(Math.max(residual, 0), values));
    return new Point(
        factors,
        inTarget.logLikelihood() + inBackground.logLikelihood() + logPrior(factors),
        prior.tidy(next));
  }

  private static SimpleMatrix addToCorner(SimpleMatrix whole, SimpleMatrix corner) {
    SimpleMatrix padded = whole.createLike();
    padded.insertIntoThis(0, 0, corner);
    return whole.plus(padded);
  }
}
