package org.residua.fcs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A spillover matrix saved as CSV: detectors across, sources down, as fractions or percentages. */
final class MatrixFile {
  private MatrixFile() {}

  /** The table with this matrix in place of its own. */
  static EventTable replaceIn(EventTable table, Path csv) {
    String name = BadFileException.nameOf(csv);
    if (table.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED) {
      throw new BadFileException(
          table.name(), "its values are already compensated, so " + name + " cannot be applied");
    }
    String hash = Sha256.of(csv).substring(0, 12);
    return table.toBuilder()
        .spillover(read(csv, table))
        .withoutWarnings(FileWarning.Kind.MATRIX_UNUSABLE)
        .withoutWarnings(FileWarning.Kind.MATRIX_DECIMAL_COMMAS)
        .warning(
            new FileWarning(
                FileWarning.Kind.MATRIX_REPLACED,
                "The compensation matrix was replaced from " + name + " (SHA-256 " + hash + ")."))
        .build();
  }

  private static Spillover read(Path csv, EventTable table) {
    Sheet sheet =
        Sheet.read(csv, table.channels().stream().map(Channel::name).toArray(String[]::new));
    int size = sheet.rows();
    int first = sheet.names().size() - size;
    if (size == 0 || first < 0 || first > 1) {
      throw new BadFileException(
          csv,
          "is not a square matrix: it has %s rows and %s columns"
              .formatted(size, sheet.names().size()));
    }
    ChannelNames known = new ChannelNames(table.channels());
    List<Integer> detectors = new ArrayList<>();
    for (String name : sheet.names().subList(first, first + size)) {
      detectors.add(
          known
              .find(name, detectors)
              .orElseThrow(
                  () ->
                      new BadFileException(
                          csv, table.name() + " has no channel " + BadFileException.quote(name))));
    }
    List<Integer> sources = new ArrayList<>();
    for (int row = 0; row < size && first == 1; row++) {
      known.find(sheet.text(row, 0), sources).stream()
          .filter(detectors::contains)
          .forEach(sources::add);
    }
    double[][] matrix = new double[size][];
    for (int row = 0; row < size; row++) {
      // Rows named by dye or by number are taken in the order of the columns.
      matrix[sources.size() == size ? detectors.indexOf(sources.get(row)) : row] =
          row(sheet, row, first, size);
    }
    Spillover spillover = new Spillover(detectors, asFractions(csv, matrix));
    if (spillover.status().unusable()) {
      throw new BadFileException(csv, "the matrix cannot be inverted");
    }
    return spillover;
  }

  private static double[] row(Sheet sheet, int row, int first, int size) {
    return IntStream.range(first, first + size)
        .mapToDouble(c -> sheet.number(row, c, sheet.text(row, c).replaceFirst("%$", "")))
        .toArray();
  }

  /** A diagonal of neither 1 nor 100 is an inverted matrix, or rows in another order. */
  private static double[][] asFractions(Path csv, double[][] matrix) {
    double unit = matrix[0][0] > 10 ? 100 : 1;
    if (IntStream.range(0, matrix.length).anyMatch(i -> Math.abs(matrix[i][i] / unit - 1) > 1e-3)) {
      throw new BadFileException(
          csv, "is not a spillover matrix: each detector's own value must be 1, or 100 percent");
    }
    return Arrays.stream(matrix)
        .map(row -> Arrays.stream(row).map(value -> value / unit).toArray())
        .toArray(double[][]::new);
  }
}
