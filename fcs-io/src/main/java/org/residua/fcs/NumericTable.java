package org.residua.fcs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.fcs.CellCollector.Cells;

/**
 * Any delimited table of numbers, with the tolerance of the event reader: any separator, title
 * rows, decimal commas, text columns, gzip. Columns with no name are called "Column 1" and so on,
 * but for a first one of row numbers, which is dropped.
 *
 * @param names of the numeric columns
 * @param columns one value per row, NaN where a cell is empty or NA
 */
public record NumericTable(
    int rows, List<String> names, List<float[]> columns, List<TextColumn> textColumns) {

  /** Reads the table, with empty and NA cells as missing values. */
  public static NumericTable read(Path file) {
    return read(file, Optional.empty());
  }

  /** As {@link #read(Path)}, for a file whose decimal mark may have had to be asked for. */
  public static NumericTable read(Path file, Optional<Character> decimal) {
    return InputFile.read(
        file,
        input -> {
          TableLayout layout = TableLayout.of(input, decimal);
          List<Cells> kinds =
              IntStream.range(0, layout.names().size())
                  .mapToObj(
                      c -> layout.words(c) > layout.numbers(c) ? Cells.TEXT : Cells.NUMBERS_OR_GAPS)
                  .toList();
          return of(layout.names(), kinds, TableBody.read(input, layout, kinds));
        });
  }

  private static boolean endsInSummary(List<Cells> kinds, TableBody body) {
    int column = kinds.indexOf(Cells.TEXT);
    List<String> words = column < 0 ? List.of() : body.words(column);
    return words.size() > 1
        && TextRows.isSummary(words.getLast())
        && words.indexOf(words.getLast()) == words.size() - 1;
  }

  static NumericTable of(List<String> header, List<Cells> kinds, TableBody body) {
    List<String> names = new ArrayList<>();
    List<Integer> numeric = new ArrayList<>();
    List<TextColumn> texts = new ArrayList<>();
    boolean headed = header.stream().anyMatch(name -> !name.isEmpty());
    int rows = body.rows() - (endsInSummary(kinds, body) ? 1 : 0);
    for (int column = 0; column < kinds.size(); column++) {
      boolean unnamed = header.get(column).isEmpty();
      String name = unnamed ? "Column " + (column + 1) : header.get(column);
      if (kinds.get(column) == Cells.TEXT) {
        texts.add(new TextColumn(name, body.words(column).subList(0, rows)));
      } else if (!(headed && unnamed && column == 0)) {
        names.add(name);
        numeric.add(column);
      }
    }
    List<float[]> columns = numeric.parallelStream().map(c -> body.numbers(c, rows)).toList();
    return new NumericTable(rows, List.copyOf(names), columns, List.copyOf(texts));
  }
}
