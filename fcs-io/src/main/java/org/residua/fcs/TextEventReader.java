package org.residua.fcs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.fcs.CellCollector.Cells;

/** Reads events from the text exports of analysis programs, R and spreadsheets. */
final class TextEventReader {
  private TextEventReader() {}

  static EventTable read(InputFile input, ReadOptions options) throws IOException {
    if (options.dataset().orElse(0) != 0) {
      throw input.refuse("is a text file, which has only dataset 0");
    }
    TableLayout layout = TableLayout.of(input, options.decimal());
    SizeLimits.checkChannels(input.path(), layout.names().size());
    EventTable.Builder table = EventTable.builder(BadFileException.nameOf(input.path()));
    List<String> header = header(input, layout, options, table);
    List<Cells> kinds =
        IntStream.range(0, header.size()).mapToObj(c -> cells(layout, c, header.get(c))).toList();
    if (!kinds.contains(Cells.NUMBERS)) {
      throw input.refuse("has no column of measurements");
    }

    FileHash hash = new FileHash(input);
    NumericTable read = NumericTable.of(header, kinds, TableBody.read(input, layout, kinds));

    read.textColumns().forEach(column -> table.text(column.name(), column.values()));
    for (int i = 0; i < read.names().size(); i++) {
      Channel channel = ChannelNames.called(read.names().get(i));
      float[] values = read.columns().get(i);
      if (channel.kind() == ChannelKind.BOOKKEEPING && hasGaps(values)) {
        table.text(channel.name(), Numbers.asText(values));
      } else {
        table.channel(channel, values);
      }
    }
    // FlowJo can list the source file's keywords above the header.
    layout.preamble().stream()
        .filter(row -> row.extent() == 2)
        .forEach(row -> table.keyword(row.cell(0), row.cell(1)));
    table.sources(hash.source(0, read.rows()), null);
    return ScaleEvidence.settleText(input.path(), table.build(), options);
  }

  private static Cells cells(TableLayout layout, int column, String name) {
    long words = layout.words(column);
    long numbers = layout.numbers(column);
    if (ChannelNames.called(name).kind() == ChannelKind.BOOKKEEPING) {
      return words > 0 || numbers == 0 ? Cells.TEXT : Cells.NUMBERS_OR_GAPS;
    }
    return words > numbers || numbers == 0 ? Cells.TEXT : Cells.NUMBERS;
  }

  private static boolean hasGaps(float[] values) {
    return IntStream.range(0, values.length).anyMatch(i -> Float.isNaN(values[i]));
  }

  private static List<String> header(
      InputFile input, TableLayout layout, ReadOptions options, EventTable.Builder table) {
    List<String> names = layout.names();
    if (!options.columnNames().isEmpty()) {
      if (options.columnNames().size() != names.size()) {
        throw input.refuse(
            "has %s columns, but %s names were given"
                .formatted(names.size(), options.columnNames().size()));
      }
      return options.columnNames();
    }
    if (!names.stream().allMatch(name -> name.matches("([VX]?\\d+)?"))) {
      return IntStream.range(0, names.size())
          .mapToObj(c -> c > 0 && names.get(c).isEmpty() ? "Column " + (c + 1) : names.get(c))
          .toList();
    }
    int skip = names.getFirst().isEmpty() && !names.getLast().isEmpty() ? 1 : 0;
    boolean timed = rises(layout, skip);
    boolean labelled = isLabel(layout, names.size() - 1);
    List<String> assumed = new ArrayList<>(skip == 1 ? List.of("") : List.of());
    assumed.addAll(timed ? List.of("Time", "FSC", "SSC") : List.of("FSC", "SSC"));
    int markers = names.size() - assumed.size() - (labelled ? 1 : 0);
    IntStream.rangeClosed(1, markers).forEach(n -> assumed.add("Marker " + n));
    if (labelled) {
      assumed.add("label");
    }
    if (!timed || !labelled || markers < 1) {
      throw new AmbiguousFileException(
          input.path(),
          "has no header to say what its " + names.size() + " columns hold",
          AmbiguousFileException.Question.COLUMNS,
          assumed.subList(0, names.size()));
    }
    table.warning(
        new FileWarning(
            FileWarning.Kind.COLUMNS_ASSUMED,
            "The file names no columns; they were read as time, forward scatter, side scatter, "
                + markers
                + " markers and a label."));
    return assumed;
  }

  private static boolean rises(TableLayout layout, int column) {
    double[] values =
        layout.sample().stream()
            .mapToDouble(row -> layout.style().parse(row.cell(column)))
            .toArray();
    return IntStream.range(1, values.length).allMatch(i -> values[i] >= values[i - 1]);
  }

  private static boolean isLabel(TableLayout layout, int column) {
    return layout.words(column) > 0
        || layout.sample().stream()
            .mapToDouble(row -> layout.style().parse(row.cell(column)))
            .allMatch(value -> value == Math.rint(value) && Math.abs(value) < 50);
  }
}
