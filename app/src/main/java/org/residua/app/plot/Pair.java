package org.residua.app.plot;

import static org.residua.engine.panel.Markers.CD10;
import static org.residua.engine.panel.Markers.CD19;
import static org.residua.engine.panel.Markers.CD20;
import static org.residua.engine.panel.Markers.CD200;
import static org.residua.engine.panel.Markers.CD22;
import static org.residua.engine.panel.Markers.CD23;
import static org.residua.engine.panel.Markers.CD3;
import static org.residua.engine.panel.Markers.CD38;
import static org.residua.engine.panel.Markers.CD43;
import static org.residua.engine.panel.Markers.CD45;
import static org.residua.engine.panel.Markers.CD5;
import static org.residua.engine.panel.Markers.CD79B;
import static org.residua.engine.panel.Markers.CD81;
import static org.residua.engine.panel.Markers.KAPPA;
import static org.residua.engine.panel.Markers.LAMBDA;
import static org.residua.engine.panel.Markers.ROR1;
import static org.residua.engine.panel.Markers.VIABILITY;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.residua.engine.panel.Panel;

/** Two channels to plot against each other, by their positions in a table, and which events. */
public record Pair(int x, int y, Scope scope) {
  /** Plots that earn a place when the panel has their markers, the most telling first. */
  private static final List<List<String>> FURTHER =
      List.of(
          List.of(KAPPA, LAMBDA),
          List.of(CD200, ROR1),
          List.of(CD200, CD5),
          List.of(CD38, CD10),
          List.of(CD22, CD81),
          List.of(CD38, CD81),
          List.of(CD23, CD5),
          List.of(ROR1, CD5),
          List.of(CD79B, CD43),
          List.of(CD43, CD5),
          List.of(CD81, CD5));

  /**
   * The fixed grid, which follows the gates down to the clone, with further plots up to the given
   * number. It depends on the panel alone.
   */
  public static List<Pair> standard(Panel panel, int wanted) {
    Set<Pair> pairs = new LinkedHashSet<>();
    OptionalInt forward = panel.forwardScatter();
    OptionalInt side = panel.sideScatter();
    OptionalInt cd19 = panel.indexOf(CD19);
    OptionalInt mature = panel.has(CD20) ? panel.indexOf(CD20) : panel.indexOf(CD22);
    add(pairs, panel.time(), side, Scope.ALL);
    add(pairs, forward, panel.forwardScatterHeight(), Scope.ALL);
    add(pairs, forward, side, Scope.ALL);
    add(pairs, panel.indexOf(CD45), side, Scope.ALL);
    add(pairs, cd19, side, Scope.LEUKOCYTES);
    add(pairs, cd19, panel.indexOf(CD5), Scope.LEUKOCYTES);
    add(pairs, mature, panel.indexOf(CD5), Scope.B_CELLS);
    add(pairs, panel.indexOf(CD81), panel.indexOf(CD43), Scope.B_CELLS);
    add(pairs, panel.indexOf(CD79B), mature, Scope.B_CELLS);
    add(pairs, panel.indexOf(CD3), cd19, Scope.LEUKOCYTES);
    add(pairs, panel.indexOf(VIABILITY), side, Scope.ALL);
    for (List<String> markers : FURTHER) {
      add(
          pairs,
          panel.indexOf(markers.getFirst()),
          panel.indexOf(markers.getLast()),
          Scope.B_CELLS);
    }
    for (int channel : panel.fluorescence()) {
      if (pairs.stream().noneMatch(pair -> pair.x == channel || pair.y == channel)) {
        add(pairs, OptionalInt.of(channel), side, Scope.LEUKOCYTES);
      }
    }
    return pairs.stream().limit(wanted).toList();
  }

  private static void add(Set<Pair> pairs, OptionalInt x, OptionalInt y, Scope scope) {
    if (x.isPresent() && y.isPresent() && !x.equals(y)) {
      pairs.add(new Pair(x.getAsInt(), y.getAsInt(), scope));
    }
  }
}
