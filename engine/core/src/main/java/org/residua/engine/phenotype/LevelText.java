package org.residua.engine.phenotype;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.phenotype.Expectation.Place;

/** Reads the table's levels, such as {@code B-0.9~0.25|neg}, against an assay's normal cells. */
record LevelText(Normals normals) {
  private static final Pattern LEVEL = Pattern.compile("([BTP])([+-][\\d.]+)?~([\\d.]+)");
  private static final double LN10 = 2.302585092994046;

  /** How far compensation and a cell's own glow move an unstained population, in model units. */
  private static final double UNSTAINED_SPREAD = 0.2;

  /** A reference that is dimmer than this cannot be told from none, and says nothing of folds. */
  private static final double LEAST_REFERENCE = 1;

  /** From this level up, a marker on T or B cells counts as a bright stain. */
  private static final double BRIGHT = 2;

  /**
   * One cell of the table.
   *
   * @param hidden the chance that therapy hides the marker
   */
  Expectation read(String text, int axis, double hidden) {
    boolean scatter = axis < Axes.FIRST_MARKER;
    double range = scatter ? CellKind.SCATTER_RANGE : CellKind.MARKER_RANGE;
    if ("any".equals(text)) {
      return Expectation.anywhere(range);
    }
    List<String> terms = Arrays.stream(text.split("\\|", -1)).map(String::strip).toList();
    List<Place> places = new ArrayList<>();
    terms.forEach(term -> places.add(place(term, axis, (1 - hidden) / terms.size())));
    if (hidden > 0) {
      places.add(hidden(axis, hidden));
    }
    return new Expectation(places, range);
  }

  /** The level of cells without a marker. Spillover lifts it. */
  double unstained(int axis) {
    double least = Math.min(normals.t()[axis], normals.b()[axis]);
    return least > 1.5 ? 0.1 : Math.clamp(least, 0, 0.6);
  }

  /** Where a marker lies that therapy has hidden. */
  Place hidden(int axis, double chance) {
    return new Place(unstained(axis) + 0.1, UNSTAINED_SPREAD, chance, true);
  }

  private Place place(String term, int axis, double chance) {
    if ("neg".equals(term)) {
      return new Place(unstained(axis) + 0.1, UNSTAINED_SPREAD, chance);
    }
    Matcher parts = LEVEL.matcher(term);
    if (!parts.matches()) {
      throw new IllegalArgumentException("\"" + term + "\" is no level");
    }
    double decades = parts.group(2) == null ? 0 : Double.parseDouble(parts.group(2));
    double spread = Double.parseDouble(parts.group(3));
    if (axis < Axes.FIRST_MARKER) {
      double centre = AlignedEvents.scatterLevel(axis, StrictMath.pow(10, decades));
      double above = AlignedEvents.scatterLevel(axis, StrictMath.pow(10, decades + spread));
      return new Place(centre, above - centre, chance);
    }
    double reference =
        switch (parts.group(1)) {
          case "B" -> normals.b()[axis];
          case "T" -> normals.t()[axis];
          default -> bright();
        };
    double floor = StrictMath.sinh(unstained(axis));
    double stained =
        StrictMath.sinh(decades > 0 ? Math.max(reference, LEAST_REFERENCE) : reference);
    double signal = floor + Math.max(0, stained - floor) * StrictMath.pow(10, decades);
    double centre = StrictMath.log(signal + Math.sqrt(signal * signal + 1));
    double shown = Expectation.shown(centre);
    double variance =
        StrictMath.pow(LN10 * spread * shown, 2)
            + (1 - shown) * UNSTAINED_SPREAD * UNSTAINED_SPREAD;
    return new Place(centre, Math.sqrt(variance), chance);
  }

  /** The usual level of this assay's bright stains. */
  private double bright() {
    double[] levels =
        IntStream.range(Axes.FIRST_MARKER, normals.axes().size())
            .mapToDouble(axis -> Math.max(normals.t()[axis], normals.b()[axis]))
            .filter(level -> level > BRIGHT)
            .toArray();
    return levels.length == 0 ? BRIGHT + 1 : Columns.median(levels) - 0.3;
  }
}
