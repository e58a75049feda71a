package org.residua.engine.simulate;

/**
 * A leukaemic clone to plant. Its seed alone fixes how it departs from its variant's usual
 * phenotype, so one clone can be planted in a diagnostic tube and again at follow-up.
 *
 * @param fraction its share of the leukocytes, from 0 to 1, when {@code cells} is 0
 */
public record PlantedClone(
    long seed, Variant variant, LightChain lightChain, boolean cd38, double fraction, int cells) {
  /** Typical CLL, the departures from it that screening tends to miss, and other lymphomas. */
  public enum Variant {
    TYPICAL,
    BRIGHT_CD20,
    DIM_CD5,
    DIM_CD43,
    CD19_NEGATIVE,
    LARGE_CELL,
    CD45_DIM,
    MANTLE_LIKE,
    /** CLL with three of nine markers moved up or down at random, 2.5-fold to 6-fold. */
    MOVED,
    MARGINAL_ZONE_LIKE,
    FOLLICULAR_LIKE,
    HAIRY_CELL_LIKE
  }

  /** The light chain that the clone is restricted to. */
  public enum LightChain {
    KAPPA,
    LAMBDA
  }

  public PlantedClone {
    if (!(fraction >= 0 && fraction < 1) || cells < 0) {
      throw new IllegalArgumentException("A clone is a fraction below 1, or a count of cells.");
    }
  }

  /** A typical, kappa, CD38-negative clone, with no cells until it is given a size. */
  public static PlantedClone of(long seed) {
    return new PlantedClone(seed, Variant.TYPICAL, LightChain.KAPPA, false, 0, 0);
  }

  public PlantedClone withVariant(Variant other) {
    return new PlantedClone(seed, other, lightChain, cd38, fraction, cells);
  }

  public PlantedClone withLightChain(LightChain other) {
    return new PlantedClone(seed, variant, other, cd38, fraction, cells);
  }

  public PlantedClone withCd38(boolean positive) {
    return new PlantedClone(seed, variant, lightChain, positive, fraction, cells);
  }

  /** 0.0002 for 0.02% of the leukocytes. */
  public PlantedClone withFraction(double share) {
    return new PlantedClone(seed, variant, lightChain, cd38, share, 0);
  }

  public PlantedClone withCells(int count) {
    return new PlantedClone(seed, variant, lightChain, cd38, 0, count);
  }

  int cellsAmong(int leukocytes) {
    return cells > 0 ? cells : (int) Math.round(fraction * leukocytes);
  }
}
