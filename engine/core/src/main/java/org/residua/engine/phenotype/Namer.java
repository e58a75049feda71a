package org.residua.engine.phenotype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.phenotype.Expectation.Place;
import org.residua.engine.tree.PopulationRole;

/**
 * Weighs each of a tube's populations against every kind in an atlas, and against being only the
 * edge of a larger one. It knows no marker by name.
 */
public final class Namer {
  /**
   * How far a stain differs between tubes, in model units, with T cells to align by and without.
   */
  private static final double ALIGNED_STAIN = 0.13;

  private static final double UNALIGNED_STAIN = 0.35;

  /** All of a tube's populations together show its staining no better than this. */
  private static final double BEST_STAIN = 0.08;

  /** A population of this many cells has half a say in the tube's staining. */
  private static final double STAIN_CELLS = 300;

  /** With less than this chance of being B cells, a population needs no second look. */
  private static final double PLAINLY_NO_B_CELLS = 1e-6;

  private final Atlas atlas;
  private final List<Sighting> seen;
  private final double[] usualStain;

  private Namer(Atlas atlas, List<Sighting> seen) {
    this.atlas = atlas;
    this.seen = seen;
    usualStain =
        IntStream.range(0, atlas.normals().axes().size())
            .mapToDouble(
                axis -> atlas.normals().marksTCells(axis) ? ALIGNED_STAIN : UNALIGNED_STAIN)
            .toArray();
  }

  /** Takes a tube's populations from the largest down. */
  public static Opinions opinions(Atlas atlas, List<Sighting> seen) {
    Namer namer = new Namer(atlas, seen);
    List<Opinion> opinions = List.of();
    // The normal B cells show the tube's staining, once it is known which they are.
    for (int round = 0; round < 3; round++) {
      Crowding crowding = round < 2 ? Crowding.NONE : Crowding.of(atlas, seen, opinions);
      List<Opinion> next = new ArrayList<>();
      for (int i = 0; i < seen.size(); i++) {
        boolean settled =
            round > 0 && opinions.get(i).chance(PopulationRole::bLineage) < PLAINLY_NO_B_CELLS;
        next.add(
            settled
                ? opinions.get(i)
                : namer.opinion(seen.get(i), namer.stains(opinions, i), crowding, next));
      }
      opinions = next;
    }
    return new Opinions(
        opinions, Arrays.stream(namer.stains(opinions, -1)).mapToDouble(Stain::shift).toArray());
  }

  private Opinion opinion(Sighting one, Stain[] stains, Crowding crowding, List<Opinion> larger) {
    int roles = PopulationRole.values().length;
    double[] chances = new double[roles];
    double[] most = new double[roles];
    CellKind[] kinds = new CellKind[roles];
    double onJunk = one.highestWay(to -> larger.get(to).chance(PopulationRole.ARTEFACT::equals));
    Witness witness = Witness.of(one, atlas.normals(), Math.min(1, onJunk));
    Measures measures = Measures.of(one);
    for (CellKind kind : atlas.kinds()) {
      int role = kind.role().ordinal();
      double intensity =
          kind.intensity(measures, stains)
              * crowding.factor(kind, one)
              * witness.factor(kind.role());
      chances[role] += intensity;
      if (intensity >= most[role]) {
        most[role] = intensity;
        kinds[role] = kind;
      }
    }
    int normal = PopulationRole.NORMAL_B.ordinal();
    if (kinds[normal] != null) {
      kinds[normal] = namedByTable(kinds[normal], measures, stains);
    }
    double edges = 0;
    double likeliest = 0;
    int edgeOf = -1;
    for (Sighting.Slope slope : one.slopes()) {
      Opinion parent = larger.get(slope.to());
      double junk = parent.chance(PopulationRole.ARTEFACT::equals);
      double edge =
          Edge.intensity(one, seen.get(slope.to()), slope.lowest())
              * (1 - junk + junk * witness.ofArtefact());
      for (int role = 0; role < roles; role++) {
        double share = edge * parent.chances()[role];
        chances[role] += share;
        if (share > most[role]) {
          most[role] = share;
          kinds[role] = parent.kinds()[role];
        }
      }
      edges += edge;
      edgeOf = edge > likeliest ? slope.to() : edgeOf;
      likeliest = Math.max(likeliest, edge);
    }
    double total = Arrays.stream(chances).sum() + Double.MIN_NORMAL;
    Arrays.setAll(chances, role -> chances[role] / total);
    return new Opinion(kinds, chances, edges / total, edgeOf);
  }

  /**
   * A control's population shows that cells like these are normal. It may have been a blend of two
   * stages, so the table says which of the family they are.
   */
  private CellKind namedByTable(CellKind kind, Measures measures, Stain[] stains) {
    return atlas.textbook(kind.role()::equals).stream()
        .filter(row -> row.family().equals(kind.family()))
        .max(Comparator.comparingDouble(row -> row.intensity(measures, stains)))
        .map(row -> kind.withName(row.name()))
        .orElse(kind);
  }

  /** The tube's staining, as its normal B cells show it, leaving one population out. */
  private Stain[] stains(List<Opinion> opinions, int without) {
    Normals normals = atlas.normals();
    int axes = normals.axes().size();
    double[] precision = new double[axes];
    double[] sum = new double[axes];
    for (int i = 0; i < opinions.size(); i++) {
      Opinion opinion = opinions.get(i);
      double cells = seen.get(i).cells();
      double say =
          opinion.chance(PopulationRole.NORMAL_B::equals)
              * (1 - opinion.edge())
              * cells
              / (cells + STAIN_CELLS);
      for (int axis = Axes.FIRST_MARKER; i != without && say > 1e-3 && axis < axes; axis++) {
        double level = seen.get(i).centre()[axis];
        Expectation expected =
            opinion.kinds()[PopulationRole.NORMAL_B.ordinal()].levels().get(axis);
        if (!Double.isNaN(level) && !expected.places().isEmpty()) {
          Place place = expected.nearest(level);
          double shown = Expectation.shown(place.centre());
          double weight = say * shown / (place.spread() * place.spread());
          precision[axis] += weight * shown;
          sum[axis] += weight * (level - place.centre());
        }
      }
    }
    Stain[] stains = new Stain[axes];
    Arrays.fill(stains, Stain.NONE);
    for (int axis = Axes.FIRST_MARKER; axis < axes; axis++) {
      double known = 1 / (1 / (precision[axis] + 1e-9) + BEST_STAIN * BEST_STAIN);
      double variance = 1 / (known + 1 / (usualStain[axis] * usualStain[axis]));
      stains[axis] = new Stain(variance * known * sum[axis] / (precision[axis] + 1e-9), variance);
    }
    return stains;
  }
}
