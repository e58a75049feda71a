package org.residua.engine.contrast;

/** How the columns are centred and scaled before they are contrasted. */
public enum Scaling {
  /**
   * {@link #OWN}, except that a linear cLVM takes {@link #COMMON} when the background is more
   * likely under it: when the columns already share one level of noise.
   */
  AUTOMATIC,

  /** Each set by its own means and spreads: only the sets' correlations are compared. */
  OWN,

  /** Both by the background's, so that a target that has moved as a whole still stands out. */
  BACKGROUND,

  /** Each set about its own means, with all columns of both divided by one number. */
  COMMON
}
