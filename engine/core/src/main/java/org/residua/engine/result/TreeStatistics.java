package org.residua.engine.result;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.residua.engine.layout.Statistic;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.Sample;
import org.residua.engine.statistics.ChainSplit;
import org.residua.engine.statistics.Denominators;
import org.residua.engine.statistics.Figures;
import org.residua.engine.statistics.Subset;
import org.residua.engine.statistics.Tabulator;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationTree;

/** The statistics of a tube's populations. Keep it while gates move: it counts only the changes. */
public final class TreeStatistics {
  private final Tabulator tabulator;
  private final Optional<ChainSplit> chains;

  /** One population's figures. A gate that the tube cannot give has no row. */
  public record Line(Population population, Figures figures) {}

  /** One figure of every population; NaN where it cannot be worked out. */
  public record Measure(Statistic kind, String title, ToDoubleFunction<Figures> value) {}

  public TreeStatistics(Sample sample) {
    // Markers come before scatter, as they are what is looked for.
    List<PanelChannel> channels =
        Tabulator.described(sample.panel()).stream()
            .sorted(Comparator.comparing(each -> each.role().isScatter()))
            .toList();
    tabulator = new Tabulator(sample.events(), channels, sample.table()::column);
    chains = ChainSplit.of(sample);
  }

  /** The channels that intensities are in the order of. */
  public List<String> channels() {
    return tabulator.channels();
  }

  /** The columns for these statistics, in the order of the channels where there is one for each. */
  public List<Measure> measures(Collection<Statistic> wanted) {
    return wanted.stream()
        .sorted()
        .filter(kind -> kind != Statistic.KAPPA_TO_LAMBDA || chains.isPresent())
        .flatMap(
            kind ->
                IntStream.range(0, kind.byChannel() ? tabulator.channels().size() : 1)
                    .mapToObj(channel -> measure(kind, channel)))
        .toList();
  }

  /**
   * In the order of the tree.
   *
   * @param whiteCount in thousand millions a litre
   */
  public List<Line> of(Analysis analysis, OptionalDouble whiteCount) {
    PopulationTree tree = analysis.tree();
    List<Population> counted =
        tree.populations().stream().filter(each -> tree.problem(each.id()).isEmpty()).toList();
    List<Subset> subsets =
        counted.stream()
            .map(
                each ->
                    new Subset(
                        each.name(),
                        tree.find(each.parent()).map(Population::name).orElse(""),
                        each.events(),
                        tree.events(each.parent())))
            .toList();
    List<Figures> figures =
        tabulator.tabulate(
            subsets,
            new Denominators(
                Optional.of(analysis.leukocytes()).filter(_ -> analysis.result().hasDenominator()),
                Optional.of(tree.events(Population.B_CELLS)).filter(cells -> !cells.isEmpty()),
                chains,
                whiteCount.stream().map(count -> 1000 * count).findFirst()));
    return IntStream.range(0, counted.size())
        .mapToObj(i -> new Line(counted.get(i), figures.get(i)))
        .toList();
  }

  private Measure measure(Statistic kind, int channel) {
    return new Measure(
        kind,
        (kind.byChannel() ? tabulator.channels().get(channel) + " " : "") + kind.title(),
        figures ->
            switch (kind) {
              case COUNT -> figures.count();
              case OF_PARENT -> figures.percentOfParent();
              case OF_LEUKOCYTES -> figures.percentOfLeukocytes();
              case OF_B_CELLS -> figures.percentOfBCells();
              case PER_MICROLITRE -> figures.perMicrolitre();
              case KAPPA_TO_LAMBDA -> figures.kappaToLambda();
              case MEDIAN -> figures.intensities().get(channel).median();
              case MEAN -> figures.intensities().get(channel).mean();
              case ROBUST_CV -> figures.intensities().get(channel).robustCv();
            });
  }
}
