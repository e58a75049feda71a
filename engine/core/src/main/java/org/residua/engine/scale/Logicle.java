package org.residua.engine.scale;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.List;

/** The logicle scale of Parks, Roederer and Moore, with the parameters of Gating-ML 2.0. */
public final class Logicle implements DisplayScale {
  private final double[] parameters;

  // At u = position - zero >= 0 the value is p (exp(b u) - 1) + q (1 - exp(-d u)); below, its
  // mirror.
  private final double zero;
  private final double b;
  private final double d;
  private final double p;
  private final double q;

  /**
   * Solves for the scale's constants.
   *
   * @param top T, the value at the top of the axis
   * @param width W, the decades in the nearly linear region
   * @param decades M, the decades that the axis spans at its top
   * @param extraNegative A, the decades added below
   */
  @JsonCreator
  public Logicle(
      @JsonProperty("top") double top,
      @JsonProperty("width") double width,
      @JsonProperty("decades") double decades,
      @JsonProperty("extraNegative") double extraNegative) {
    if (!(top > 0 && decades > 0 && width >= 0 && 2 * width <= decades)
        || !(extraNegative >= -width && extraNegative <= decades - 2 * width)) {
      throw new IllegalArgumentException("these are not the parameters of a logicle scale");
    }
    parameters = new double[] {top, width, decades, extraNegative};
    double w = width / (decades + extraNegative);
    zero = extraNegative / (decades + extraNegative) + w;
    b = (decades + extraNegative) * StrictMath.log(10);
    d = straightAtZero(b, w);
    // The second derivative vanishes at zero, p b^2 = q d^2, and position 1 has the value T.
    double ratio = b * b / (d * d);
    p = top / (StrictMath.expm1(b * (1 - zero)) - ratio * StrictMath.expm1(-d * (1 - zero)));
    q = p * ratio;
  }

  @JsonProperty
  public double top() {
    return parameters[0];
  }

  @JsonProperty
  public double width() {
    return parameters[1];
  }

  @JsonProperty
  public double decades() {
    return parameters[2];
  }

  @JsonProperty
  public double extraNegative() {
    return parameters[3];
  }

  /** The root of 2 ln(d / b) + w (b + d), which rises with d, by bisection. */
  private static double straightAtZero(double b, double w) {
    double low = 0;
    double high = b;
    for (int step = 0; step < 100; step++) {
      double middle = (low + high) / 2;
      if (2 * StrictMath.log(middle / b) + w * (b + middle) > 0) {
        high = middle;
      } else {
        low = middle;
      }
    }
    return high;
  }

  @Override
  public double position(double value) {
    double size = Math.abs(value);
    // The curve is convex and both guesses lie above the root, so Newton's steps fall straight to
    // it.
    double u = Math.min(StrictMath.log1p(size / p) / b, size / (p * b + q * d));
    double step = 1;
    for (int round = 0; round < 50 && step > 1e-14; round++) {
      double rising = StrictMath.expm1(b * u);
      double falling = StrictMath.expm1(-d * u);
      step = (p * rising - q * falling - size) / (p * b * (rising + 1) + q * d * (falling + 1));
      u -= step;
    }
    return zero + Math.copySign(u, value);
  }

  @Override
  public double value(double position) {
    double u = Math.abs(position - zero);
    return Math.copySign(
        p * StrictMath.expm1(b * u) - q * StrictMath.expm1(-d * u), position - zero);
  }

  @Override
  public float[] positions(float[] values) {
    return CurveTable.of(this, p).positions(values);
  }

  @Override
  public List<Tick> ticks() {
    return Tick.decades(this);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Logicle scale && Arrays.equals(parameters, scale.parameters);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(parameters);
  }

  @Override
  public String toString() {
    return "Logicle" + Arrays.toString(parameters);
  }
}
