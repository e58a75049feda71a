package org.residua.fcs;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the tabs of an Excel workbook as the text that their cells show. */
public final class Workbook {
  private static final long LARGEST_UNPACKED_BYTES = 256L << 20;
  private static final int WIDEST = 256;

  /** A spreadsheet keeps no more digits of a number, and makes the others zeros. */
  private static final int KEPT_DIGITS = 15;

  private static final Pattern READABLE = Pattern.compile("(?is).*\\.xls[xm]");
  private static final Pattern OTHER = Pattern.compile("(?is).*\\.(xls|xlsb|ods|numbers)");

  /** The colours, conditions and fixed text of a number format. */
  private static final Pattern ORNAMENT = Pattern.compile("\\[[^]]*]|\"[^\"]*\"|\\\\.");

  private Workbook() {}

  /** Whether a file is named as a spreadsheet's own, even of a kind that cannot be read. */
  public static boolean isOne(Path file) {
    return READABLE.matcher(file.toString()).matches() || OTHER.matcher(file.toString()).matches();
  }

  /** The visible tabs that hold anything. The columns are those of {@link TextTable#read}. */
  public static List<TextTable> read(Path file, String... knownColumns) {
    if (OTHER.matcher(file.toString()).matches()) {
      throw new BadFileException(
          file, "this kind of workbook is not read; save it as .xlsx or CSV");
    }
    try {
      InputFile input =
          new InputFile(file, Files.readAttributes(file, BasicFileAttributes.class), false, "");
      return tabs(input).stream().map(tab -> TextTable.of(input, tab, knownColumns)).toList();
    } catch (IOException e) {
      throw BadFileException.of(file, e);
    }
  }

  private static List<TextRows> tabs(InputFile input) {
    try {
      try (ZipFile zip = new ZipFile(input.path().toFile())) {
        if (zip.stream().mapToLong(ZipEntry::getSize).sum() > LARGEST_UNPACKED_BYTES) {
          throw input.refuse("too large for a workbook; the limit is 256 MB when unpacked");
        }
      }
      // Given a damaged file, the library would leave it open, and so locked on Windows.
      try (InputStream bytes = input.open();
          ReadableWorkbook book = new ReadableWorkbook(bytes, new ReadingOptions(true, true))) {
        return book.getSheets()
            .filter(tab -> tab.getVisibility() == SheetVisibility.VISIBLE)
            .map(Workbook::rows)
            .filter(tab -> !tab.rows().isEmpty())
            .toList();
      }
    } catch (BadFileException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      throw new BadFileException(
          input.path(), "the workbook is damaged or has a password; save it again without one", e);
    }
  }

  private static TextRows rows(org.dhatim.fastexcel.reader.Sheet tab) {
    try (Stream<Row> rows = tab.openStream()) {
      return new TextRows(
          '\t', rows.map(Workbook::row).filter(row -> row.extent() > 0).toList(), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static TextRows.Row row(Row row) {
    List<String> cells = new ArrayList<>();
    for (int column = 0; column < Math.min(row.getCellCount(), WIDEST); column++) {
      cells.add(TextRows.strip(text(row.getCell(column))));
    }
    return new TextRows.Row(row.getRowNum(), cells);
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    if (!(cell.getValue() instanceof BigDecimal number)) {
      return Objects.toString(cell.getValue(), "");
    }
    String format =
        ORNAMENT.matcher(Objects.toString(cell.getDataFormatString(), "")).replaceAll("");
    if (isDate(format, Objects.requireNonNullElse(cell.getDataFormatId(), 0))) {
      // A lookup that finds an empty cell gives 0, which is no day.
      return number.signum() == 0 ? "" : cell.asDate().toLocalDate().toString();
    }
    if (Math.abs((long) number.precision() - number.scale()) > KEPT_DIGITS) {
      return String.format(Locale.ROOT, "%.5E", number.doubleValue());
    }
    String plain = number.stripTrailingZeros().toPlainString();
    // The format 0000000 is how a spreadsheet shows the leading zeros of an ID.
    return format.matches("0+") && plain.matches("\\d+")
        ? "0".repeat(Math.max(0, format.length() - plain.length())) + plain
        : plain;
  }

  /** The numbered formats are those that ECMA-376 builds in, with the East Asian ones. */
  private static boolean isDate(String format, int id) {
    return format.matches("(?i).*[dy].*")
        || (id >= 14 && id <= 17)
        || id == 22
        || (id >= 27 && id <= 31);
  }
}
