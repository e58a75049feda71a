package org.residua.app.workflow.validate;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.TextTable;

/** The files of a validation, each with its expected percentage, its column of labels, or both. */
public record ValidationSheet(Path path, List<Entry> entries) {
  private static final int MOST_ROWS = 10_000;
  private static final String[] FILE = {"file", "file name", "path", "fcs", "fcs file"};
  private static final String[] EXPECTED = {
    "expected percent", "expected", "expected pct", "expected percentage", "percent", "mrd"
  };
  private static final String[] LABELS = {"labels", "label column", "labels column", "label"};
  private static final String[] POSITIVE = {"positive", "positive label"};

  /**
   * One row.
   *
   * @param positive the label that means CLL, where that is not plain
   */
  public record Entry(
      Path file, OptionalDouble expected, Optional<String> labels, Optional<String> positive) {}

  public ValidationSheet {
    entries = List.copyOf(entries);
  }

  /**
   * Reads a sheet. Its files are named relative to its own folder.
   *
   * @param usualLabels the column of labels for rows that name none
   */
  public static ValidationSheet read(Path path, Optional<String> usualLabels) {
    return read(path, usualLabels, false);
  }

  /** The same. With gates for the truth, a row needs no more than its file. */
  public static ValidationSheet read(Path path, Optional<String> usualLabels, boolean gated) {
    String[] known = Stream.of(FILE, EXPECTED, LABELS).flatMap(Stream::of).toArray(String[]::new);
    TextTable sheet = TextTable.read(path, known);
    int file = sheet.requireColumn(FILE);
    OptionalInt labels = sheet.column(LABELS);
    OptionalInt expected =
        labels.isEmpty() && usualLabels.isEmpty() && !gated
            ? OptionalInt.of(sheet.requireColumn(EXPECTED))
            : sheet.column(EXPECTED);
    if (sheet.rows() == 0 || sheet.rows() > MOST_ROWS) {
      throw new BadFileException(path, "lists " + sheet.rows() + " files, not 1 to 10,000");
    }
    var entries = new ArrayList<Entry>();
    for (int row = 0; row < sheet.rows(); row++) {
      var entry =
          new Entry(
              file(path, sheet, row, file),
              expected.isEmpty()
                  ? OptionalDouble.empty()
                  : percent(sheet, row, expected.getAsInt()),
              text(sheet, row, labels).or(() -> usualLabels),
              text(sheet, row, sheet.column(POSITIVE)));
      if (entry.expected().isEmpty() && entry.labels().isEmpty() && !gated) {
        throw sheet.badCell(
            row, expected.orElse(file), "give an expected percentage (0 for a blank) or labels");
      }
      entries.add(entry);
    }
    return new ValidationSheet(path, entries);
  }

  /** Its rows as tubes. Those without labels take the other truth, if there is one. */
  public List<KnownTube> tubes(Function<Path, EventTable> reader, Optional<CellTruth> other) {
    return entries.stream()
        .map(
            entry ->
                new KnownTube(
                    entry.file(),
                    () -> reader.apply(entry.file()),
                    entry.expected(),
                    entry
                        .labels()
                        .map(column -> CellTruth.labels(column, entry.positive()))
                        .or(() -> other)))
        .toList();
  }

  private static Path file(Path sheetPath, TextTable sheet, int row, int column) {
    String name = sheet.text(row, column);
    if (name.isEmpty()) {
      throw sheet.badCell(row, column, "no file is named");
    }
    try {
      // A sheet saved on Windows must work elsewhere too.
      return sheetPath.resolveSibling(name.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw new BadFileException(sheetPath, "line " + sheet.line(row) + ": " + e.getReason(), e);
    }
  }

  private static Optional<String> text(TextTable sheet, int row, OptionalInt column) {
    return column.stream().mapToObj(at -> sheet.text(row, at)).filter(t -> !t.isEmpty()).findAny();
  }

  private static OptionalDouble percent(TextTable sheet, int row, int column) {
    String text = sheet.text(row, column);
    if (Expectancy.BLANK.matcher(text).matches()) {
      return OptionalDouble.of(0);
    }
    if (text.startsWith("<")) {
      throw sheet.badCell(row, column, "a limit is not a level; write 0 if the sample is a blank");
    }
    OptionalDouble percent =
        text.endsWith("%")
            ? OptionalDouble.of(sheet.number(row, column, text.replaceFirst("\\h*%$", "")))
            : sheet.number(row, column);
    if (percent.stream().anyMatch(value -> value < 0 || value > 100)) {
      throw sheet.badCell(row, column, "a percentage lies from 0 to 100");
    }
    return percent;
  }
}
