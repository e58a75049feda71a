package org.residua.app.ui.review;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Hull;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Pair;
import org.residua.app.plot.Role;
import org.residua.app.plot.Scope;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Gates;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;

/**
 * A case's gates as outlines that can be moved. A case stores events and not shapes, so an outline
 * is drawn round the present leukocytes, unless the user has moved it since the case was opened.
 * Any thread may call it.
 */
final class PreGates {
  /**
   * One gate of the automatic analysis.
   *
   * @param reached the events that the gates before it let through
   * @param passed those known to pass it; the two last gates act as one, so they have none
   */
  private record Gate(Pair pair, BitSet reached, BitSet passed) {}

  private final Channels channels;
  private final List<Gate> gates = new ArrayList<>();

  /** The outlines that the user drew, by the edits that they led to, so that they follow undo. */
  private final Map<List<Edit>, Map<Pair, Outline>> moved = new ConcurrentHashMap<>();

  PreGates(Channels channels, Gates automatic) {
    this.channels = channels;
    Panel panel = channels.panel();
    OptionalInt side = panel.sideScatter();
    add(
        panel.forwardScatter(),
        panel.forwardScatterHeight(),
        automatic.stable(),
        automatic.singlets());
    add(panel.indexOf(Markers.VIABILITY), side, automatic.singlets(), automatic.viable());
    add(panel.forwardScatter(), side, automatic.viable(), new BitSet());
    add(panel.indexOf(Markers.CD45), side, automatic.viable(), new BitSet());
  }

  /** The outline on a plot, if that plot has a gate. */
  Optional<Outline> on(Pair pair, Analysis analysis) {
    if (gates.stream().noneMatch(gate -> gate.pair.equals(pair))) {
      return Optional.empty();
    }
    return Optional.ofNullable(movedIn(analysis).get(pair))
        .or(() -> around(pair, analysis.leukocytes()));
  }

  /**
   * The edits that moving a gate makes: it loses the leukocytes that it leaves, and gains the
   * events that it reaches, if the other gates hold them too.
   */
  List<Edit> move(Pair pair, Outline to, Analysis analysis) {
    BitSet before = inside(pair, on(pair, analysis));
    BitSet after = inside(pair, Optional.of(to));
    BitSet lost = without(before, after);
    lost.and(analysis.leukocytes());
    BitSet gained = without(without(after, before), analysis.leukocytes());
    gained.and(eligible(analysis.automatic()));
    Map<Pair, Outline> outlines = new HashMap<>(movedIn(analysis));
    for (Gate other : gates) {
      if (!other.pair.equals(pair)) {
        BitSet held = inside(other.pair, on(other.pair, analysis));
        if (!outlines.containsKey(other.pair)) {
          // Its outline has shrunk round the present leukocytes, though nobody narrowed it.
          held.or(other.passed);
          held.or(inside(other.pair, around(other.pair, analysis.automatic().leukocytes())));
        }
        gained.and(held);
      }
    }
    List<Edit> edits = new ArrayList<>();
    if (!lost.isEmpty()) {
      edits.add(new Edit.ExcludeLeukocytes(lost));
    }
    if (!gained.isEmpty()) {
      edits.add(new Edit.IncludeLeukocytes(gained));
    }
    outlines.put(pair, to);
    moved.put(ofGates(Stream.concat(analysis.edits().stream(), edits.stream())), outlines);
    return edits;
  }

  /** An outline also encloses events that the gates refused. Moving it does not let those in. */
  private BitSet eligible(Analysis automatic) {
    BitSet eligible = (BitSet) automatic.leukocytes().clone();
    for (Gate gate : gates) {
      eligible.or(
          without(gate.reached, inside(gate.pair, around(gate.pair, automatic.leukocytes()))));
    }
    return eligible;
  }

  private void add(OptionalInt x, OptionalInt y, BitSet reached, BitSet passed) {
    if (x.isPresent() && y.isPresent() && !x.equals(y)) {
      gates.add(new Gate(new Pair(x.getAsInt(), y.getAsInt(), Scope.ALL), reached, passed));
    }
  }

  private Map<Pair, Outline> movedIn(Analysis analysis) {
    return moved.getOrDefault(ofGates(analysis.edits().stream()), Map.of());
  }

  private static List<Edit> ofGates(Stream<Edit> edits) {
    return edits
        .filter(
            edit ->
                edit instanceof Edit.IncludeLeukocytes || edit instanceof Edit.ExcludeLeukocytes)
        .toList();
  }

  private Optional<Outline> around(Pair pair, BitSet rows) {
    return Hull.around(channels.column(pair.x()), channels.column(pair.y()), rows);
  }

  private BitSet inside(Pair pair, Optional<Outline> outline) {
    Dots all =
        new Dots(
            "", channels.column(pair.x()), channels.column(pair.y()), Role.OTHER, Dots.Style.PLAIN);
    return outline
        .map(shape -> shape.select(all, channels.axis(pair.x()), channels.axis(pair.y())))
        .orElseGet(BitSet::new);
  }

  static BitSet without(BitSet rows, BitSet others) {
    BitSet rest = (BitSet) rows.clone();
    rest.andNot(others);
    return rest;
  }
}
