package org.residua.engine.layout;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Strategy;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.Sample;
import org.residua.engine.statistics.Tabulator;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationRole;

/**
 * The gates, plots and statistics with which an assay's cases open.
 *
 * @param following the ids of the gates that move with each tube's T cells
 * @param landmarks by channel, the median of the T cells in the tube on which those were drawn
 */
public record Template(
    Gating gating,
    Layout layout,
    List<Statistic> statistics,
    List<String> following,
    Map<String, Double> landmarks) {
  public static final Template NONE = of(Gating.NONE, Layout.STANDARD, Statistic.USUAL);

  private static final int MOST_T_CELLS = 8_000;

  public Template {
    statistics = List.copyOf(statistics);
    following = List.copyOf(following);
    landmarks = Map.copyOf(landmarks);
  }

  /** With gates that stay where they are. */
  public static Template of(Gating gating, Layout layout, List<Statistic> statistics) {
    return new Template(gating, layout, statistics, List.of(), Map.of());
  }

  /**
   * Ready for other tubes: every gate under each tube's own matrix, and these gates tied to the T
   * cells of the tube that they now lie on.
   *
   * @throws IllegalArgumentException if it has too few of them, or a gate needs its own spectra
   */
  public Template tiedTo(Sample sample, Readout tube, Collection<String> gates) {
    int[] tCells = tCells(sample);
    if (tCells.length == 0 && !gates.isEmpty()) {
      throw new IllegalArgumentException("This tube has too few T cells for gates to follow.");
    }
    Gating own = BorrowedMatrices.dropped(gating, tube);
    List<Gate> tied = gates.stream().flatMap(id -> own.partsOf(id).stream()).distinct().toList();
    Map<String, Double> levels = new HashMap<>();
    for (Gate gate : tied) {
      if (gate.shape() instanceof Region region) {
        region.dimensions().stream()
            .filter(axis -> stains(tube, axis))
            .forEach(
                axis ->
                    levels.computeIfAbsent(
                        key(axis), _ -> Columns.median(tube.values(axis), tCells)));
      }
    }
    return new Template(own, layout, statistics, tied.stream().map(Gate::id).toList(), levels);
  }

  /** Its gates for a tube. Without enough T cells to follow, all stay where they were drawn. */
  public Gating gatesFor(Sample sample, Readout tube) {
    int[] tCells = following.isEmpty() ? new int[0] : tCells(sample);
    if (tCells.length == 0) {
      return gating;
    }
    Map<Dimension, Double> shifts = new HashMap<>();
    ToDoubleFunction<Dimension> shift =
        axis -> shifts.computeIfAbsent(axis, _ -> shift(tube, axis, tCells));
    List<Gate> gates =
        gating.strategy().gates().stream()
            .map(
                gate ->
                    following.contains(gate.id()) && gate.shape() instanceof Region region
                        ? gate.shaped(Sliding.of(region, shift))
                        : gate)
            .toList();
    return new Gating(new Strategy(gates), gating.roles(), gating.colours());
  }

  /** Its roles, for those of its gates that a case still has under the same names. */
  public Map<String, PopulationRole> rolesIn(Gating present) {
    Map<String, PopulationRole> roles = new HashMap<>(gating.roles());
    roles.keySet().removeIf(id -> !isIn(present, id));
    return roles;
  }

  /** Whether a case's gate is this template's own of that id. */
  public boolean isIn(Gating present, String id) {
    return present
        .strategy()
        .gate(id)
        .map(Gate::name)
        .equals(gating.strategy().gate(id).map(Gate::name));
  }

  private double shift(Readout tube, Dimension axis, int[] tCells) {
    Double was = landmarks.get(key(axis));
    if (was == null || !stains(tube, axis)) {
      return 0;
    }
    double shift =
        axis.scale().position(Columns.median(tube.values(axis), tCells))
            - axis.scale().position(was);
    // A logarithmic axis has no place for T cells that lie at zero, or off its lower end.
    return Double.isFinite(shift) && axis.scale().position(was) > 0 ? shift : 0;
  }

  /** Time and the like say nothing about a tube's staining. */
  private static boolean stains(Readout tube, Dimension axis) {
    return tube.lacks(axis).isEmpty()
        && tube.channel(axis.signal().title()).stream()
            .anyMatch(
                channel ->
                    Tabulator.described(tube.panel()).contains(tube.panel().channel(channel)));
  }

  private static String key(Dimension axis) {
    return axis.signal().title() + (axis.unmixing().equals(Unmixing.OWN) ? "" : " (other matrix)");
  }

  private static int[] tCells(Sample sample) {
    int[] rows = Columns.draw(sample.lymphocytes().tCells(), MOST_T_CELLS);
    return rows.length < Lymphocytes.LEAST_T_CELLS ? new int[0] : rows;
  }
}
