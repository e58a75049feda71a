package org.residua.engine.contrast.sets;

import org.residua.engine.prepare.MarkerScale;
import org.residua.engine.scale.DisplayScale;

/** The way back from a contrast's levels of a marker to the axis that its file is plotted on. */
public record UsualAxis(MarkerScale units, DisplayScale scale) {
  /** Where levels lie on that axis, from 0 to 1. They count from the file's zero. */
  public float[] positions(float[] levels) {
    double offset = units.zero() / units.unit();
    float[] values = new float[levels.length];
    for (int row = 0; row < values.length; row++) {
      values[row] = (float) units.valueOf(levels[row] - offset);
    }
    return scale.positions(values);
  }
}
