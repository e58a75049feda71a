package org.residua.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.residua.engine.statistics.Figures;
import org.residua.engine.statistics.Intensity;

/** The statistics of one tube's populations, or of a batch's, as a table. */
public final class StatisticsCsv {
  private static final List<String> FIGURES =
      List.of(
          "population",
          "parent",
          "count",
          "percentOfParent",
          "percentOfLeukocytes",
          "percentOfBCells",
          "perMicrolitre",
          "kappaToLambda");
  private static final String BELOW_LIMIT = "below the limit of quantification";
  private static final List<String> INTENSITIES = List.of(" median", " mean", " robust CV");

  /**
   * One population. A gate that the tube cannot give has a note and no figures, and never a count
   * of 0.
   *
   * @param path the names from the top gate down, which tells apart populations of one name
   * @param belowLimit whether it is below the limit of quantification, and so has no shares
   */
  public record Entry(
      String population,
      String parent,
      String path,
      Optional<Figures> figures,
      boolean belowLimit,
      String note) {}

  /** One tube, with the channels that its intensities are in the order of. */
  public record TubeFigures(String sample, List<String> channels, List<Entry> populations) {}

  private StatisticsCsv() {}

  /** A batch has the columns of all its tubes' channels. */
  public static void write(List<TubeFigures> tubes, OutputStream out) throws IOException {
    List<String> channels =
        tubes.stream().flatMap(tube -> tube.channels().stream()).distinct().toList();
    List<String> header = new ArrayList<>(FIGURES);
    INTENSITIES.forEach(kind -> channels.forEach(channel -> header.add(channel + kind)));
    header.addAll(List.of("path", "sample", "note"));
    Csv.write(
        out,
        header,
        csv ->
            tubes.forEach(
                tube -> tube.populations().forEach(entry -> csv.row(row(tube, entry, channels)))));
  }

  private static List<Object> row(TubeFigures tube, Entry entry, List<String> channels) {
    List<Object> cells = new ArrayList<>(List.of(entry.population(), entry.parent()));
    entry
        .figures()
        .ifPresent(
            figures ->
                cells.addAll(numbers(figures, entry.belowLimit(), tube.channels(), channels)));
    cells.addAll(
        Collections.nCopies(
            FIGURES.size() + INTENSITIES.size() * channels.size() - cells.size(), ""));
    cells.addAll(
        List.of(entry.path(), tube.sample(), entry.belowLimit() ? BELOW_LIMIT : entry.note()));
    return cells;
  }

  /** Events are measured in single precision, so further digits would mean nothing. */
  private static List<Number> numbers(
      Figures figures, boolean belowLimit, List<String> own, List<String> channels) {
    List<Number> numbers = new ArrayList<>(List.of(figures.count()));
    DoubleStream.of(
            figures.percentOfParent(),
            figures.percentOfLeukocytes(),
            figures.percentOfBCells(),
            figures.perMicrolitre())
        .forEach(share -> numbers.add(belowLimit ? Float.NaN : (float) share));
    numbers.add((float) figures.kappaToLambda());
    for (ToDoubleFunction<Intensity> kind :
        List.<ToDoubleFunction<Intensity>>of(
            Intensity::median, Intensity::mean, Intensity::robustCv)) {
      for (String channel : channels) {
        int at = own.indexOf(channel);
        numbers.add(at < 0 ? Float.NaN : (float) kind.applyAsDouble(figures.intensities().get(at)));
      }
    }
    return numbers;
  }
}
