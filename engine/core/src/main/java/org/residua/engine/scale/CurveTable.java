package org.residua.engine.scale;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.residua.engine.work.Chunks;

/**
 * A curved scale as short straight pieces, for whole columns. A float's leading bits are nearly its
 * logarithm, so they index pieces that are equally short on the axis, with no search.
 */
final class CurveTable {
  private static final int PIECE_BITS = 8;
  private static final int SHIFT = 23 - PIECE_BITS;
  private static final int OCTAVES_BELOW = 7;
  private static final int OCTAVES = 28;
  private static final int MOST_KEPT = 64;

  /** Files of one panel share their scales, and a table takes milliseconds to fill. */
  private static final Map<DisplayScale, CurveTable> KEPT = new ConcurrentHashMap<>();

  private final DisplayScale scale;
  private final float zero;
  private final int firstPiece;
  private final float slopeAtZero;

  /** The distance from zero's position at the start of each piece; both scales mirror there. */
  private final float[] rise = new float[(OCTAVES << PIECE_BITS) + 1];

  private CurveTable(DisplayScale scale, double knee) {
    this.scale = scale;
    double origin = scale.position(0);
    zero = (float) origin;
    int exponent = Math.clamp(Math.getExponent(knee) - (long) OCTAVES_BELOW, -100, 90);
    firstPiece = Float.floatToRawIntBits(Math.scalb(1f, exponent)) >>> SHIFT;
    for (int piece = 0; piece < rise.length; piece++) {
      rise[piece] =
          (float) (scale.position(Float.intBitsToFloat((firstPiece + piece) << SHIFT)) - origin);
    }
    slopeAtZero = rise[0] / Math.scalb(1f, exponent);
  }

  /** The table of a scale that is straight well below the knee. */
  static CurveTable of(DisplayScale scale, double knee) {
    if (KEPT.size() > MOST_KEPT) {
      KEPT.clear();
    }
    return KEPT.computeIfAbsent(scale, _ -> new CurveTable(scale, knee));
  }

  float[] positions(float[] values) {
    float[] positions = new float[values.length];
    Chunks.forEach(values.length, (from, to) -> fill(values, positions, from, to));
    return positions;
  }

  private void fill(float[] values, float[] positions, int from, int to) {
    for (int i = from; i < to; i++) {
      float value = values[i];
      int bits = Float.floatToRawIntBits(value) & Integer.MAX_VALUE;
      int piece = (bits >>> SHIFT) - firstPiece;
      if (piece < 0) {
        positions[i] = zero + slopeAtZero * value;
      } else if (piece < rise.length - 1) {
        float along = (bits & ((1 << SHIFT) - 1)) * (1f / (1 << SHIFT));
        positions[i] =
            zero + Math.copySign(rise[piece] + along * (rise[piece + 1] - rise[piece]), value);
      } else {
        positions[i] = (float) scale.position(value);
      }
    }
  }
}
