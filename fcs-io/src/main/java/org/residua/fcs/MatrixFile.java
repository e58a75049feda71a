package org.residua.fcs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A spillover matrix saved as CSV: detectors across, sources down, as fractions or percentages. */
public final class MatrixFile {
  private MatrixFile() {}

  /** The table with the file's matrix in place of its own. */
  public static EventTable replaceIn(EventTable table, Path csv) {
    return replaceIn(table, read(csv, table), origin(csv));
  }

  /**
   * The table with another matrix, and a warning that says so.
   *
   * @param origin ends the sentence "The compensation matrix was replaced"
   */
  public static EventTable replaceIn(EventTable table, Spillover matrix, String origin) {
    if (table.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED) {
      throw new BadFileException(
          table.name(),
          (table.scale().isLinear()
                  ? "its values are already compensated"
                  : "its values are already compensated and transformed")
              + ", so no other matrix can be used");
    }
    String message = "The compensation matrix was replaced " + origin + ".";
    return table.toBuilder()
        .spillover(matrix)
        .withoutWarnings(FileWarning.Kind.MATRIX_UNUSABLE)
        .withoutWarnings(FileWarning.Kind.MATRIX_DECIMAL_COMMAS)
        .withoutWarnings(FileWarning.Kind.MATRIX_REPLACED)
        .warning(new FileWarning(FileWarning.Kind.MATRIX_REPLACED, message))
        .build();
  }

  public static String origin(Path csv) {
    return "from "
        + BadFileException.nameOf(csv)
        + " (SHA-256 "
        + Sha256.of(csv).substring(0, 12)
        + ")";
  }

  /**
   * The file's matrix, on the table's channels.
   *
   * @throws BadFileException also if the cells show that it has been applied to them already
   */
  public static Spillover read(Path csv, EventTable table) {
    ChannelNames known = new ChannelNames(table.channels());
    TextTable sheet = TextTable.read(csv, MatrixFile::namesDetector);
    List<Integer> columns = new ArrayList<>();
    List<Integer> detectors = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (int column = 0; column < sheet.names().size(); column++) {
      OptionalInt channel = known.findDetector(sheet.names().get(column), detectors);
      (channel.isPresent() ? columns : others).add(column);
      channel.ifPresent(detectors::add);
    }
    int size = sheet.rows();
    if (size == 0 || size != detectors.size()) {
      throw new BadFileException(csv, mismatch(sheet, others, table));
    }
    List<Integer> sources =
        others.stream()
            .map(column -> named(sheet, column, known))
            .filter(named -> named.containsAll(detectors))
            .findFirst()
            // Rows named by dye or by number are taken in the order of the columns.
            .orElse(detectors);
    double[][] matrix = new double[size][];
    for (int row = 0; row < size; row++) {
      int own = detectors.indexOf(sources.get(row));
      matrix[own] = row(sheet, row, columns, columns.get(own));
    }
    Spillover spillover = new Spillover(detectors, asFractions(csv, matrix));
    if (spillover.status().unusable()) {
      throw new BadFileException(csv, "the matrix cannot be inverted");
    }
    Spillover fitted = MatrixFit.onEveryPulse(spillover, table);
    if (table.scale().isLinear() && MatrixFit.isApplied(table, fitted)) {
      throw new BadFileException(
          csv,
          "would push negative cells of %s far below zero: its values are already compensated, or the matrix is another tube's"
              .formatted(table.name()));
    }
    return fitted;
  }

  /** The header is the row with the most words: each row below it has one, or two with a note. */
  private static boolean namesDetector(String cell) {
    return !cell.isBlank() && !NumberStyle.isNumber(cell.replaceFirst("%$", ""));
  }

  private static String mismatch(TextTable sheet, List<Integer> others, EventTable table) {
    int found = sheet.names().size() - others.size();
    if (sheet.names().stream().noneMatch(MatrixFile::namesDetector)) {
      return "has no header that names the detectors";
    }
    return others.reversed().stream()
        .filter(column -> sheet.rows() > found && !namesDetector(sheet.text(0, column)))
        .findFirst()
        .map(
            column ->
                table.name()
                    + " has no channel "
                    + BadFileException.quote(sheet.names().get(column)))
        .orElse(
            "is not a square matrix: it has " + sheet.rows() + " rows and " + found + " detectors");
  }

  /** The channels that a column's cells name. */
  private static List<Integer> named(TextTable sheet, int column, ChannelNames known) {
    List<Integer> channels = new ArrayList<>();
    for (int row = 0; row < sheet.rows(); row++) {
      known.findDetector(sheet.text(row, column), channels).ifPresent(channels::add);
    }
    return channels;
  }

  /** Acquisition programs that list percentages leave a dye's own cell empty, or put a dash. */
  private static double[] row(TextTable sheet, int row, List<Integer> columns, int own) {
    return columns.stream()
        .mapToDouble(
            c ->
                c == own && sheet.text(row, c).matches("[-–xX]*")
                    ? 100
                    : sheet.number(row, c, sheet.text(row, c).replaceFirst("%$", "")))
        .toArray();
  }

  /** A diagonal of neither 1 nor 100 is an inverted matrix, or rows in another order. */
  private static double[][] asFractions(Path csv, double[][] matrix) {
    double unit = matrix[0][0] > 10 ? 100 : 1;
    if (IntStream.range(0, matrix.length).anyMatch(i -> Math.abs(matrix[i][i] / unit - 1) > 1e-3)) {
      throw new BadFileException(
          csv, "is not a spillover matrix: each detector's own value must be 1, or 100 percent");
    }
    return MatrixFit.divided(matrix, unit);
  }
}
