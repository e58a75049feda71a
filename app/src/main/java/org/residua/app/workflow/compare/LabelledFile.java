package org.residua.app.workflow.compare;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.result.Analysis;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.TextColumn;

/**
 * A file whose pathological events are known.
 *
 * @param source where the labels came from, in words
 * @param withheld the channels that hold the labels, which no method may be given
 */
public record LabelledFile(
    EventTable table, BitSet positive, String source, Set<Integer> withheld) {
  /** So that the training and the test split can both hold some. */
  private static final int LEAST_OF_EACH = 2;

  public LabelledFile {
    int labelled = positive.cardinality();
    if (Math.min(labelled, table.events() - labelled) < LEAST_OF_EACH) {
      throw new BadFileException(
          table.name(),
          labelled
              + " of its "
              + table.events()
              + " events are labelled pathological; a comparison needs two or more of each kind");
    }
  }

  /** {@code positive} is the label that means pathological, where that is not plain. */
  public static LabelledFile ofColumn(EventTable table, String column, Optional<String> positive) {
    return new LabelledFile(
        CellLabels.withheld(table, column),
        CellLabels.positives(table, column, positive),
        "The column \"" + column + "\"",
        table.indexOf(column).stream().boxed().collect(Collectors.toSet()));
  }

  /** Takes the counted CLL cells of a result as the truth. */
  public static LabelledFile ofAnalysis(Analysis analysis) {
    String source =
        analysis.corrections().isEmpty()
            ? "Residua's own uncorrected result, which favours Residua"
            : "Residua's result as a reviewer corrected it, which favours Residua";
    return new LabelledFile(
        analysis.screening().sample().table(), analysis.cll(), source, Set.of());
  }

  /** The columns that could hold labels: text first, then channels that measure nothing. */
  public static List<String> labelColumns(EventTable table) {
    return Stream.concat(
            table.textColumns().stream().map(TextColumn::name),
            Panel.of(table).channels().stream()
                .filter(channel -> channel.role() == ChannelRole.OTHER)
                .map(channel -> channel.channel().name()))
        .toList();
  }
}
