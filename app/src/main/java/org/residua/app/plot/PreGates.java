package org.residua.app.plot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Gates;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.Population;

/**
 * The automatic gates on the way to the leukocytes, as outlines that can be moved. One lies round
 * the stored leukocytes until an edit gives it another shape. Any thread may call it.
 */
public final class PreGates {
  private static final String ID = "automatic gate ";

  /**
   * One gate of the automatic analysis.
   *
   * @param reached the events that the gates before it let through
   * @param passed those known to pass it; the two last gates act as one, so they have none
   */
  private record Stage(Gate gate, BitSet reached, BitSet passed) {}

  private final Channels channels;
  private final Screening screening;
  private final Readout tube;
  private final List<Stage> stages = new ArrayList<>();

  /** It holds for every edit of this analysis. Make it away from the FX thread. */
  public PreGates(Channels channels, Analysis analysis) {
    this.channels = channels;
    screening = analysis.screening();
    tube = analysis.readout();
    Gates automatic = screening.sample().gates();
    Panel panel = channels.panel();
    OptionalInt side = panel.sideScatter();
    add(
        Gates.SINGLETS,
        panel.forwardScatter(),
        panel.forwardScatterHeight(),
        automatic.stable(),
        automatic.singlets());
    add(
        Gates.VIABLE,
        panel.indexOf(Markers.VIABILITY),
        side,
        automatic.singlets(),
        automatic.viable());
    add(Gates.LEUKOCYTES, panel.forwardScatter(), side, automatic.viable(), new BitSet());
    add(Gates.LEUKOCYTES, panel.indexOf(Markers.CD45), side, automatic.viable(), new BitSet());
  }

  public static boolean owns(Gate gate) {
    return gate.id().startsWith(ID);
  }

  /** Each outline as it stands, named after the population that it leads to. */
  public List<Gate> in(Analysis analysis) {
    return stages.stream().map(stage -> stage.gate.shaped(shapeOf(stage, analysis))).toList();
  }

  /**
   * What moving a gate does: it loses the leukocytes that it leaves, and gains the events that it
   * reaches, if the other gates hold them too.
   */
  public Edit.MovePreGate move(Gate moved, Analysis analysis) {
    Stage own =
        stages.stream()
            .filter(stage -> stage.gate.id().equals(moved.id()))
            .findFirst()
            .orElseThrow();
    BitSet before = inside(shapeOf(own, analysis));
    BitSet after = inside(moved.shape());
    BitSet gained = EventSets.without(EventSets.without(after, before), analysis.leukocytes());
    // An outline also encloses events that the gates refused. Moving it does not let those in.
    BitSet eligible = (BitSet) screening.leukocytes().clone();
    for (Stage stage : stages) {
      eligible.or(EventSets.without(stage.reached, inside(stage.gate.shape())));
      if (!stage.equals(own)) {
        Shape now = shapeOf(stage, analysis);
        gained.and(
            now.equals(stage.gate.shape())
                ? EventSets.either(inside(now), stage.passed)
                : inside(now));
      }
    }
    gained.and(eligible);
    return new Edit.MovePreGate(
        (Polygon) moved.shape(),
        EventSets.both(EventSets.without(before, after), analysis.leukocytes()),
        gained);
  }

  private void add(String name, OptionalInt x, OptionalInt y, BitSet reached, BitSet passed) {
    if (x.isPresent() && y.isPresent() && !x.equals(y)) {
      Hull.around(
              channels.column(x.getAsInt()), channels.column(y.getAsInt()), screening.leukocytes())
          .map(hull -> Polygon.of(axis(x.getAsInt()), axis(y.getAsInt()), hull.x(), hull.y()))
          .ifPresent(
              shape ->
                  stages.add(
                      new Stage(
                          new Gate(ID + stages.size(), name, Population.ALL, shape),
                          reached,
                          passed)));
    }
  }

  private Dimension axis(int channel) {
    return Dimension.of(LayoutPlots.nameOf(tube, channel), channels.scale(channel)).piled();
  }

  private static Shape shapeOf(Stage stage, Analysis analysis) {
    Polygon shape = (Polygon) stage.gate.shape();
    for (Edit edit : analysis.edits()) {
      if (edit instanceof Edit.MovePreGate(Polygon outline, _, _)
          && outline.x().signal().equals(shape.x().signal())
          && outline.y().signal().equals(shape.y().signal())) {
        shape = outline;
      }
    }
    return shape;
  }

  private BitSet inside(Shape shape) {
    return tube.select((Region) shape, tube.all());
  }
}
