package org.residua.fcs;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A small delimited table read as text, such as a sample sheet: any separator, title rows, empty
 * rows and quoting. Column names match whatever their case, spaces and punctuation.
 */
public final class TextTable {
  private static final int LARGEST_BYTES = 32 << 20;

  private final InputFile input;
  private final char separator;
  private final List<String> names;
  private final List<TextRows.Row> body;

  private @Nullable NumberStyle style;

  private TextTable(InputFile input, TextRows text, int header) {
    this.input = input;
    separator = text.separator();
    TextRows.Row top = text.rows().get(header);
    names = top.cells().subList(0, top.extent());
    List<TextRows.Row> rows = text.rows().subList(header + 1, text.rows().size());
    boolean summed = rows.size() > 1 && TextRows.isSummary(rows.getLast().cell(0));
    body = summed ? rows.subList(0, rows.size() - 1) : rows;
  }

  /**
   * Reads a sheet.
   *
   * @param knownColumns names by which to tell the header from a title above it; without them the
   *     first row that is more than half filled is the header
   */
  public static TextTable read(Path file, String... knownColumns) {
    return read(file, among(knownColumns));
  }

  /** Reads a sheet whose header is the first row with the most cells that pass a test. */
  static TextTable read(Path file, Predicate<String> heading) {
    return InputFile.read(
        file,
        input -> {
          if (input.size() > (input.gzipped() ? LARGEST_BYTES / 32 : LARGEST_BYTES)) {
            throw input.refuse("too large for a sheet; the limit is 32 MB");
          }
          TextRows text = TextRows.all(input);
          if (text.rows().isEmpty() || input.isFcs()) {
            throw input.refuse("is not a table");
          }
          return new TextTable(input, text, header(text, heading));
        });
  }

  /** The header that {@link #read} would find, from the file's start; none if it is no table. */
  public static List<String> headerOf(Path file, String... knownColumns) {
    return InputFile.read(
        file,
        input -> {
          if (input.isFcs()) {
            return List.of();
          }
          TextRows text = TextRows.preview(input);
          return text.rows().isEmpty()
              ? List.of()
              : text.rows().get(header(text, among(knownColumns))).cells();
        });
  }

  private static Predicate<String> among(String... knownColumns) {
    Set<String> known = Arrays.stream(knownColumns).map(TextTable::key).collect(Collectors.toSet());
    return cell -> known.contains(key(cell));
  }

  private static int header(TextRows text, Predicate<String> heading) {
    int best = -1;
    long bestCount = 0;
    List<TextRows.Row> rows = text.rows();
    for (int i = 0; i < Math.min(rows.size(), 100); i++) {
      long count = rows.get(i).cells().stream().filter(heading).count();
      if (count > bestCount) {
        best = i;
        bestCount = count;
      }
    }
    int extent = rows.stream().mapToInt(TextRows.Row::extent).max().orElse(0);
    return best >= 0
        ? best
        : IntStream.range(0, rows.size())
            .filter(i -> 2 * rows.get(i).filled() > extent)
            .findFirst()
            .orElse(0);
  }

  /** One tab of a workbook. */
  static TextTable of(InputFile input, TextRows tab, String... knownColumns) {
    return new TextTable(input, tab, header(tab, among(knownColumns)));
  }

  /** A column's name as it is compared. */
  public static String key(String name) {
    return ChannelNames.loose(name);
  }

  /** The header's cells. */
  public List<String> names() {
    return names;
  }

  public int rows() {
    return body.size();
  }

  /** The column with the first of these names that the header has. */
  public OptionalInt column(String... spellings) {
    for (String spelling : spellings) {
      int[] found =
          IntStream.range(0, names.size())
              .filter(c -> key(names.get(c)).equals(key(spelling)))
              .toArray();
      if (found.length > 1) {
        throw input.refuse("has more than one column named " + BadFileException.quote(spelling));
      } else if (found.length == 1) {
        return OptionalInt.of(found[0]);
      }
    }
    return OptionalInt.empty();
  }

  /** As {@link #column}, refusing a sheet that has none of them. */
  public int requireColumn(String... spellings) {
    return column(spellings)
        .orElseThrow(
            () -> input.refuse("has no column named " + BadFileException.quote(spellings[0])));
  }

  /** A cell without the white space around it; empty if the row ends before it. */
  public String text(int row, int column) {
    TextRows.Row cells = body.get(row);
    if (cells.extent() > names.size()) {
      // An unquoted separator inside a cell has shifted the rest of the row.
      throw badCell(row, names.size(), "the row has more cells than the header");
    }
    if (cells.cell(column).contains("\ufffd")) {
      // Taken as it is, a name would be filed and printed without its accented letters.
      throw badCell(row, column, "this is not UTF-8 text; save the sheet as \"CSV UTF-8\"");
    }
    return cells.cell(column);
  }

  /** A cell's number, or nothing if it is empty or NA. Any other cell is refused. */
  public OptionalDouble number(int row, int column) {
    String cell = text(row, column);
    return NumberStyle.isMissing(cell)
        ? OptionalDouble.empty()
        : OptionalDouble.of(number(row, column, cell));
  }

  /** The number in part of a cell, such as what stands before a percent sign. */
  public double number(int row, int column, String digits) {
    double byPoint = NumberStyle.POINT.parse(digits.strip());
    double byComma = NumberStyle.COMMA.parse(digits.strip());
    double value = Double.isNaN(byPoint) ? byComma : byPoint;
    if (!Double.isNaN(byComma) && byComma != value) {
      value = style().decimal() == '.' ? byPoint : byComma;
    }
    if (!Double.isFinite(value)) {
      throw badCell(row, column, BadFileException.quote(text(row, column)) + " is not a number");
    }
    return value;
  }

  /** Worked out only when a number needs it, since most sheets have none in doubt. */
  private NumberStyle style() {
    if (style == null) {
      style = NumberStyle.of(input, separator, body, Optional.empty());
    }
    return style;
  }

  /** The line of the file that a row starts on, counted from 1. */
  public long line(int row) {
    return body.get(row).line();
  }

  /** A refusal that names the file, line and column. */
  public BadFileException badCell(int row, int column, String fault) {
    return input.badCell(line(row), column, names, fault);
  }
}
