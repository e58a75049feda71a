package org.residua.app.report;

import static org.residua.engine.result.ResultWording.count;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.plot.MethodPlots;
import org.residua.app.plot.Scatter;
import org.residua.engine.compare.Exploration;

/** An exploration with K classes, as rows, CSV files and a PDF. Classes count from 1. */
public final class ExplorationReport {
  public static final List<String> HEADER = List.of("Class", "Events", "Share", "High", "Low");

  /** A median this many standard deviations from the mean is worth naming. */
  private static final double MARKED = 0.6;

  private ExplorationReport() {}

  /** A row under {@link #HEADER} for each class. */
  public static List<List<String>> rows(Exploration found) {
    return IntStream.range(0, found.profiles().size())
        .mapToObj(group -> row(found, group))
        .toList();
  }

  public static byte[] pdf(Exploration found) {
    PagedPdf pages = PagedPdf.titled("Populations in " + found.k() + " classes", found.file());
    if (found.simulated()) {
      pages.banner("SIMULATED DATA");
    }
    List<Scatter> layers = found.latent().stream().map(m -> MethodPlots.classes(found, m)).toList();
    return pages
        .paragraph(
            "A neural network (HCDVAE) was trained on this file without labels, "
                + (found.anchored()
                    ? "starting from groups that were found in the same events."
                    : "exactly as published, which favours classes of equal size."))
        .table(HEADER, rows(found))
        .plots(List.of(MethodPlots.profiles(found)), 1, 130 + 20 * found.profiles().size())
        .heading("Cell maps (latent layers)", 270)
        .plots(layers, 3, 230)
        .finish();
  }

  /** classes.csv: a row for each event, counted from 0. */
  public static void classes(Exploration found, OutputStream out) throws IOException {
    int[] classes = found.classes();
    Csv.write(
        out,
        List.of("event", "class"),
        csv -> IntStream.range(0, classes.length).forEach(e -> csv.row(e, classes[e] + 1)));
  }

  /** profiles.csv: each class's medians, in standard deviations from the file's mean. */
  public static void profiles(Exploration found, OutputStream out) throws IOException {
    Csv.write(
        out,
        Stream.concat(Stream.of("class", "events"), found.channels().stream()).toList(),
        csv -> {
          for (int group = 0; group < found.profiles().size(); group++) {
            Exploration.Profile profile = found.profiles().get(group);
            var cells = new ArrayList<Object>(List.of(group + 1, profile.events()));
            Arrays.stream(profile.medians()).forEach(cells::add);
            csv.row(cells);
          }
        });
  }

  private static List<String> row(Exploration found, int group) {
    Exploration.Profile profile = found.profiles().get(group);
    return List.of(
        MethodPlots.className(group),
        count(profile.events()),
        String.format(Locale.ROOT, "%.1f%%", 100.0 * profile.events() / found.classes().length),
        marked(found, profile, 1),
        marked(found, profile, -1));
  }

  private static String marked(Exploration found, Exploration.Profile profile, int sign) {
    List<String> names =
        IntStream.range(0, found.channels().size())
            .filter(channel -> sign * profile.medians()[channel] > MARKED)
            .mapToObj(found.channels()::get)
            .toList();
    return String.join(", ", names);
  }
}
