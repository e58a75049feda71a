package org.residua.engine.gate;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The places whose squared Mahalanobis distance from the mean is at most the one given. */
public record Ellipsoid(
    List<Dimension> dimensions,
    List<Double> mean,
    List<List<Double>> covariance,
    double distanceSquare)
    implements Region {
  private static final int MOST_DIMENSIONS = 64;

  /**
   * An ellipse as it is drawn.
   *
   * @param along half of one diameter
   * @param across half of the other
   * @param angle from the x axis to the first, in radians
   */
  public record Ellipse(double x, double y, double along, double across, double angle) {}

  public Ellipsoid {
    dimensions = List.copyOf(dimensions);
    mean = Grids.finite(mean);
    covariance = Grids.copy(covariance);
    int size = dimensions.size();
    if (size < 2
        || size > MOST_DIMENSIONS
        || mean.size() != size
        || covariance.size() != size
        || covariance.stream().anyMatch(row -> row.size() != size)
        || !(distanceSquare >= 0)) {
      throw new IllegalArgumentException("an ellipse's centre and spread do not match its axes");
    }
    Grids.inverse(Grids.arrays(covariance));
  }

  public static Ellipsoid of(Dimension x, Dimension y, Ellipse drawn) {
    double cos = StrictMath.cos(drawn.angle);
    double sin = StrictMath.sin(drawn.angle);
    double a = drawn.along * drawn.along;
    double b = drawn.across * drawn.across;
    double mixed = (a - b) * cos * sin;
    return new Ellipsoid(
        List.of(x, y),
        List.of(drawn.x, drawn.y),
        List.of(
            List.of(a * cos * cos + b * sin * sin, mixed),
            List.of(mixed, a * sin * sin + b * cos * cos)),
        1);
  }

  /** Its shadow on its first two axes, with the longer diameter first. */
  public Ellipse ellipse() {
    double xx = distanceSquare * covariance.get(0).get(0);
    double yy = distanceSquare * covariance.get(1).get(1);
    double xy = distanceSquare * covariance.get(0).get(1);
    double gap = StrictMath.hypot((xx - yy) / 2, xy);
    return new Ellipse(
        mean.get(0),
        mean.get(1),
        Math.sqrt((xx + yy) / 2 + gap),
        Math.sqrt(Math.max(0, (xx + yy) / 2 - gap)),
        StrictMath.atan2(2 * xy, xx - yy) / 2);
  }

  @Override
  public Ellipsoid moved(ToDoubleFunction<Dimension> distance) {
    List<Double> centre =
        IntStream.range(0, mean.size())
            .mapToObj(i -> mean.get(i) + distance.applyAsDouble(dimensions.get(i)))
            .toList();
    return new Ellipsoid(dimensions, centre, covariance, distanceSquare);
  }

  @Override
  public Ellipsoid on(UnaryOperator<Dimension> axis) {
    return new Ellipsoid(dimensions.stream().map(axis).toList(), mean, covariance, distanceSquare);
  }
}
