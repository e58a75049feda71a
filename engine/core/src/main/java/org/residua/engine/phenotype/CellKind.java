package org.residua.engine.phenotype;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.panel.Markers;
import org.residua.engine.tree.PopulationRole;

/**
 * One row of the table of phenotypes, on an assay's axes. Several rows may share a name.
 *
 * @param chance how many such populations a tube holds, on average
 * @param family the kinds with which it is counted when its size is weighed, or empty
 * @param share of the leukocytes, in log10
 * @param width against one kind of cell, in log10
 * @param strays the chance that any one marker lies somewhere else altogether
 * @param levels on each axis, in model units
 */
public record CellKind(
    String name,
    PopulationRole role,
    double chance,
    String family,
    Expectation share,
    Expectation width,
    Chains chains,
    double strays,
    List<Expectation> levels) {

  static final double SHARE_RANGE = 5;
  static final double WIDTH_RANGE = 0.6;
  static final double MARKER_RANGE = 5;
  static final double SCATTER_RANGE = 4;

  public CellKind {
    levels = List.copyOf(levels);
  }

  /** Its usual centre on every axis; as mature B cells where the row is silent. */
  public double[] centre(Normals normals) {
    return IntStream.range(0, levels.size())
        .mapToDouble(axis -> levels.get(axis).usual(normals.b()[axis]))
        .toArray();
  }

  /** One sample's centre on every axis. A clone has one light chain. */
  public double[] draw(Normals normals, RandomGenerator random) {
    double[] centre = new double[levels.size()];
    Arrays.setAll(centre, axis -> levels.get(axis).draw(random, normals.b()[axis]));
    int[] both = {normals.axes().indexOf(Markers.KAPPA), normals.axes().indexOf(Markers.LAMBDA)};
    if (chains == Chains.ONE
        && normals.axes().markers(both[0]).size() == 1
        && normals.axes().markers(both[1]).size() == 1) {
      int shown = random.nextInt(2);
      centre[both[shown]] = Math.max(normals.b()[both[0]], normals.b()[both[1]]);
      centre[both[1 - shown]] = new LevelText(normals).unstained(both[1 - shown]);
    }
    return centre;
  }

  /**
   * A centre of this kind, moved towards another by so many of its spreads between samples. A
   * marker that may be on or off is taken as it is nearer.
   */
  public double[] leaning(double[] centre, double[] towards, double spreads) {
    double[] start = centre.clone();
    double[] way = new double[centre.length];
    double squares = Double.MIN_NORMAL;
    for (int axis = 0; axis < way.length; axis++) {
      if (!levels.get(axis).places().isEmpty() && !Double.isNaN(towards[axis])) {
        double spread = levels.get(axis).places().getFirst().spread();
        for (Expectation.Place other : levels.get(axis).places().stream().skip(1).toList()) {
          if (!other.byTherapy()
              && Math.abs(towards[axis] - other.centre()) < Math.abs(towards[axis] - start[axis])) {
            start[axis] = other.centre();
          }
        }
        double gap = towards[axis] - start[axis];
        way[axis] = gap * spread * spread;
        squares += gap * way[axis];
      }
    }
    double step = spreads / Math.sqrt(squares);
    Arrays.setAll(way, axis -> start[axis] + step * way[axis]);
    return way;
  }

  /** How many times wider than one kind of cell it usually is. */
  public double usualWidth() {
    return StrictMath.pow(10, width.usual(0));
  }

  CellKind withName(String other) {
    return new CellKind(other, role, chance, family, share, width, chains, strays, levels);
  }

  CellKind withChance(double other) {
    return new CellKind(name, role, other, family, share, width, chains, strays, levels);
  }

  /** How thickly populations of this kind are expected just where one was seen. */
  double intensity(Measures seen, Stain[] stains) {
    double intensity = chance * seen.chains()[chains.ordinal()];
    intensity *= share.density(seen.logShare(), Stain.NONE, 0);
    intensity *= width.density(seen.logWidth(), Stain.NONE, seen.widthNoise());
    double therapy = chains == Chains.BOTH ? seen.treated() : 1;
    for (int axis : seen.axes()) {
      Expectation level = levels.get(axis);
      double density =
          level.density(seen.centre()[axis], stains[axis], seen.noise()[axis], therapy);
      double astray =
          axis < Axes.FIRST_MARKER ? 0 : role.abnormal() ? strays : strays * seen.small();
      intensity *= (1 - astray) * density + astray / level.range();
    }
    return intensity;
  }
}
