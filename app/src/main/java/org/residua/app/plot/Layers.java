package org.residua.app.plot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.app.plot.Dots.Style;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** An analysis's events sorted into the populations that plots colour, each event into one. */
public final class Layers {

  private static final int HEAVY_CLONE = 5_000;
  private static final int FEW_B_CELLS = 600;

  /** So many layers lie under the gates' colours. */
  private static final int COMMON = 4;

  /** One population and how it is painted. */
  private record Layer(String name, BitSet rows, Ink role, Style style, Scope scope) {}

  private final List<Layer> layers;

  /** The drawn gates that have a colour, which they take from all but the rare populations. */
  private final List<Layer> gates;

  private final Colouring colouring;

  private Layers(List<Layer> layers, List<Layer> gates, Colouring colouring) {
    this.gates = gates;
    this.layers = layers;
    this.colouring = colouring;
  }

  /**
   * Coloured by population. Near misses get a colour of their own when asked, and when they are why
   * the case needs review; otherwise they lie among the B cells, where a reviewer would look.
   */
  public static Layers of(Analysis analysis, boolean nearMisses) {
    PopulationTree tree = analysis.tree();
    BitSet left = Dots.all(analysis.screening().sample().events());
    BitSet cll = take(left, analysis.cll());
    BitSet unexplained = take(left, analysis.unexplained());
    BitSet missed = analysis.screening().nearMisses();
    boolean doubtful =
        analysis.result().flags().stream()
            .anyMatch(flag -> flag.kind() == Flag.Kind.STRAY_HIGH_SCORES);
    BitSet near = take(left, nearMisses || doubtful ? missed : new BitSet());
    BitSet excluded = (BitSet) left.clone();
    excluded.andNot(analysis.leukocytes());
    left.andNot(excluded);
    BitSet normalB = take(left, tree.events(Population.B_CELLS));
    normalB.or(take(left, missed));
    BitSet tCells = take(left, tree.events(PopulationRole.T_CELLS));
    return new Layers(
        List.of(
            new Layer("Gated out", excluded, Ink.EXCLUDED, Style.PLAIN, Scope.ALL),
            new Layer("Other leukocytes", left, Ink.OTHER, Style.SHADED, Scope.LEUKOCYTES),
            new Layer("T cells", tCells, Ink.T_CELLS, Style.SHADED, Scope.LEUKOCYTES),
            new Layer("Other B cells", normalB, Ink.B_CELLS, Style.SHADED, Scope.B_CELLS),
            new Layer("Near misses", near, Ink.NEAR_MISS, Style.RARE, Scope.B_CELLS),
            new Layer(
                tree.with(PopulationRole.SUSPECT).isEmpty()
                    ? FoundPopulation.OTHER_CLONE
                    : FoundPopulation.SUSPECT,
                unexplained,
                Ink.AMBER,
                styleOf(unexplained),
                Scope.B_CELLS),
            new Layer("CLL", cll, Ink.CLL, styleOf(cll), Scope.B_CELLS)),
        gatesOf(analysis, EventSets.union(Stream.of(cll, unexplained, near))),
        Colouring.POPULATIONS);
  }

  /** An event has the colour of the last gate in the tree that holds it. */
  private static List<Layer> gatesOf(Analysis analysis, BitSet rare) {
    BitSet left = EventSets.without(analysis.tree().events(Population.ALL), rare);
    List<Layer> layers = new ArrayList<>();
    for (Population each : analysis.tree().populations().reversed()) {
      GateColour.of(analysis.gating(), each.id())
          .role()
          .ifPresent(
              role -> {
                BitSet rows = take(left, each.events());
                layers.add(new Layer(each.name(), rows, role, Style.SHADED, Scope.ALL));
              });
    }
    return layers.reversed();
  }

  /** The colour of a population's dots, if it has one of its own. */
  public static Optional<Ink> colourOf(Analysis analysis, Population population) {
    if (population.basis() == Population.Basis.STEP) {
      return Optional.empty();
    }
    return switch (population.role()) {
      case CLL -> Optional.of(Ink.CLL);
      case SUSPECT, OTHER_CLONE -> Optional.of(Ink.AMBER);
      case NORMAL_B -> Optional.of(Ink.B_CELLS);
      case T_CELLS -> Optional.of(Ink.T_CELLS);
      case OTHER_LYMPHOCYTES, MYELOID -> Optional.of(Ink.OTHER);
      case ARTEFACT -> Optional.of(Ink.EXCLUDED);
      case DENOMINATOR, NONE ->
          population.basis() == Population.Basis.FOUND
              ? Optional.of(Ink.B_CELLS)
              : GateColour.of(analysis.gating(), population.id()).role();
    };
  }

  /** A heavy clone in flat colour would be a blot. */
  static Style styleOf(BitSet clone) {
    return clone.cardinality() < HEAVY_CLONE ? Style.RARE : Style.SHADED;
  }

  public Layers coloured(Colouring by) {
    return new Layers(layers, gates, by);
  }

  /** The populations within a scope, as dots at the given places. */
  public List<Dots> dots(float[] x, float[] y, Scope scope) {
    return dots(x, y, rows(scope));
  }

  /** The same for any events. */
  public List<Dots> dots(float[] x, float[] y, BitSet events) {
    if (colouring != Colouring.POPULATIONS) {
      Style style = colouring == Colouring.DENSITY ? Style.DENSITY : Style.SHADED;
      return List.of(new Dots("", x, y, events, Ink.OTHER, style));
    }
    BitSet plain = (BitSet) events.clone();
    gates.forEach(gate -> plain.andNot(gate.rows));
    // A heavy clone must not cover the few normal B cells that are left.
    return Stream.of(layers.subList(0, COMMON), gates, layers.subList(COMMON, layers.size()))
        .flatMap(List::stream)
        .sorted(Comparator.comparingInt(Layers::depth))
        .map(
            each ->
                new Dots(
                    "",
                    x,
                    y,
                    EventSets.both(each.rows, gates.contains(each) ? events : plain),
                    each.role,
                    each.style))
        .toList();
  }

  /** Every event within a scope. */
  public BitSet rows(Scope scope) {
    BitSet rows = new BitSet();
    within(scope).forEach(layer -> rows.or(layer.rows));
    return rows;
  }

  /** The events of the population that has this colour. */
  public BitSet rows(Ink role) {
    return layers.stream().filter(layer -> layer.role == role).findFirst().orElseThrow().rows;
  }

  /** The colours in use: CLL first, and drawn gates' last. */
  public Legend legend(Scope scope) {
    return new Legend(
        Stream.concat(gates.reversed().stream(), within(scope))
            .filter(layer -> colouring == Colouring.POPULATIONS && !layer.rows.isEmpty())
            .map(layer -> new Legend.Key(layer.name, layer.role, Marker.DOT))
            .toList()
            .reversed());
  }

  private static int depth(Layer layer) {
    if (layer.style == Style.RARE) {
      return 2;
    }
    return layer.role == Ink.B_CELLS && layer.rows.cardinality() < FEW_B_CELLS ? 1 : 0;
  }

  private Stream<Layer> within(Scope scope) {
    return layers.stream().filter(layer -> layer.scope.compareTo(scope) >= 0);
  }

  /** Removes the wanted rows from those left, and gives the ones that were still there. */
  private static BitSet take(BitSet left, BitSet wanted) {
    BitSet taken = (BitSet) wanted.clone();
    taken.and(left);
    left.andNot(taken);
    return taken;
  }
}
