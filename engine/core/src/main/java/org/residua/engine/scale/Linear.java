package org.residua.engine.scale;

import java.util.List;
import org.residua.engine.work.Chunks;

/** For scatter, time, and values that are display positions already. */
public record Linear(double bottom, double top) implements DisplayScale {
  public Linear {
    if (!Double.isFinite(top - bottom) || top <= bottom) {
      throw new IllegalArgumentException("an axis needs a top above its bottom");
    }
  }

  @Override
  public double position(double value) {
    return (value - bottom) / (top - bottom);
  }

  @Override
  public double value(double position) {
    return bottom + position * (top - bottom);
  }

  @Override
  public float[] positions(float[] values) {
    float[] positions = new float[values.length];
    float start = (float) bottom;
    float slope = (float) (1 / (top - bottom));
    Chunks.forEach(
        values.length,
        (from, to) -> {
          for (int i = from; i < to; i++) {
            positions[i] = (values[i] - start) * slope;
          }
        });
    return positions;
  }

  @Override
  public List<Tick> ticks() {
    return Tick.even(this);
  }
}
