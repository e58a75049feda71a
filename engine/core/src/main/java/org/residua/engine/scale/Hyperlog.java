package org.residua.engine.scale;

import java.util.List;

/**
 * Bagwell's hyperlog scale, with the parameters of Gating-ML 2.0, which mean what {@link Logicle}'s
 * do. At a distance u above zero's position the value is p (exp(b u) - 1 + c u), and below it the
 * mirror of that.
 */
public record Hyperlog(double top, double width, double decades, double extraNegative)
    implements DisplayScale {
  public Hyperlog {
    if (!(top > 0 && width > 0 && 2 * width <= decades && Double.isFinite(top + decades))
        || !(extraNegative >= -width && extraNegative <= decades - 2 * width)) {
      throw new IllegalArgumentException("these are not the parameters of a hyperlog scale");
    }
  }

  @Override
  public double position(double value) {
    double size = Math.abs(value) / unit();
    double b = growth();
    double slope = slope();
    // The curve is convex and both guesses lie above the root, so Newton's steps fall to it.
    double u = Math.min(StrictMath.log1p(size) / b, size / (b + slope));
    double step = 1;
    for (int round = 0; round < 50 && step > 1e-14; round++) {
      double rising = StrictMath.expm1(b * u);
      step = (rising + slope * u - size) / (b * (rising + 1) + slope);
      u -= step;
    }
    return zero() + Math.copySign(u, value);
  }

  @Override
  public double value(double position) {
    return Math.copySign(unit() * rise(Math.abs(position - zero())), position - zero());
  }

  @Override
  public float[] positions(float[] values) {
    return CurveTable.of(this, unit()).positions(values);
  }

  @Override
  public List<Tick> ticks() {
    return Tick.decades(this);
  }

  private double zero() {
    return (extraNegative + width) / (decades + extraNegative);
  }

  private double growth() {
    return (decades + extraNegative) * StrictMath.log(10);
  }

  /** The straight part equals the exponential one where the linear region ends. */
  private double slope() {
    return StrictMath.pow(10, width) * (decades + extraNegative) / width;
  }

  private double rise(double u) {
    return StrictMath.expm1(growth() * u) + slope() * u;
  }

  private double unit() {
    return top / rise(1 - zero());
  }
}
