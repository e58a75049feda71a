package org.residua.app.plot;

/** The colours of everything in a plot but its data. Print uses {@link #LIGHT}. */
public enum Palette {
  LIGHT(0xFFFFFFFF, 0xFF1B2330, 0xFF566173, 0xFFB9C1CC, 0xFFECEFF3),
  DARK(0xFF171C24, 0xFFE4E9F0, 0xFFA1ABB9, 0xFF465060, 0xFF252C37);

  /** Sparse to dense: dark blue through green to yellow, rising steadily in lightness. */
  private static final int[] HEAT = {0xFF5058C0, 0xFF2A78B5, 0xFF1FA491, 0xFF7CCB55, 0xFFFDE333};

  private final int paper;
  private final int ink;
  private final int muted;
  private final int rule;
  private final int grid;

  Palette(int paper, int ink, int muted, int rule, int grid) {
    this.paper = paper;
    this.ink = ink;
    this.muted = muted;
    this.rule = rule;
    this.grid = grid;
  }

  public int paper() {
    return paper;
  }

  public int ink() {
    return ink;
  }

  int muted() {
    return muted;
  }

  int rule() {
    return rule;
  }

  int grid() {
    return grid;
  }

  /** The colour of a level from 0 to 1. */
  static int heat(double level) {
    double at = Math.clamp(level, 0, 1) * (HEAT.length - 1);
    int step = Math.min((int) at, HEAT.length - 2);
    return blend(HEAT[step], HEAT[step + 1], (int) ((at - step) * 256));
  }

  /** The opaque colour that is {@code share} 256ths of the way from one colour to another. */
  static int blend(int from, int to, int share) {
    int redBlue = ((from & 0xFF00FF) * (256 - share) + (to & 0xFF00FF) * share) >>> 8;
    int green = ((from & 0xFF00) * (256 - share) + (to & 0xFF00) * share) >>> 8;
    return 0xFF000000 | (redBlue & 0xFF00FF) | (green & 0xFF00);
  }

  static int translucent(int colour, double opacity) {
    return ((int) (opacity * 255) << 24) | (colour & 0xFFFFFF);
  }
}
