package org.residua.engine.contrast;

import java.util.Arrays;

/**
 * The centre and spread of one column's observed values.
 *
 * @param spread zero if they are all the same
 */
record ColumnScale(double centre, double spread, int observed) {
  /** Enough values to place a quartile within a fiftieth of the spread. */
  private static final int QUARTILE_VALUES = 8192;

  private static final double QUARTILES_PER_DEVIATION = 1.349;

  private static final double GROSS_SPREADS = 5;

  /** Mean and standard deviation. */
  static ColumnScale of(float[] values) {
    double first = Double.NaN;
    for (int row = 0; row < values.length && !Double.isFinite(first); row++) {
      first = values[row];
    }
    double sum = 0;
    double squares = 0;
    int count = 0;
    for (float value : values) {
      if (Float.isFinite(value)) {
        double distance = value - first;
        sum += distance;
        squares += distance * distance;
        count++;
      }
    }
    double mean = sum / count;
    return new ColumnScale(
        first + mean, Math.sqrt(Math.max(squares / count - mean * mean, 0)), count);
  }

  /** Median and interquartile range, which gross values do not move. */
  static ColumnScale resistant(float[] values) {
    ColumnScale plain = of(values);
    int stride = Math.max(1, plain.observed / QUARTILE_VALUES);
    float[] sample = new float[Math.ceilDiv(plain.observed, stride)];
    int seen = 0;
    for (float value : values) {
      if (Float.isFinite(value)) {
        sample[seen++ / stride] = value;
      }
    }
    if (seen == 0) {
      return plain;
    }
    Arrays.sort(sample);
    double range = sample[3 * sample.length / 4] - sample[sample.length / 4];
    double spread = range > 0 ? range / QUARTILES_PER_DEVIATION : plain.spread;
    return new ColumnScale(sample[sample.length / 2], spread, seen);
  }

  /**
   * The values with the gross ones missing. A heavy tail for whole rows cannot cope once most rows
   * hold one wild value, as they do in a wide table with a few per cent of them.
   */
  static float[] withoutGross(float[] values) {
    ColumnScale usual = resistant(values);
    float[] kept = values.clone();
    for (int row = 0; row < kept.length; row++) {
      if (Math.abs(kept[row] - usual.centre) > GROSS_SPREADS * usual.spread) {
        kept[row] = Float.NaN;
      }
    }
    return kept;
  }

  ColumnScale withSpread(double value) {
    return new ColumnScale(centre, value, observed);
  }

  /** A value that is not finite comes out as the given one. */
  float[] apply(float[] values, float missing) {
    float[] scaled = new float[values.length];
    double factor = 1 / spread;
    for (int row = 0; row < values.length; row++) {
      scaled[row] =
          Float.isFinite(values[row]) ? (float) ((values[row] - centre) * factor) : missing;
    }
    return scaled;
  }

  float[] undo(float[] scaled) {
    float[] values = new float[scaled.length];
    for (int row = 0; row < values.length; row++) {
      values[row] = (float) (centre + spread * scaled[row]);
    }
    return values;
  }
}
