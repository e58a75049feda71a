package org.residua.app.records.filing;

import java.util.List;
import org.residua.fcs.EventTable;
import org.residua.fcs.ReadOptions;
import org.residua.fcs.ValueScale;

/**
 * How a file was read when it came in, whether by a person's answer or by inference. A case is
 * reopened in the same way, whatever a later release would infer.
 *
 * @param decimal a point, a comma, or empty
 */
public record StoredReading(int dataset, String scale, List<String> columns, String decimal) {
  /** A plain FCS file. */
  public static final StoredReading PLAIN =
      new StoredReading(0, ValueScale.LINEAR.id(), List.of(), "");

  public static StoredReading of(EventTable table, ReadOptions given) {
    return new StoredReading(
        table.sources().getFirst().dataset(),
        table.scale().id(),
        given.columnNames(),
        given.decimal().map(String::valueOf).orElse(""));
  }

  public ReadOptions options() {
    ReadOptions options =
        ReadOptions.DEFAULTS
            .withDataset(dataset)
            .withScale(ValueScale.parse(scale))
            .withColumnNames(columns);
    return decimal.isEmpty() ? options : options.withDecimal(decimal.charAt(0));
  }
}
