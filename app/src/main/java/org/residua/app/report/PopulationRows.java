package org.residua.app.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.residua.app.records.signing.ReportTemplate.Statistic;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.statistics.ChainSplit;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;

/** The level tube's populations, with those of the template's statistics that it can give. */
final class PopulationRows {
  private static final String INDENT = "\u00A0".repeat(4);

  private final ReportContent.Subject subject;
  private final PopulationTree tree;
  private final MrdResult result;
  private final Optional<ChainSplit> chains;
  private final List<Population> shown;
  private final List<Statistic> columns;

  PopulationRows(ReportContent content) {
    subject = content.subject();
    tree = subject.level().analysis().tree();
    result = content.result();
    chains = ChainSplit.of(subject.level().analysis().screening().sample());
    shown = tree.populations().stream().filter(this::printed).toList();
    columns =
        content.template().statistics().stream()
            .filter(column -> shown.stream().anyMatch(each -> !cell(each, column).isEmpty()))
            .toList();
  }

  /** As in "1.5:1"; empty without both light chains, or with too few B cells. */
  static String ratioOfBCells(ReportTube tube) {
    return ChainSplit.of(tube.analysis().screening().sample())
        .map(
            split -> ratio(split, tube.analysis().tree().events(Population.B_CELLS), tube.result()))
        .orElse("");
  }

  /** A failed tube's counts would pass for findings. */
  boolean worthPrinting() {
    return subject.level().result().category() != Category.NOT_EVALUABLE
        && shown.size() > 1
        && !columns.isEmpty();
  }

  List<String> header() {
    return Stream.concat(Stream.of("Population"), columns.stream().map(Statistic::title)).toList();
  }

  List<List<String>> rows() {
    int top = shown.stream().mapToInt(tree::depth).min().orElse(0);
    List<List<String>> rows = new ArrayList<>();
    for (Population each : shown) {
      boolean doubtful = each.role() == PopulationRole.CLL && !result.category().detected();
      String name =
          INDENT.repeat(tree.depth(each) - top) + (doubtful ? "CLL-like cells" : each.name());
      rows.add(
          Stream.concat(Stream.of(name), columns.stream().map(column -> cell(each, column)))
              .toList());
    }
    return rows;
  }

  private boolean printed(Population each) {
    if (each.basis() == Population.Basis.DRAWN) {
      return tree.problem(each.id()).isEmpty();
    }
    boolean stray = each.role() == PopulationRole.CLL && result.cllBelowLimit();
    return under(each, Population.LEUKOCYTES)
        && each.role() != PopulationRole.ARTEFACT
        && !stray
        && (each.cells() > 0
            || (each.id().equals(Population.B_CELLS) && subject.level().searched()));
  }

  private boolean under(Population each, String ancestor) {
    return each.id().equals(ancestor)
        || tree.find(each.parent()).filter(parent -> under(parent, ancestor)).isPresent();
  }

  private String cell(Population each, Statistic column) {
    int cells = each.cells();
    // Cells too few to quantify against the leukocytes are too few against anything else.
    boolean measured =
        result.hasDenominator() ? result.quantifies(cells) : cells >= result.limits().lloqCells();
    boolean leukocyte = under(each, Population.LEUKOCYTES);
    boolean bCell = under(each, Population.B_CELLS);
    return switch (column) {
      case CELLS -> ResultWording.count(cells);
      case OF_LEUKOCYTES -> leukocyte ? share(each) : "";
      case OF_PARENT ->
          measured && tree.percentOfParent(each) > 0
              ? ResultWording.percent(tree.percentOfParent(each))
              : "";
      case OF_B_CELLS ->
          measured && bCell
              ? ResultWording.percent(100.0 * cells / tree.events(Population.B_CELLS).cardinality())
              : "";
      case ABSOLUTE -> leukocyte ? grouped(new Remarks(subject).perMicrolitre(cells)) : "";
      case LIGHT_CHAINS ->
          chains.filter(_ -> bCell).map(split -> ratio(split, each.events(), result)).orElse("");
    };
  }

  /** The clone's share is rounded as in the answer, which never rounds up to the threshold. */
  private String share(Population each) {
    boolean whole =
        each.role() == PopulationRole.CLL
            && each.cells() == result.cllCells()
            && result.category().detected();
    return whole ? ResultWording.level(result) : ResultWording.share(result, each.cells());
  }

  /** A plain number, with commas if it is a large one. */
  static String grouped(String number) {
    return number.matches("\\d+") ? ResultWording.count(Long.parseLong(number)) : number;
  }

  private static String ratio(ChainSplit split, BitSet cells, MrdResult result) {
    double kappa = EventSets.both(split.kappa(), cells).cardinality();
    double lambda = EventSets.both(split.lambda(), cells).cardinality();
    // A ratio among the few cells that stain would not be the population's.
    if (kappa + lambda < Math.max(result.limits().lloqCells(), cells.cardinality() / 4.0)) {
      return "";
    }
    if (kappa > 20 * lambda || lambda > 20 * kappa) {
      return kappa > lambda ? ">20:1" : "<1:20";
    }
    return String.format(
        Locale.ROOT,
        kappa >= lambda ? "%.1f:1" : "1:%.1f",
        Math.max(kappa / lambda, lambda / kappa));
  }
}
