package org.residua.fcs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.fcs.TextRows.Row;

/**
 * Where a numeric table starts in a text file, and what its columns hold.
 *
 * @param preamble the rows above the header
 * @param firstLine the first line that can hold data
 * @param names one per column, empty where the file gives none
 * @param sample the first rows of data
 */
record TableLayout(
    char separator,
    List<Row> preamble,
    long firstLine,
    List<String> names,
    List<Row> sample,
    NumberStyle style) {

  static TableLayout of(InputFile input, Optional<Character> decimal) throws IOException {
    TextRows preview = TextRows.preview(input);
    List<Row> rows = preview.rows();
    List<Row> last = rows.reversed().stream().limit(9).toList();
    List<Integer> numeric =
        IntStream.range(0, preview.width())
            .filter(column -> last.stream().anyMatch(row -> NumberStyle.isNumber(row.cell(column))))
            .boxed()
            .toList();
    int extent =
        last.stream().mapToInt(row -> Math.min(preview.width(), row.extent())).max().orElse(0);
    int header = -1;
    int first = 0;
    while (first < rows.size() && !isData(rows.get(first), numeric)) {
      if (2 * rows.get(first).filled() > extent || (extent == 2 && header < 0)) {
        header = first;
      }
      first++;
    }
    if (first == rows.size()) {
      throw input.refuse(
          rows.size() == 1 && preview.width() > 2 && !input.start().contains("\0")
              ? "holds a header and no rows of numbers"
              : "is neither an FCS file nor a table of numbers");
    }
    if (header < 0 && first + 1 < rows.size() && isCounting(rows.get(first))) {
      header = first;
    }
    int start = header < 0 ? first : header + 1;
    Row titles = header < 0 ? new Row(0, List.of()) : rows.get(header);
    if (header > 0 && isSubheading(titles, rows.get(header - 1))) {
      header--;
      titles = withLabels(rows.get(header), titles);
    }
    List<Row> sample = rows.subList(start, rows.size());
    int width =
        sample.stream().mapToInt(row -> Math.min(preview.width(), row.extent())).max().orElse(0);
    return new TableLayout(
        preview.separator(),
        rows.subList(0, header < 0 ? first : header),
        rows.get(start).line(),
        names(titles, width, sample),
        sample,
        NumberStyle.of(input, preview.separator(), sample, decimal));
  }

  /** A row of data has numbers in most of the places that the table's last rows have them. */
  private static boolean isData(Row row, List<Integer> numeric) {
    long numbers = numeric.stream().map(row::cell).filter(NumberStyle::isNumber).count();
    long missing = numeric.stream().map(row::cell).filter(NumberStyle::isMissing).count();
    return 2 * numbers > numeric.size() || (numbers > 2 && numbers + missing == numeric.size());
  }

  /** A row of units or stains tells the columns apart less well than the names above it. */
  private static boolean isSubheading(Row row, Row above) {
    return above.cells().size() == row.cells().size() && distinct(above) > distinct(row);
  }

  private static long distinct(Row row) {
    return row.cells().stream().filter(cell -> !cell.isEmpty()).distinct().count();
  }

  private static Row withLabels(Row names, Row below) {
    if (below.cells().stream().noneMatch(cell -> cell.matches("(?i).*CD\\d.*"))) {
      return names;
    }
    return new Row(
        names.line(),
        IntStream.range(0, names.cells().size())
            .mapToObj(c -> names.cell(c) + (below.cell(c).isEmpty() ? "" : " :: " + below.cell(c)))
            .toList());
  }

  /** The header that pandas writes for unnamed columns: 0, 1, 2 and so on. */
  private static boolean isCounting(Row row) {
    int skip = row.cell(0).isEmpty() ? 1 : 0;
    return row.extent() > 3
        && IntStream.range(skip, row.extent())
            .allMatch(i -> row.cell(i).equals(Integer.toString(i - skip)));
  }

  private static List<String> names(Row header, int width, List<Row> sample) {
    List<String> names = new ArrayList<>(header.cells().subList(0, header.extent()));
    if (header.cells().size() == width - 1 && startsWithRowNames(sample)) {
      names.addFirst("");
    } else if (!names.isEmpty()) {
      names.set(0, names.getFirst().replaceFirst("^#\\s+", ""));
    }
    while (names.size() < width) {
      names.add("");
    }
    return names;
  }

  /** R's write.table leaves the row names out of the header. */
  private static boolean startsWithRowNames(List<Row> sample) {
    return sample.stream().map(row -> row.cell(0)).noneMatch(cell -> cell.matches(".*\\d[.,]\\d.*"))
        && sample.stream().map(row -> row.cell(0)).distinct().count() == sample.size();
  }

  /** How many of the first rows have a number in the column. */
  long numbers(int column) {
    return sample.stream().filter(row -> NumberStyle.isNumber(row.cell(column))).count();
  }

  /** How many of the first rows have a word in the column. */
  long words(int column) {
    return sample.stream().filter(row -> !NumberStyle.isMissing(row.cell(column))).count()
        - numbers(column);
  }
}
