package org.residua.engine.scale;

import java.util.List;
import org.residua.engine.work.Chunks;

/** Gating-ML's flog. Zero and negative values lie infinitely far below the axis. */
public record Logarithmic(double top, double decades) implements DisplayScale {
  public Logarithmic {
    if (!(top > 0 && decades > 0 && Double.isFinite(top + decades))) {
      throw new IllegalArgumentException("a logarithmic scale needs a positive top and decades");
    }
  }

  @Override
  public double position(double value) {
    return StrictMath.log10(Math.max(0, value) / top) / decades + 1;
  }

  @Override
  public double value(double position) {
    return top * StrictMath.pow(10, (position - 1) * decades);
  }

  @Override
  public float[] positions(float[] values) {
    float[] positions = new float[values.length];
    Chunks.forEach(
        values.length,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            positions[i] = (float) position(values[i]);
          }
        });
    return positions;
  }

  @Override
  public List<Tick> ticks() {
    return Tick.powers(this);
  }
}
