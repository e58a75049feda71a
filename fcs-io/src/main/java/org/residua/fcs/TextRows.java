package org.residua.fcs;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The filled rows at the start of a delimited file, split by the separator that suits them best.
 *
 * @param width how many cells the rows of the table proper have
 */
record TextRows(char separator, List<Row> rows, int width) {
  /** In order of preference: a comma inside the others' cells is a decimal mark. */
  private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|', ' ');

  /** Room for a preamble of every keyword of the source file. */
  private static final int PREVIEW_ROWS = 5_000;

  private static final int PREVIEW_CHARS = 1 << 20;

  /** After this many rows of one width, the table is known. */
  private static final int ENOUGH_ALIKE = 200;

  /** A row's stripped cells, and the line that it starts on. */
  record Row(long line, List<String> cells) {
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    /** The number of cells up to the last filled one. */
    int extent() {
      int extent = cells.size();
      while (extent > 0 && cells.get(extent - 1).isEmpty()) {
        extent--;
      }
      return extent;
    }
  }

  static TextRows preview(InputFile input) throws IOException {
    TextRows best = split(input, ',', true);
    long bestScore = 0;
    for (char separator : SEPARATORS) {
      if (separator == ' ' && bestScore > 1) {
        break;
      }
      TextRows candidate =
          separator == ',' && bestScore == 0 ? best : split(input, separator, true);
      if (candidate.score() > bestScore) {
        best = candidate;
        bestScore = candidate.score();
      }
    }
    return best;
  }

  /** Every row of a file that is small enough to hold as text. */
  static TextRows all(InputFile input) throws IOException {
    char separator = preview(input).separator();
    // A sheet of one column has spaces inside its cells, not between them.
    return split(input, separator == ' ' ? '\t' : separator, false);
  }

  static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .detectBomHeader(true)
        .allowExtraFields(true)
        .allowMissingFields(true)
        .allowExtraCharsAfterClosingQuote(true)
        .maxBufferSize(1 << 22);
  }

  private static TextRows split(InputFile input, char separator, boolean preview)
      throws IOException {
    List<Row> rows = new ArrayList<>();
    long chars = 0;
    int alike = 0;
    try (CsvReader<CsvRecord> csv = dialect(separator).ofCsvRecord(input.open())) {
      for (CsvRecord record : csv) {
        List<String> cells = record.getFields().stream().map(TextRows::strip).toList();
        Row row = new Row(record.getStartingLineNumber(), cells);
        chars += cells.stream().mapToInt(cell -> cell.length() + 1).sum();
        if (row.extent() > 0) {
          boolean same = !rows.isEmpty() && rows.getLast().cells().size() == cells.size();
          alike = same && row.filled() > 2 ? alike + 1 : 0;
          rows.add(row);
        }
        boolean enough =
            alike == ENOUGH_ALIKE
                || rows.size() == PREVIEW_ROWS
                || chars > (rows.size() > 4 ? PREVIEW_CHARS : 8L * PREVIEW_CHARS);
        if (preview && enough) {
          break;
        }
      }
    } catch (CsvParseException e) {
      // Under a wrong separator an unclosed quote is no fault of the file.
      if (!preview) {
        throw unreadable(input, e);
      }
    }
    return new TextRows(separator, rows, usualWidth(rows));
  }

  static BadFileException unreadable(InputFile input, CsvParseException e) {
    return new BadFileException(
        input.path(), "holds an unclosed quotation mark, or a cell of millions of characters", e);
  }

  /**
   * Whether a cell marks its row as the sum or mean that a spreadsheet's user put under a table.
   */
  static boolean isSummary(String cell) {
    return cell.matches("(?i)((grand )?totals?|sum|summe|gesamt|mean|average):?");
  }

  /** Drops white space, the no-break kind too, and the quotes that it hid from the parser. */
  static String strip(String cell) {
    String text = cell.replace('\u00a0', ' ').strip();
    boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    return quoted && text.length() < cell.length() ? text.substring(1, text.length() - 1) : text;
  }

  /** The commonest width among the last rows, which no title or preamble reaches. */
  private static int usualWidth(List<Row> rows) {
    return rows.reversed().stream()
        .limit(9)
        .map(row -> row.cells().size())
        .filter(size -> size > 1)
        .collect(Collectors.groupingBy(size -> size, Collectors.counting()))
        .entrySet()
        .stream()
        .max(
            Map.Entry.<Integer, Long>comparingByValue()
                .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
        .map(Map.Entry::getKey)
        .orElse(1);
  }

  /** Rows of the usual width, among as many as every separator's preview has. */
  private long score() {
    long fitting = rows.stream().filter(row -> row.cells().size() == width).count();
    return width < 2 ? 0 : Math.min(fitting, ENOUGH_ALIKE);
  }
}
