package org.residua.app.plot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Region;
import org.residua.engine.layout.Layout;
import org.residua.engine.layout.Tile;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.ResultWording;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** A layout's plots of one analysis, with its gates and their shares, for window and report. */
public record LayoutPlots(Analysis analysis, CasePlots plots, PreGates preGates) {
  private static final int STANDARD_PLOTS = 12;

  /** Coloured by population, without near misses. */
  public static LayoutPlots of(Analysis analysis) {
    CasePlots plots = CasePlots.of(analysis);
    return new LayoutPlots(analysis, plots, new PreGates(plots.channels(), analysis));
  }

  /**
   * A channel by the name that holds best from tube to tube: its marker or use, if that finds it.
   */
  public static String nameOf(Readout tube, int channel) {
    PanelChannel described = tube.panel().channel(channel);
    return tube.channel(described.use()).equals(OptionalInt.of(channel))
            && described.title().equals(described.use())
        ? described.use()
        : described.channel().name();
  }

  public static String idOf(Scope scope) {
    return switch (scope) {
      case ALL -> Population.ALL;
      case LEUKOCYTES -> Population.LEUKOCYTES;
      case B_CELLS -> Population.B_CELLS;
    };
  }

  /** The plots whose channels a tube has or, if there is none, its panel's standard grid. */
  public static Layout fitted(Layout layout, Readout tube) {
    List<Tile> tiles =
        layout.tiles().stream()
            .filter(
                tile ->
                    tile.axes().stream().allMatch(axis -> tube.channel(axis.channel()).isPresent()))
            .toList();
    return new Layout(
        tiles.isEmpty()
            ? Pair.standard(tube.panel(), STANDARD_PLOTS).stream()
                .map(
                    pair ->
                        Tile.of(idOf(pair.scope()), nameOf(tube, pair.x()), nameOf(tube, pair.y())))
                .toList()
            : tiles);
  }

  /** A plot on which a gate's shape shows, if it has one on one or two of a tube's channels. */
  public static Optional<Tile> tileOf(Gate gate, Readout tube) {
    List<String> names =
        gate.shape() instanceof Region region
            ? region.dimensions().stream().map(axis -> axis.signal().title()).toList()
            : List.of();
    if (names.isEmpty()
        || names.size() > 2
        || names.stream().anyMatch(name -> tube.channel(name).isEmpty())) {
      return Optional.empty();
    }
    return Optional.of(
        Tile.of(
            Population.parentOf(gate),
            names.stream()
                .map(name -> nameOf(tube, tube.channel(name).orElseThrow()))
                .toArray(String[]::new)));
  }

  /** Every plot of a layout that this tube can give. */
  public List<Plot> all(Layout layout) {
    return fitted(layout, analysis.readout()).tiles().parallelStream().map(this::plot).toList();
  }

  /** The population that a plot shows: the leukocytes, if the tube lacks the one asked for. */
  public Population population(Tile tile) {
    PopulationTree tree = analysis.tree();
    return tree.find(tile.population())
        .filter(found -> tree.problem(found.id()).isEmpty())
        .or(() -> tree.find(Population.LEUKOCYTES))
        .orElseThrow();
  }

  /** A plot's axes, as a gate that is drawn on it keeps them. */
  public List<Dimension> dimensions(Tile tile) {
    return tile.axes().stream()
        .map(
            axis ->
                Dimension.of(
                        axis.channel(),
                        Objects.requireNonNullElseGet(
                            axis.scale(), () -> plots.channels().scale(channel(axis.channel()))))
                    .piled())
        .toList();
  }

  public Plot plot(Tile tile) {
    List<Dimension> axes = dimensions(tile);
    Population population = population(tile);
    // The B cells of a plot include the near misses, which a reviewer must see.
    BitSet events =
        population.id().equals(Population.B_CELLS)
            ? plots.layers().rows(Scope.B_CELLS)
            : population.events();
    List<Dots> dots = plots.layers().dots(column(axes.getFirst()), column(axes.getLast()), events);
    List<GateFigure> figures = figures(population, axes);
    if (axes.size() == 2) {
      return new Scatter(
          "", axis(axes.getFirst()), axis(axes.getLast()), dots, figures, population.name());
    }
    Stream<Histogram.Curve> clones =
        dots.stream()
            .filter(each -> each.role() == Ink.CLL || each.role() == Ink.AMBER)
            .map(each -> new Histogram.Curve("", each.x(), each.rows(), each.role()));
    Histogram.Curve whole = new Histogram.Curve("", column(axes.getFirst()), events, Ink.OTHER);
    return new Histogram(
        "",
        axis(axes.getFirst()),
        Stream.concat(Stream.of(whole), clones).toList(),
        figures,
        population.name());
  }

  /** Whether a plot shows a gate's outline. */
  public boolean shows(Tile tile, Gate gate) {
    return figures(population(tile), dimensions(tile)).stream()
        .anyMatch(figure -> figure.gate().id().equals(gate.id()));
  }

  private List<GateFigure> figures(Population parent, List<Dimension> axes) {
    PopulationTree tree = analysis.tree();
    List<OptionalInt> wanted = channels(axes);
    List<DisplayScale> scales = axes.stream().map(Dimension::scale).toList();
    boolean byHand = analysis.gating().roles().containsValue(PopulationRole.DENOMINATOR);
    List<Gate> gates = new ArrayList<>(byHand ? List.of() : preGates.in(analysis));
    gates.addAll(analysis.gating().strategy().gates());
    List<GateFigure> figures = new ArrayList<>();
    for (Gate gate : gates) {

      if (Population.parentOf(gate).equals(parent.id())
          && tree.problem(gate.id()).isEmpty()
          && gate.shape() instanceof Region region) {
        List<OptionalInt> own = channels(region.dimensions());
        if (own.equals(wanted) || own.equals(wanted.reversed())) {
          figures.add(new GateFigure(gate, label(gate), scales, !own.equals(wanted)));
        }
      }
    }
    return figures;
  }

  /** Four names would cover a quadrant's plot, whose axes say the same. */
  private String label(Gate gate) {
    boolean named = !(gate.shape() instanceof Quadrant part && part.title().equals(gate.name()));
    return analysis.tree().populations().stream()
        .filter(
            each ->
                PreGates.owns(gate) ? each.name().equals(gate.name()) : each.id().equals(gate.id()))
        .findFirst()
        .map(each -> (named ? gate.name() + " " : "") + size(each))
        .orElse("");
  }

  private String size(Population population) {
    return ResultWording.unquantifiable(analysis.result(), population)
            || population.events().isEmpty()
        ? "n = " + ResultWording.count(population.cells())
        : ResultWording.ofParent(analysis, population);
  }

  private List<OptionalInt> channels(List<Dimension> axes) {
    return axes.stream().map(axis -> analysis.readout().channel(axis.signal().title())).toList();
  }

  private int channel(String name) {
    return analysis.readout().channel(name).orElseThrow();
  }

  private Axis axis(Dimension axis) {
    return plots.channels().axis(channel(axis.signal().title()), axis.scale());
  }

  private float[] column(Dimension axis) {
    int channel = channel(axis.signal().title());
    return axis.scale().equals(plots.channels().scale(channel))
        ? plots.channels().column(channel)
        : analysis.readout().positions(axis);
  }
}
