package org.residua.app.report;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.residua.app.output.Output;

/** Writes a CSV file in which users' text stays text, even in a spreadsheet. */
public final class Csv {
  private static final Pattern FORMULA = Pattern.compile("(?s)\\s*[=+\\-@].*|[\\t\\r].*");

  private final CsvWriter rows;

  private Csv(CsvWriter rows) {
    this.rows = rows;
  }

  /** Writes the whole file or, if anything fails, none of it. */
  public static void write(Path file, List<String> header, Consumer<Csv> body) {
    Output.write(file, out -> write(out, header, body));
  }

  public static void write(OutputStream out, List<String> header, Consumer<Csv> body)
      throws IOException {
    try (CsvWriter rows = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
      Csv csv = new Csv(rows);
      csv.row(header);
      body.accept(csv);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  public void row(Object... cells) {
    row(Arrays.asList(cells));
  }

  /**
   * Numbers are written plainly, and NaN as an empty cell. Text that a spreadsheet would run as a
   * formula gets an apostrophe in front.
   */
  public void row(List<?> cells) {
    CsvWriter.CsvWriterRecord record = rows.writeRecord();
    for (Object cell : cells) {
      record.writeField(text(cell));
    }
    record.endRecord();
  }

  static String text(Object cell) {
    if (cell instanceof Number number) {
      return Double.isFinite(number.doubleValue()) ? plain(number.toString()) : "";
    }
    String text = cell.toString();
    boolean word = !text.isEmpty() && Character.isLetterOrDigit(text.charAt(0));
    return !word && FORMULA.matcher(text).matches() ? "'" + text : text;
  }

  /** Most numbers are plain already, and a table can have millions. */
  private static String plain(String digits) {
    boolean padded = digits.endsWith("0") && digits.contains(".");
    return padded || digits.contains("E")
        ? new BigDecimal(digits).stripTrailingZeros().toPlainString()
        : digits;
  }
}
