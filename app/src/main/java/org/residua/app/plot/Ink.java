package org.residua.app.plot;

/** What a colour stands for. The hues stay apart under the common kinds of colour blindness. */
public enum Ink {
  /** Events that the gates left out. */
  EXCLUDED(0xD9DDE3, 0x39414D),
  /** Cells of no special interest, or a background set. */
  OTHER(0x6B7685, 0x8E99A8),
  T_CELLS(0x009E73, 0x35C79E),
  B_CELLS(0x0072B2, 0x56B4E9),
  CLL(0xD54300, 0xFF7A3D),
  NEAR_MISS(0x9A3FB5, 0xDDA0F0),
  SELECTED(0x11161D, 0xFFFFFF),
  /** The main line or bar of a chart. */
  PRIMARY(0x0072B2, 0x56B4E9),
  SECONDARY(0xD54300, 0xFF7A3D),
  TERTIARY(0x009E73, 0x35C79E),
  PURPLE(0x9A3FB5, 0xDDA0F0),
  AMBER(0xD99400, 0xF0C83C),
  SKY(0x56B4E9, 0x3F7FD6),
  WINE(0x882255, 0xE0699E),
  OLIVE(0x7D7D1E, 0xB5C25A);

  private static final int OPAQUE = 0xFF000000;

  private final int light;
  private final int dark;

  Ink(int light, int dark) {
    this.light = light;
    this.dark = dark;
  }

  /** The colour of the nth of several series or classes, counted from 0. */
  public static Ink series(int index) {
    Ink[] roles = values();
    return roles[PRIMARY.ordinal() + index % (roles.length - PRIMARY.ordinal())];
  }

  public int colour(Palette palette) {
    return OPAQUE | (palette == Palette.DARK ? dark : light);
  }
}
