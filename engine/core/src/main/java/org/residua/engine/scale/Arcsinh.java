package org.residua.engine.scale;

import java.util.List;

/** asinh(value / cofactor), stretched so that bottom is at 0 and top is at 1. */
public record Arcsinh(double cofactor, double bottom, double top) implements DisplayScale {
  public Arcsinh {
    if (!(cofactor > 0 && top > bottom && Double.isFinite(top - bottom))) {
      throw new IllegalArgumentException("needs a positive cofactor, and a top above the bottom");
    }
  }

  /** The scale whose positions are asinh(value / cofactor) itself, as models take it. */
  public static Arcsinh unstretched(double cofactor) {
    return new Arcsinh(cofactor, 0, cofactor * StrictMath.sinh(1));
  }

  @Override
  public double position(double value) {
    return (bend(value) - bend(bottom)) / (bend(top) - bend(bottom));
  }

  @Override
  public double value(double position) {
    return cofactor * StrictMath.sinh(bend(bottom) + position * (bend(top) - bend(bottom)));
  }

  @Override
  public float[] positions(float[] values) {
    return CurveTable.of(this, cofactor).positions(values);
  }

  @Override
  public List<Tick> ticks() {
    return Tick.decades(this);
  }

  private double bend(double value) {
    double x = Math.abs(value / cofactor);
    return Math.copySign(StrictMath.log1p(x + x * x / (1 + Math.sqrt(1 + x * x))), value);
  }
}
