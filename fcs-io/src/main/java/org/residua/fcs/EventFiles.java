package org.residua.fcs;

import java.nio.file.Path;

/** Opens FCS, LMD and delimited text files, gzipped or not, whatever their extension. */
public final class EventFiles {
  private EventFiles() {}

  public static EventTable read(Path file) {
    return read(file, ReadOptions.DEFAULTS);
  }

  /**
   * Reads a file's events.
   *
   * @throws AmbiguousFileException if an option has to settle how
   * @throws BadFileException if the file is missing, damaged or past the {@link Limits}
   */
  public static EventTable read(Path file, ReadOptions options) {
    EventTable table =
        InputFile.read(
            file,
            input ->
                input.isFcs()
                    ? FcsReader.read(input, options)
                    : TextEventReader.read(input, options));
    return options.matrix().map(csv -> MatrixFile.replaceIn(table, csv)).orElse(table);
  }

  /** Whether the file starts as FCS and LMD files do. */
  public static boolean isFcs(Path file) {
    return InputFile.read(file, InputFile::isFcs);
  }
}
