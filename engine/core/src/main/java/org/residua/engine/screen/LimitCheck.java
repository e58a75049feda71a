package org.residua.engine.screen;

/**
 * How a negative proved its limit: a clone's cells were added to a copy of the tube, and sought.
 *
 * @param added the cells added at the limit that would be printed
 * @param recovered how many of those came back
 * @param provenCells the fewest added cells that did come back as a clone: {@code added} if the
 *     limit held, more if it had to rise, or {@link #NEVER}
 */
public record LimitCheck(int added, int recovered, int provenCells) {
  /** No level that was tried came back. */
  public static final int NEVER = 0;

  public boolean proven() {
    return provenCells != NEVER;
  }

  public boolean raised() {
    return provenCells > added;
  }
}
