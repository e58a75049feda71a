package org.residua.engine.screen;

/** The limit that a negative would print, which the search must then prove. */
@FunctionalInterface
public interface DetectionLimit {
  /** 20 cells, and no less than 0.001%. */
  DetectionLimit USUAL = leukocytes -> Math.max(20, Math.ceilDiv(leukocytes, 100_000));

  /** The cells of a clone that lies just at the limit. */
  int cellsAtLimit(int leukocytes);
}
