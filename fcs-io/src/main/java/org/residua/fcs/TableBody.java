package org.residua.fcs;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.fcs.CellCollector.Cells;

/** The rows of a numeric table, parsed in slices on all cores where the file allows it. */
final class TableBody {
  private static final int SLICE_BYTES = 1 << 20;

  private final List<CellCollector> parts;

  private TableBody(List<CellCollector> parts) {
    this.parts = parts;
  }

  static TableBody read(InputFile input, TableLayout layout, List<Cells> kinds) throws IOException {
    // In UTF-16, whose ASCII has zero bytes, a slice cannot be decoded apart from the file's start.
    boolean sliceable = !input.gzipped() && !input.start().contains("\0");
    if (sliceable && input.size() > 2L * SLICE_BYTES) {
      Optional<TableBody> sliced = inSlices(input, layout, kinds);
      if (sliced.isPresent()) {
        return sliced.get();
      }
    }
    CellCollector whole = new CellCollector(input, layout, kinds, layout.firstLine());
    try {
      parse(layout, whole, input.open());
    } catch (CsvParseException e) {
      throw e.getCause() instanceof BadFileException refusal
          ? refusal
          : TextRows.unreadable(input, e);
    }
    return new TableBody(List.of(whole));
  }

  /** The values are held twice while the blocks are joined into columns. */
  static void checkSize(InputFile input, long rows, int columns) {
    SizeLimits.check(input.path(), rows, 1);
    SizeLimits.checkValues(input.path(), rows * columns, 2 * Float.BYTES);
  }

  /** Nothing if any slice is in doubt: one pass from the top then finds the line at fault. */
  private static Optional<TableBody> inSlices(
      InputFile input, TableLayout layout, List<Cells> kinds) throws IOException {
    List<Long> cuts = cuts(input, kinds.size());
    try {
      List<CellCollector> parts =
          IntStream.range(0, cuts.size() - 1)
              .parallel()
              .mapToObj(i -> slice(input, layout, kinds, cuts.get(i), cuts.get(i + 1)))
              .toList();
      return parts.isEmpty() || parts.stream().anyMatch(CellCollector::sawLineBreak)
          ? Optional.empty()
          : Optional.of(new TableBody(parts));
    } catch (BadFileException | CsvParseException _) {
      return Optional.empty();
    }
  }

  /** Starts of lines about a slice apart, and the file's end; none if lines are not to be found. */
  private static List<Long> cuts(InputFile input, int columns) throws IOException {
    List<Long> cuts = new ArrayList<>(List.of(0L));
    try (RandomAccessFile file = new RandomAccessFile(input.path().toFile(), "r")) {
      byte[] window = new byte[1 << 14];
      long rowsSeen = 0;
      while (cuts.getLast() + SLICE_BYTES + window.length < input.size()) {
        long at = cuts.getLast() + SLICE_BYTES;
        file.seek(at);
        file.readFully(window);
        int end =
            IntStream.range(0, window.length).filter(i -> window[i] == '\n').findFirst().orElse(-1);
        if (end < 0) {
          return List.of(0L);
        }
        // The rows in these windows tell the whole file's, so one far too large is refused at once.
        rowsSeen += filledLines(window);
        checkSize(
            input,
            (long) (0.9 * (double) input.size() / window.length * (double) rowsSeen / cuts.size()),
            columns);
        cuts.add(at + end + 1);
      }
    }
    cuts.add(input.size());
    return cuts;
  }

  private static int filledLines(byte[] text) {
    int lines = 0;
    boolean filled = false;
    for (byte character : text) {
      lines += filled && character == '\n' ? 1 : 0;
      filled = character != '\n' && (filled || Character.isDigit(character));
    }
    return lines;
  }

  private static CellCollector slice(
      InputFile input, TableLayout layout, List<Cells> kinds, long from, long to) {
    CellCollector cells =
        new CellCollector(input, layout, kinds, from == 0 ? layout.firstLine() : 0);
    try (RandomAccessFile file = new RandomAccessFile(input.path().toFile(), "r")) {
      byte[] bytes = new byte[(int) (to - from)];
      file.seek(from);
      file.readFully(bytes);
      parse(layout, cells, new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return cells;
  }

  private static void parse(TableLayout layout, CellCollector cells, InputStream in)
      throws IOException {
    try (CsvReader<?> csv = TextRows.dialect(layout.separator()).build(cells, in)) {
      csv.forEach(_ -> {});
    }
  }

  int rows() {
    return parts.stream().mapToInt(CellCollector::rows).sum();
  }

  float[] numbers(int column, int rows) {
    float[] values = new float[rows()];
    int at = 0;
    for (CellCollector part : parts) {
      part.copyColumn(column, values, at);
      at += part.rows();
    }
    return rows == values.length ? values : Arrays.copyOf(values, rows);
  }

  List<String> words(int column) {
    return parts.stream().flatMap(part -> part.words(column).stream()).toList();
  }
}
