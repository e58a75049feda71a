package org.residua.engine.simulate;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The median cell of a population, before staining: scatter in thousands of a range of 262, and
 * each antigen as log10 of its signal.
 *
 * @param glow autofluorescence, relative to a lymphocyte's
 * @param stickiness how much antibody it binds without having the antigen, likewise
 */
record Phenotype(
    double forward, double side, double glow, double stickiness, Map<Antigen, Double> levels) {
  // A dot is no antigen at all. B cells show one light chain each; other cells pick up both.
  private static final String TABLE =
      """
      .                    FSC SSC GLOW STICK CD19 CD20 CD5 CD43 CD79B CD81 CD22 CD3 CD45 CD38 CD200 ROR1 CD10 KAPPA LAMBDA
      HELPER_T             106  26  1   1     .    .    4.1 3.95 .     3.8  .    4.2 4.3  2.9  2.2   .    .    .     .
      CYTOTOXIC_T          108  30  1   1     .    .    3.8 4.15 .     3.9  .    4.1 4.3  2.5  .     .    .    .     .
      CD20_DIM_T           108  30  1   1     .    3.1  3.9 4.05 .     3.8  .    4.1 4.3  2.3  .     .    .    .     .
      NK                   112  35  1.2 1.5   .    .    .   4.15 .     3.4  .    .   4.2  3.4  .     .    .    2.7   2.6
      NAIVE_B              100  24  1   1     3.9  4.3  2.0 2.0  3.7   3.6  3.9  .   4.2  2.9  3.3   .    .    3.9   3.9
      MEMORY_B             106  28  1   1     3.95 4.35 1.8 2.6  3.65  3.55 3.8  .   4.25 2.3  2.7   .    .    3.8   3.8
      CD5_B                100  24  1   1     3.9  4.25 3.3 2.5  3.7   3.6  3.8  .   4.2  3.1  3.3   2.1  .    3.9   3.9
      TRANSITIONAL_B        98  23  1   1     3.85 4.4  3.4 2.5  3.9   3.95 3.65 .   4.1  3.9  3.1   2.4  3.2  4.0   4.0
      EARLY_HAEMATOGONE    104  20  1   1     3.5  .    .   3.75 2.1   4.35 3.1  .   3.3  4.2  3.1   2.5  4.2  .     .
      LATE_HAEMATOGONE      90  18  1   1     3.8  2.6  2.0 3.2  2.7   4.3  3.15 .   3.75 4.25 2.9   3.2  3.7  2.2   2.2
      PLASMABLAST          138  48  2   1.5   3.5  2.4  .   4.2  2.8   3.95 2.8  .   3.95 4.8  2.7   .    .    3.0   3.0
      CLONE                 95  22  1   1     3.8  3.35 3.5 3.6  2.75  2.9  3.15 .   4.1  2.1  3.9   3.3  .    3.1   3.1
      MONOCYTE             172  92  3   5     .    .    .   4.1  .     3.5  2.3  .   4.05 3.6  .     .    .    3.2   3.1
      NEUTROPHIL           186 208  4   2.5   .    .    .   3.9  .     2.1  .    .   3.75 2.3  .     .    3.6  2.6   2.5
      IMMATURE_GRANULOCYTE 178 170  4   2.5   .    .    .   4.1  .     3.0  .    .   3.4  3.0  .     .    .    .     .
      EOSINOPHIL           160 270 18   5     .    .    .   4.0  .     3.5  .    .   4.0  2.7  .     .    .    .     .
      BASOPHIL             116  42  1.5 2     .    .    .   4.15 .     3.0  3.3  .   3.6  3.9  .     .    .    3.0   2.9
      RED_CELL_PRECURSOR    60  14  1   1     .    .    .   2.8  .     2.6  .    .   1.9  2.0  .     .    .    .     .
      UNLYSED_RED_CELL      48  17  0.5 0.6   .    .    .   .    .     .    .    .   .    .    .     .    .    .     .
      DEBRIS                30  14  0.7 1     .    .    .   1.5  .     .    .    .   1.7  .    .     .    .    .     .
      """;

  private static final Map<EventKind, Phenotype> USUAL = read();

  private static final List<Antigen> MOVABLE =
      List.of(
          Antigen.CD19,
          Antigen.CD20,
          Antigen.CD5,
          Antigen.CD43,
          Antigen.CD79B,
          Antigen.CD81,
          Antigen.CD22,
          Antigen.CD45,
          Antigen.CD200);

  Phenotype {
    levels = Map.copyOf(levels);
  }

  static Phenotype of(EventKind population) {
    Phenotype usual = USUAL.get(population);
    if (usual == null) {
      throw new IllegalArgumentException(population + " is made from other populations.");
    }
    return usual;
  }

  static Phenotype of(PlantedClone clone) {
    Phenotype cll = of(EventKind.CLONE).with(Antigen.CD38, clone.cd38() ? 3.5 : 2.1);
    Phenotype variant =
        switch (clone.variant()) {
          case TYPICAL -> cll;
          case BRIGHT_CD20 -> cll.with(Antigen.CD20, 4.3);
          case DIM_CD5 -> cll.with(Antigen.CD5, 2.6);
          case DIM_CD43 -> cll.with(Antigen.CD43, 2.6);
          case CD19_NEGATIVE -> cll.with(Antigen.CD19, 0);
          case LARGE_CELL -> new Phenotype(168, 60, 2, 1.5, cll.levels);
          case CD45_DIM -> cll.with(Antigen.CD45, 3.2);
          case MANTLE_LIKE ->
              cll.with(Antigen.CD20, 4.35)
                  .with(Antigen.CD79B, 3.85)
                  .with(Antigen.CD81, 3.6)
                  .with(Antigen.CD22, 3.6)
                  .with(Antigen.CD43, 3.3)
                  .with(Antigen.CD200, 2.1)
                  .with(Antigen.KAPPA, 4.1)
                  .with(Antigen.LAMBDA, 4.1);
          case MOVED -> cll.moved(new Dice(clone.seed(), -2));
          case MARGINAL_ZONE_LIKE -> of(EventKind.MEMORY_B);
          case FOLLICULAR_LIKE ->
              of(EventKind.MEMORY_B)
                  .with(Antigen.CD19, 3.5)
                  .with(Antigen.CD10, 3.6)
                  .with(Antigen.CD38, 3.3)
                  .with(Antigen.CD43, 1.8);
          case HAIRY_CELL_LIKE ->
              new Phenotype(140, 50, 1.5, 1, of(EventKind.MEMORY_B).levels)
                  .with(Antigen.CD19, 4.3)
                  .with(Antigen.CD20, 4.7)
                  .with(Antigen.CD22, 4.3)
                  .with(Antigen.CD200, 4.1);
        };
    return variant.varied(new Dice(clone.seed(), -1), 0.17, 0.03);
  }

  /** The population that this one shades into, so that B-cell maturation is a path, not blobs. */
  static EventKind maturesInto(EventKind population) {
    return switch (population) {
      case EARLY_HAEMATOGONE -> EventKind.LATE_HAEMATOGONE;
      case LATE_HAEMATOGONE -> EventKind.TRANSITIONAL_B;
      case TRANSITIONAL_B -> EventKind.CD5_B;
      case CD5_B -> EventKind.NAIVE_B;
      case IMMATURE_GRANULOCYTE -> EventKind.NEUTROPHIL;
      default -> population;
    };
  }

  double level(Antigen antigen) {
    return levels.getOrDefault(antigen, 0.0);
  }

  Phenotype with(Antigen antigen, double level) {
    var changed = new EnumMap<>(levels);
    changed.put(antigen, level);
    return new Phenotype(forward, side, glow, stickiness, changed);
  }

  private Phenotype moved(Dice dice) {
    List<Antigen> left = new ArrayList<>(MOVABLE);
    Phenotype moved = this;
    for (int i = 0; i < 3; i++) {
      Antigen antigen = left.remove(dice.below(left.size()));
      double step = dice.between(0.4, 0.8);
      moved = moved.with(antigen, level(antigen) + (dice.below(2) == 0 ? step : -step));
    }
    return moved;
  }

  /** One donor's or one clone's version, given the standard deviations in log10. */
  Phenotype varied(Dice dice, double antigenSpread, double scatterSpread) {
    var changed = new EnumMap<Antigen, Double>(Antigen.class);
    for (Antigen antigen : Antigen.values()) {
      changed.put(antigen, level(antigen) + antigenSpread * dice.normal());
    }
    return new Phenotype(
        forward * dice.factor(scatterSpread),
        side * dice.factor(1.5 * scatterSpread),
        glow * dice.factor(0.08),
        stickiness * dice.factor(0.1),
        changed);
  }

  private static Map<EventKind, Phenotype> read() {
    List<String[]> rows = TABLE.lines().map(Pattern.compile(" +")::split).toList();
    var usual = new EnumMap<EventKind, Phenotype>(EventKind.class);
    for (String[] row : rows.subList(1, rows.size())) {
      var levels = new EnumMap<Antigen, Double>(Antigen.class);
      for (int column = 5; column < row.length; column++) {
        levels.put(Antigen.valueOf(rows.getFirst()[column]), number(row[column]));
      }
      usual.put(
          EventKind.valueOf(row[0]),
          new Phenotype(number(row[1]), number(row[2]), number(row[3]), number(row[4]), levels));
    }
    return usual;
  }

  private static double number(String cell) {
    return ".".equals(cell) ? 0 : Double.parseDouble(cell);
  }
}
