package org.residua.engine.contrast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.contrast.latent.CentredSet;
import org.residua.engine.linear.Moments;

/**
 * A target and a background, centred and scaled.
 *
 * @param shifts per column, the target's centre less the background's, in the background's spreads
 */
record ScaledPair(
    Scaling scaling,
    CentredSet target,
    CentredSet background,
    List<ColumnScale> targetScales,
    List<ColumnScale> backgroundScales,
    double[] shifts) {
  /**
   * A background that sets the scales also sets what is shared: it counts at least so many times
   * the target. Otherwise a large patient file would teach S its own disease.
   */
  private static final float AUTHORITY = 10;

  /** If {@code resistant}, far rows count little in the moments, which only start a fit. */
  static ScaledPair of(ContrastData data, Scaling scaling, boolean resistant) {
    ColumnScale[] inTarget = measure("target", data.target(), data.names());
    ColumnScale[] inBackground = measure("background", data.background(), data.names());

    double common =
        Math.sqrt(
            Stream.of(inTarget, inBackground)
                .flatMap(Arrays::stream)
                .mapToDouble(scale -> scale.spread() * scale.spread())
                .average()
                .orElseThrow());
    if (common == 0) {
      throw new IllegalArgumentException("No column varies, so there is nothing to contrast");
    }
    double[] shifts = new double[inTarget.length];
    for (int i = 0; i < shifts.length; i++) {
      ColumnScale x = inTarget[i];
      ColumnScale y = inBackground[i];
      // A column that is constant in one set is measured by the other.
      double either = Math.max(x.spread(), y.spread()) > 0 ? Math.max(x.spread(), y.spread()) : 1;
      double spread = y.spread() > 0 ? y.spread() : either;
      shifts[i] = (x.centre() - y.centre()) / spread;
      inBackground[i] = y.withSpread(scaling == Scaling.COMMON ? common : spread);
      inTarget[i] =
          switch (scaling) {
            case AUTOMATIC, OWN -> x.withSpread(x.spread() > 0 ? x.spread() : either);
            case BACKGROUND -> new ColumnScale(y.centre(), spread, x.observed());
            case COMMON -> x.withSpread(common);
          };
    }
    float[] each = ContrastData.ones(data.background()[0].length);
    if (scaling == Scaling.BACKGROUND) {
      Arrays.fill(each, Math.max(1, AUTHORITY * data.counts().length / each.length));
    }
    return new ScaledPair(
        scaling,
        scale(data.target(), inTarget, data.counts(), resistant),
        scale(data.background(), inBackground, each, resistant),
        List.of(inTarget),
        List.of(inBackground),
        shifts);
  }

  private static ColumnScale[] measure(String set, float[][] columns, List<String> names) {
    ColumnScale[] scales = new ColumnScale[columns.length];
    Arrays.parallelSetAll(scales, i -> ColumnScale.of(columns[i]));
    for (int i = 0; i < scales.length; i++) {
      if (scales[i].observed() == 0) {
        throw new IllegalArgumentException("The " + set + " has no value in " + names.get(i));
      }
    }
    return scales;
  }

  private static CentredSet scale(
      float[][] raw, ColumnScale[] scales, float[] counts, boolean resistant) {
    float[][] columns = new float[raw.length][];
    float[][] filled = new float[raw.length][];
    IntStream.range(0, raw.length)
        .parallel()
        .forEach(
            i -> {
              filled[i] = scales[i].apply(raw[i], 0);
              boolean whole = scales[i].observed() == counts.length;
              columns[i] = whole ? filled[i] : scales[i].apply(raw[i], Float.NaN);
            });
    float[] weights = resistant ? drawnIn(filled, counts) : counts;
    return new CentredSet(columns, filled, counts, Moments.weighted(filled, weights));
  }

  /** Weights under which no row adds more to the scatter than one at twice the usual distance. */
  private static float[] drawnIn(float[][] columns, float[] counts) {
    float[] squares = new float[counts.length];
    for (float[] column : columns) {
      for (int row = 0; row < squares.length; row++) {
        squares[row] += column[row] * column[row];
      }
    }
    double limit = 4 * Math.max(ColumnScale.resistant(squares).centre(), 1);
    for (int row = 0; row < squares.length; row++) {
      double share = Math.min(1, limit / squares[row]);
      squares[row] = (float) (counts[row] * share * share);
    }
    return squares;
  }
}
