package org.residua.engine.simulate;

import java.util.List;

/** One population of one donor, stained with a cocktail: the source of its single cells. */
final class StainedCells {
  /** What a lymphocyte binds of any antibody without having its antigen. */
  private static final double BACKGROUND = 22;

  /** How much of a cell's brightness, in log10, all its antigens share with its size. */
  private static final float SHARED_SPREAD = 0.1f;

  private final Phenotype young;
  private final Phenotype mature;
  private final float[] level;
  private final float[] maturation;
  private final float[] spread;
  private final float background;
  private final float scatterSpread;
  private final double kappaShare;
  private final int kappa;
  private final int lambda;

  /**
   * Cells lie along the path from {@code young} to {@code mature}, most of them near its start.
   *
   * @param kappaShare how many of them show kappa and not lambda; NaN when they show both
   */
  StainedCells(
      Cocktail cocktail,
      Phenotype young,
      Phenotype mature,
      double kappaShare,
      double scatterSpread) {
    this.young = young;
    this.mature = mature;
    this.kappaShare = kappaShare;
    this.scatterSpread = (float) scatterSpread;
    kappa = cocktail.indexOf(Antigen.KAPPA);
    lambda = cocktail.indexOf(Antigen.LAMBDA);
    // B cells pick up some of the other light chain from plasma.
    background = (float) StrictMath.log10(5 * BACKGROUND * young.stickiness());
    List<Cocktail.Reagent> reagents = cocktail.reagents();
    level = new float[reagents.size()];
    maturation = new float[level.length];
    spread = new float[level.length];
    for (int dye = 0; dye < level.length; dye++) {
      Antigen antigen = reagents.get(dye).antigen();
      level[dye] = bound(young, antigen);
      maturation[dye] = bound(mature, antigen) - level[dye];
      double whole = antigen.cellSpread();
      spread[dye] = (float) Math.sqrt(whole * whole - SHARED_SPREAD * SHARED_SPREAD);
    }
  }

  /** Adds a cell to the particle, and gives the cell's forward scatter. */
  float addTo(Particle particle, Dice dice) {
    float size = dice.normal();
    float stage = dice.uniform();
    stage *= stage;
    int absent = Double.isNaN(kappaShare) ? -1 : dice.uniform() < kappaShare ? lambda : kappa;
    for (int dye = 0; dye < level.length; dye++) {
      float median = dye == absent ? background : level[dye] + stage * maturation[dye];
      particle.dyes[dye] += Dice.exp10(median + SHARED_SPREAD * size + spread[dye] * dice.heavy());
    }
    float forward = (float) (young.forward() + stage * (mature.forward() - young.forward()));
    float side = (float) (young.side() + stage * (mature.side() - young.side()));
    forward *= 1000 * Dice.exp10(scatterSpread * (0.6f * size + 0.8f * dice.heavy()));
    side *= 1000 * Dice.exp10(scatterSpread * (0.7f * size + 1.4f * dice.heavy()));
    particle.forward += forward;
    particle.side += side;
    particle.glow += (float) young.glow() * Dice.exp10(0.1f * size + 0.12f * dice.heavy());
    return forward;
  }

  private static float bound(Phenotype phenotype, Antigen antigen) {
    double specific = StrictMath.pow(10, phenotype.level(antigen));
    double unspecific = antigen == Antigen.VIABILITY ? 5 * BACKGROUND : BACKGROUND;
    return (float) StrictMath.log10(specific + unspecific * phenotype.stickiness());
  }
}
