package org.residua.fcs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.residua.fcs.FileWarning.Kind;

/** Fits a matrix, as it was written, to the channels that a table holds and to their cells. */
final class MatrixFit {
  /** Past this many detectors, which no instrument has, a matrix is taken on trust. */
  private static final int MOST_CHECKED = 256;

  private final EventTable table;
  private final List<Channel> channels;

  private MatrixFit(EventTable table) {
    this.table = table;
    channels = table.channels();
  }

  /**
   * The table with what is left to apply of its own matrix.
   *
   * @param byCells whether to ask the cells too, and not the names alone
   */
  static EventTable settle(EventTable table, boolean byCells) {
    MatrixFit fit = new MatrixFit(table);
    boolean marked = table.channels().stream().anyMatch(Channel::namedCompensated);
    Spillover written = table.spillover().map(MatrixFit::asFractions).orElse(null);
    if (written == null || written.status() != SpilloverStatus.OK) {
      return marked
          ? compensated(table).build()
          : written == null ? table : table.toBuilder().spillover(written).build();
    }
    Spillover matrix = onEveryPulse(written, table);
    if (marked) {
      return fit.rest(matrix);
    } else if (byCells && isApplied(table, matrix)) {
      String message =
          "The cells show that the values are compensated already, so the file's matrix was not"
              + " applied again.";
      return compensated(table).warning(new FileWarning(Kind.ALREADY_COMPENSATED, message)).build();
    }
    return table.toBuilder().spillover(matrix).build();
  }

  static EventTable.Builder compensated(EventTable table) {
    return table.toBuilder()
        .noSpillover(SpilloverStatus.ALREADY_APPLIED)
        .withoutWarnings(Kind.MATRIX_UNUSABLE)
        .withoutWarnings(Kind.MATRIX_DECIMAL_COMMAS);
  }

  static boolean isApplied(EventTable table, Spillover matrix) {
    return matrix.channels().size() <= MOST_CHECKED
        && SpillEvidence.showsCompensated(table, matrix);
  }

  /** The diagonal gives the unit, such as 100 for percent. Lists of percentages leave it at 0. */
  private static Spillover asFractions(Spillover written) {
    double[][] rows = written.matrix();
    double own = rows[0][0];
    if (IntStream.range(0, rows.length).anyMatch(i -> Math.abs(rows[i][i] - own) > 1e-3 * own)) {
      return written;
    } else if (own != 0) {
      return own > 10 ? new Spillover(written.channels(), divided(rows, own)) : written;
    }
    double most = Arrays.stream(rows).flatMapToDouble(Arrays::stream).max().orElseThrow();
    double[][] filled = divided(rows, 100);
    IntStream.range(0, rows.length).forEach(i -> filled[i][i] = 1);
    return most > 1 ? new Spillover(written.channels(), filled) : written;
  }

  static double[][] divided(double[][] rows, double unit) {
    return Arrays.stream(rows)
        .map(row -> Arrays.stream(row).map(value -> value / unit).toArray())
        .toArray(double[][]::new);
  }

  /**
   * A dye spills alike into a pulse's area and its height. So a matrix over one of them also serves
   * the other, where that is the one to be analysed.
   */
  static Spillover onEveryPulse(Spillover matrix, EventTable table) {
    MatrixFit fit = new MatrixFit(table);
    List<Integer> covered = matrix.channels();
    List<Integer> all = new ArrayList<>(covered);
    List<Integer> models = new ArrayList<>(IntStream.range(0, covered.size()).boxed().toList());
    for (int i = 0; i < covered.size() && covered.size() <= MOST_CHECKED; i++) {
      OptionalInt other = fit.otherPulse(covered.get(i), all);
      if (other.isPresent()) {
        all.add(other.getAsInt());
        models.add(i);
      }
    }
    int size = covered.size();
    if (IntStream.range(size, all.size())
        .noneMatch(i -> fit.preferred(all.get(i), covered.get(models.get(i))))) {
      return matrix;
    }
    double[][] rows = new double[all.size()][all.size()];
    for (int from = 0; from < rows.length; from++) {
      for (int to = 0; to < rows.length; to++) {
        boolean samePulse = from < size == to < size;
        rows[from][to] = samePulse ? matrix.matrix()[models.get(from)][models.get(to)] : 0;
      }
    }
    return new Spillover(all, rows);
  }

  private OptionalInt otherPulse(int covered, List<Integer> taken) {
    Channel own = channels.get(covered);
    return IntStream.range(0, channels.size())
        .filter(i -> !taken.contains(i))
        .filter(
            i -> channels.get(i).pulse() != Pulse.WIDTH && channels.get(i).pulse() != own.pulse())
        .filter(i -> channels.get(i).signal().equals(own.signal()))
        .findFirst();
  }

  private boolean preferred(int channel, int over) {
    return channels.get(channel).pulse() == Pulse.AREA
        || (channels.get(channel).labelled() && !channels.get(over).labelled());
  }

  /** Where an export has compensated some stains and left others raw, those alone are unmixed. */
  private EventTable rest(Spillover matrix) {
    List<Channel> covered = matrix.channels().stream().map(channels::get).toList();
    List<String> done =
        channels.stream().filter(Channel::namedCompensated).map(Channel::signal).toList();
    if (covered.stream().noneMatch(c -> c.labelled() && !done.contains(c.signal()))) {
      return compensated(table).build();
    }
    double[][] rows = divided(matrix.matrix(), 1);
    for (int to = 0; to < rows.length; to++) {
      for (int from = 0; from < rows.length && covered.get(to).namedCompensated(); from++) {
        rows[from][to] = from == to ? 1 : 0;
      }
    }
    Spillover rest = new Spillover(matrix.channels(), rows);
    return rest.status() != SpilloverStatus.OK || isApplied(table, rest)
        ? compensated(table).build()
        : table.toBuilder().spillover(rest).build();
  }
}
