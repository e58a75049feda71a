package org.residua.engine.tree;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Sample;

/** Describes any cells of one tube. Any thread may call it. */
public final class Phenotyper {
  private static final int MOST_CELLS = 8000;

  /**
   * B cells that lie further than this from mature ones, on some marker, are no measure of them.
   */
  private static final double MATURE_WITHIN = 1.3;

  private final Sample sample;
  private final Optional<Normals> normals;
  private final List<FoundPopulation> found;
  private @Nullable Gauge gauge;

  private record Gauge(AlignedEvents events, Yardstick yardstick) {}

  /**
   * Without normal levels, as for the wrong panel, it describes nothing.
   *
   * @param found the search's populations, among which the tube's mature B cells are sought
   */
  public Phenotyper(Sample sample, Optional<Normals> normals, List<FoundPopulation> found) {
    this.sample = sample;
    this.normals = normals;
    this.found = found;
  }

  public Immunophenotype of(BitSet cells) {
    if (cells.isEmpty() || normals.isEmpty()) {
      return Immunophenotype.NONE;
    }
    Gauge own = gauge(normals.get());
    int[] rows = Columns.draw(cells, MOST_CELLS);
    return new Immunophenotype(
        own.yardstick.words(Yardstick.Profile.of(own.events, rows)),
        LightChains.of(own.events, rows));
  }

  private synchronized Gauge gauge(Normals usual) {
    if (gauge == null) {
      AlignedEvents events = AlignedEvents.of(sample, usual);
      Yardstick.Profile t =
          profile(events, sample.lymphocytes().tCells()).orElse(Yardstick.Profile.usual(usual.t()));
      Yardstick.Profile b =
          found.stream()
              .filter(each -> each.role() == PopulationRole.NORMAL_B)
              .flatMap(each -> profile(events, each.events()).stream())
              .filter(each -> distance(each, usual) < MATURE_WITHIN)
              .min(Comparator.comparingDouble(each -> distance(each, usual)))
              .orElse(Yardstick.Profile.usual(usual.b()));
      gauge = new Gauge(events, new Yardstick(usual.axes(), t, b));
    }
    return gauge;
  }

  private static Optional<Yardstick.Profile> profile(AlignedEvents events, BitSet cells) {
    return cells.cardinality() < Normals.LEAST_B_CELLS
        ? Optional.empty()
        : Optional.of(Yardstick.Profile.of(events, Columns.draw(cells, MOST_CELLS)));
  }

  /** Light chains are left out, as the median of a mix of the two means nothing. */
  private static double distance(Yardstick.Profile cells, Normals usual) {
    return IntStream.range(Axes.FIRST_MARKER, usual.axes().size())
        .filter(
            axis ->
                Collections.disjoint(
                    usual.axes().markers(axis), List.of(Markers.KAPPA, Markers.LAMBDA)))
        .mapToDouble(axis -> Math.abs(cells.level()[axis] - usual.b()[axis]))
        .filter(Double::isFinite)
        .max()
        .orElse(0);
  }
}
