package org.residua.app.workflow.screen;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.residua.engine.metric.Confusion;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.engine.result.Analysis;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/** A file's own column of cell labels. They judge a result, and never take part in it. */
public final class CellLabels {
  private static final Pattern POSITIVE =
      Pattern.compile("(?i)1|true|yes|pos(itive)?|b?-?cll.*|mrd|clone|abnormal|leuka?emic");
  private static final Pattern NEGATIVE = Pattern.compile("(?i)0|false|no|neg(ative)?|normal|");
  private static final int LISTED = 8;

  private CellLabels() {}

  /**
   * The events labelled as CLL.
   *
   * @param positive the label that means CLL; if absent, it is 1, true, CLL or the like
   * @throws BadFileException if there is no such column, or it is unclear which label means CLL
   */
  public static BitSet positives(EventTable table, String column, Optional<String> positive) {
    List<String> labels =
        table
            .labels(column)
            .orElseThrow(() -> new BadFileException(table.name(), "has no column " + column));
    Set<String> values = new HashSet<>(labels);
    Set<String> meant = new HashSet<>(values);
    meant.removeIf(v -> !positive.map(v::equalsIgnoreCase).orElse(POSITIVE.matcher(v).matches()));
    // Among numbered classes, 1 is only the first.
    boolean binary =
        values.stream().allMatch(v -> meant.contains(v) || NEGATIVE.matcher(v).matches());
    if (positive.isEmpty() && !binary && (meant.isEmpty() || meant.contains("1"))) {
      throw new BadFileException(
          table.name(),
          "say with --positive which label of %s means CLL: it holds %s"
              .formatted(column, values.stream().sorted().limit(LISTED).toList()));
    }
    BitSet events = new BitSet(labels.size());
    IntStream.range(0, labels.size())
        .filter(i -> meant.contains(labels.get(i)))
        .forEach(events::set);
    return events;
  }

  /** The table with that column marked as unused, should its name look like a marker's. */
  public static EventTable withheld(EventTable table, String column) {
    int at = table.indexOf(column).orElse(-1);
    return at < 0 || !Panel.of(table).fluorescence().contains(at)
        ? table
        : new ChannelMap(Map.of(ChannelMap.keys(table).get(at), "Unused")).applyTo(table);
  }

  /** The calls on every event of the file against the labels. */
  public static Confusion against(BitSet positives, Analysis analysis) {
    return Confusion.of(analysis.result().events(), positives::get, analysis.cll()::get);
  }
}
