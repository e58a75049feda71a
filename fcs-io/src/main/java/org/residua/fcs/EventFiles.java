package org.residua.fcs;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Opens FCS, LMD and delimited text files, gzipped or not, whatever their extension. */
public final class EventFiles {
  static final String FIRST_READING = "RESIDUA_FIRST_READING";

  private EventFiles() {}

  public static EventTable read(Path file) {
    return read(file, ReadOptions.DEFAULTS);
  }

  /**
   * Reads a file's events.
   *
   * @throws AmbiguousFileException if an option has to settle how
   * @throws BadFileException if the file is missing, damaged or past the {@link SizeLimits}
   */
  public static EventTable read(Path file, ReadOptions options) {
    EventTable table = MatrixFit.settle(asWritten(file, options), options.matrix().isEmpty());
    return options.matrix().map(csv -> MatrixFile.replaceIn(table, csv)).orElse(table);
  }

  /**
   * Reads a file as the first release did, for an analysis that it stored: the matrix as it is
   * written, whatever the cells show. The table is {@link #isFirstReading marked} so.
   */
  public static EventTable readAsFirstReleased(Path file, ReadOptions options) {
    EventTable table = withItsMatrix(file, options).orElseGet(() -> asWritten(file, options));
    return (table.channels().stream().anyMatch(Channel::namedComp)
            ? MatrixFit.compensated(table)
            : table.toBuilder())
        .keyword(FIRST_READING, "true")
        .build();
  }

  /** Whether a table's labels and values are to be understood as the first release did. */
  public static boolean isFirstReading(EventTable table) {
    return table.keyword(FIRST_READING).isPresent();
  }

  /** That release took any FCS file with a matrix for linear, whatever was said of its scale. */
  private static Optional<EventTable> withItsMatrix(Path file, ReadOptions options) {
    return Optional.of(file)
        .filter(EventFiles::isFcs)
        .map(_ -> asWritten(file, options.withScale(ValueScale.LINEAR)))
        .filter(table -> table.spilloverStatus() == SpilloverStatus.OK)
        .filter(table -> table.channels().stream().noneMatch(Channel::namedComp));
  }

  /** Before the matrix is held against the cells. */
  static EventTable asWritten(Path file, ReadOptions options) {
    return InputFile.read(
        file,
        input ->
            input.isFcs() ? FcsReader.read(input, options) : TextEventReader.read(input, options));
  }

  /** The keywords of a file's first dataset, without decoding any event. A text file has none. */
  public static Map<String, String> keywords(Path file) {
    return InputFile.read(file, input -> input.isFcs() ? FcsReader.keywords(input) : Map.of());
  }

  /** Whether the file starts as FCS and LMD files do. */
  public static boolean isFcs(Path file) {
    return InputFile.read(file, InputFile::isFcs);
  }
}
