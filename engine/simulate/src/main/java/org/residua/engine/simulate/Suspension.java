package org.residua.engine.simulate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Everything that floats in one tube: a donor's cells, and what is left of others. */
final class Suspension {
  private final Tube tube;
  private final List<StainedCells> cells = new ArrayList<>();
  private final byte[] leukocytes;
  private final byte[] bCells;
  private final byte[] tCells;
  private final int viability;
  private final float[] aggregateMakeUp;

  Suspension(Tube tube, Headcount census, Dice dice) {
    this.tube = tube;
    Map<EventKind, Phenotype> donor = new EnumMap<>(EventKind.class);
    var carried = PlantedClone.of(dice.below(Integer.MAX_VALUE));
    double kappaShare = dice.between(0.53, 0.66);
    for (EventKind population : Headcount.POPULATIONS) {
      if (population == EventKind.CARRY_OVER) {
        cells.add(stain(Phenotype.of(carried), carried));
        continue;
      }
      // Artefacts are made in fill(); their places here only keep the sources' numbering.
      EventKind model =
          population.kind() == EventKind.Kind.ARTEFACT ? EventKind.DEBRIS : population;
      Phenotype young = donor.computeIfAbsent(model, key -> ofDonor(key, dice));
      Phenotype mature =
          donor.computeIfAbsent(Phenotype.maturesInto(model), key -> ofDonor(key, dice));
      double share = population.normalB() ? kappaShare : Double.NaN;
      cells.add(new StainedCells(tube.cocktail(), young, mature, share, scatterSpread(model)));
    }
    tube.clones().forEach(clone -> cells.add(stain(treated(Phenotype.of(clone)), clone)));
    leukocytes = census.sources(p -> p.leukocyte() && p != EventKind.CARRY_OVER);
    bCells = census.sources(Headcount::bLineage);
    tCells = census.sources(EventKind::tCell);
    viability = tube.cocktail().indexOf(Antigen.VIABILITY);
    aggregateMakeUp = new float[tube.cocktail().reagents().size()];
    for (int dye = 0; dye < aggregateMakeUp.length; dye++) {
      aggregateMakeUp[dye] = dice.factor(0.3);
    }
  }

  /** Makes the particle a new event from the given source. */
  void fill(Particle particle, int source, Dice dice) {
    particle.clear();
    switch (Headcount.population(source)) {
      case DOUBLET -> pair(particle, any(leukocytes, dice), any(leukocytes, dice), 0.5f, dice);
      case B_T_DOUBLET -> pair(particle, any(bCells, dice), any(tCells, dice), 0.9f, dice);
      case DEBRIS -> debris(particle, source, dice);
      case DEAD -> dead(particle, dice);
      case DYE_AGGREGATE -> aggregate(particle, dice);
      case AIR -> air(particle, dice);
      default -> cells.get(source).addTo(particle, dice);
    }
  }

  /** Two cells side by side give one tall pulse, which no singlet gate can tell from a cell's. */
  private static void pair(
      Particle particle, StainedCells first, StainedCells second, float abreast, Dice dice) {
    float larger = Math.max(first.addTo(particle, dice), second.addTo(particle, dice));
    float inLine = larger / particle.forward;
    float turn = dice.uniform();
    particle.overlap = inLine + (1 - inLine) * abreast * turn * turn;
  }

  /** A fifth of the debris is pieces of leukocytes, which keep a part of their antigens. */
  private void debris(Particle particle, int source, Dice dice) {
    if (dice.uniform() < 0.2f) {
      any(leukocytes, dice).addTo(particle, dice);
      float piece = Dice.exp10(-0.25f - 1.3f * dice.uniform());
      particle.forward = 0;
      particle.side *= (float) Math.sqrt(piece);
      particle.glow *= piece;
      for (int dye = 0; dye < particle.dyes.length; dye++) {
        particle.dyes[dye] *= piece;
      }
    }
    cells.get(source).addTo(particle, dice);
  }

  private void dead(Particle particle, Dice dice) {
    any(leukocytes, dice).addTo(particle, dice);
    float decay = 0.3f + 0.7f * dice.uniform();
    particle.forward *= 1 - 0.6f * decay;
    particle.side *= 1 + 0.4f * decay;
    particle.glow *= 1 + 2 * decay;
    float stuck = Dice.exp10(2.1f + decay + 0.3f * dice.normal());
    for (int dye = 0; dye < particle.dyes.length; dye++) {
      particle.dyes[dye] = particle.dyes[dye] * (1 - 0.6f * decay) + stuck * dice.factor(0.22);
    }
    if (viability >= 0) {
      particle.dyes[viability] = Dice.exp10(3.2f + 1.2f * decay + 0.2f * dice.normal());
    }
  }

  private void aggregate(Particle particle, Dice dice) {
    float size = dice.normal();
    particle.forward = 62_000 * Dice.exp10(0.1f * size + 0.2f * dice.normal());
    particle.side = 40_000 * Dice.exp10(0.2f * size + 0.3f * dice.normal());
    particle.glow = 1;
    for (int dye = 0; dye < particle.dyes.length; dye++) {
      float brightness = Dice.exp10(3.4f + 0.5f * size + 0.12f * dice.heavy());
      particle.dyes[dye] = aggregateMakeUp[dye] * brightness;
    }
  }

  private static void air(Particle particle, Dice dice) {
    particle.forward = 85_000 * dice.factor(0.3);
    particle.side = 45_000 * dice.factor(0.5);
    particle.overlap = 0.5f + 0.5f * dice.uniform();
    float flash = Dice.exp10(2.9f + 0.5f * dice.normal());
    for (int dye = 0; dye < particle.dyes.length; dye++) {
      particle.dyes[dye] = flash * dice.factor(0.5);
    }
  }

  private StainedCells any(byte[] sources, Dice dice) {
    return cells.get(sources[dice.below(sources.length)]);
  }

  private StainedCells stain(Phenotype phenotype, PlantedClone clone) {
    double kappaShare = clone.lightChain() == PlantedClone.LightChain.KAPPA ? 1 : 0;
    double spread = scatterSpread(EventKind.CLONE);
    return new StainedCells(tube.cocktail(), phenotype, phenotype, kappaShare, spread);
  }

  private Phenotype ofDonor(EventKind population, Dice dice) {
    return treated(Phenotype.of(population).varied(dice, 0.07, 0.015));
  }

  private Phenotype treated(Phenotype phenotype) {
    return tube.condition() == Condition.ANTI_CD20 ? phenotype.with(Antigen.CD20, 0) : phenotype;
  }

  /** Of forward scatter, in log10; side scatter spreads half as much again. */
  private static double scatterSpread(EventKind population) {
    return switch (population) {
      case DEBRIS -> 0.19;
      case UNLYSED_RED_CELL -> 0.12;
      case RED_CELL_PRECURSOR, IMMATURE_GRANULOCYTE -> 0.08;
      default -> 0.057;
    };
  }
}
