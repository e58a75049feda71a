package org.residua.app.report;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.plot.Box;
import org.residua.app.plot.ContrastPlots;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Picture;
import org.residua.app.plot.Plot;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.sets.DataSet;
import org.residua.engine.contrast.sets.Pairing;

/** Writes a contrast into a folder: coordinates, loadings, a picture and a summary. */
public final class ContrastFiles {
  private static final List<String> NAMES =
      List.of(
          "embedding.csv",
          "background-embedding.csv",
          "loadings.csv",
          "denoised.csv",
          "summary.json",
          "plot.png");

  private static final int PANEL_WIDTH = 520;
  private static final int PANEL_HEIGHT = 420;

  private ContrastFiles() {}

  /** The files that {@link #write} may make. */
  public static List<Path> outputs(Path folder) {
    return NAMES.stream().map(folder::resolve).toList();
  }

  /** Writes into a new folder inside the given one, so that no earlier export is replaced. */
  public static Path writeBelow(
      Path parent, Pairing.Result result, ContrastPlots.Colouring colouring) {
    String name = "contrast-" + result.fit().method().id();
    Path folder = parent.resolve(name);
    for (int number = 2; Files.exists(folder); number++) {
      folder = parent.resolve(name + "-" + number);
    }
    write(folder, result, colouring);
    return folder;
  }

  public static void write(Path folder, Pairing.Result result, ContrastPlots.Colouring colouring) {
    Pairing pairing = result.pairing();
    ContrastFit fit = result.fit();
    List<String> axes =
        IntStream.rangeClosed(1, fit.target().length).mapToObj(k -> "t" + k).toList();
    Output output = new Output();
    output.add(
        folder.resolve("embedding.csv"),
        out -> rows(out, axes, fit.target(), pairing.target(), true));
    output.add(
        folder.resolve("background-embedding.csv"),
        out -> rows(out, axes, fit.background(), pairing.background(), false));
    if (fit.detail() instanceof ContrastFit.Denoised(float[][] columns)) {
      output.add(
          folder.resolve("denoised.csv"),
          out -> rows(out, pairing.target().names(), columns, pairing.target(), true));
    }
    output.add(folder.resolve("loadings.csv"), out -> loadings(out, axes, fit));
    String summary = summary(pairing, fit).toPrettyString() + "\n";
    output.add(folder.resolve("summary.json"), summary.getBytes(StandardCharsets.UTF_8));
    output.add(folder.resolve("plot.png"), picture(result, colouring)).write();
  }

  /** With {@code gaps}, a file's rows outside the population are there too, with empty cells. */
  private static void rows(
      OutputStream out, List<String> names, float[][] columns, DataSet set, boolean gaps)
      throws IOException {
    Csv.write(
        out,
        Stream.concat(names.stream(), Stream.of("file", "row")).toList(),
        csv -> {
          Object[] cells = new Object[columns.length + 2];
          int next = 0;
          for (DataSet.Origin origin : set.origins()) {
            cells[columns.length] = origin.file();
            int kept = 0;
            for (int row = 0; row < origin.rows(); row++) {
              boolean held = kept < origin.kept().length && origin.kept()[kept] == row;
              for (int k = 0; k < columns.length; k++) {
                cells[k] = held ? columns[k][next + kept] : Float.NaN;
              }
              cells[columns.length + 1] = row;
              kept += held ? 1 : 0;
              if (held || gaps) {
                csv.row(cells);
              }
            }
            next += kept;
          }
        });
  }

  private static void loadings(OutputStream out, List<String> axes, ContrastFit fit)
      throws IOException {
    List<String> header = new ArrayList<>(List.of("marker"));
    header.addAll(axes);
    header.addAll(List.of("weight", "shift"));
    Csv.write(
        out,
        header,
        csv -> {
          for (ContrastFit.Marker marker : fit.markers()) {
            List<Object> cells = new ArrayList<>(List.of(marker.name()));
            Arrays.stream(marker.loadings()).forEach(loading -> cells.add((float) loading));
            cells.addAll(List.of((float) marker.weight(), (float) marker.shift()));
            csv.row(cells);
          }
        });
  }

  private static ObjectNode summary(Pairing pairing, ContrastFit fit) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("software", Product.nameAndVersion())
        .put("method", fit.method().id())
        .put("scaling", fit.scaling().name().toLowerCase(Locale.ROOT))
        .put("targetRows", pairing.target().rows())
        .put("backgroundRows", pairing.background().rows());
    switch (fit.detail()) {
      case ContrastFit.Alpha(double alpha) -> json.put("alpha", alpha);
      case ContrastFit.Explained(double[] shares) ->
          Arrays.stream(shares).forEach(json.putArray("explained")::add);
      case ContrastFit.Latent model -> {
        json.put("sharedDimensions", model.sharedKept())
            .put("noise", model.noise())
            .put("penalty", model.penalty());
        Arrays.stream(model.sharedVariances()).forEach(json.putArray("sharedVariances")::add);
      }
      case ContrastFit.Denoised _ -> json.put("denoised", "denoised.csv");
    }
    fit.leading().stream().map(ContrastFit.Marker::name).forEach(json.putArray("markers")::add);
    pairing.leftOut().forEach(json.putObject("leftOut")::put);
    Arrays.stream(fit.objective()).forEach(json.putArray("objective")::add);
    return json;
  }

  private static byte[] picture(Pairing.Result result, ContrastPlots.Colouring colouring) {
    ContrastPlots plots = new ContrastPlots(result.pairing(), colouring);
    ContrastFit fit = result.fit();
    List<Plot> panels =
        List.of(
            plots.space(fit),
            plots.space(result.pca()),
            ContrastPlots.loadings(fit),
            ContrastPlots.shifts(fit));
    Picture picture = new Picture(2 * PANEL_WIDTH, 2 * PANEL_HEIGHT, 1.5, Palette.LIGHT);
    for (int i = 0; i < panels.size(); i++) {
      Box box =
          new Box(
              i % 2 == 0 ? 0 : PANEL_WIDTH, i < 2 ? 0 : PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT);
      panels.get(i).draw(picture, box, Palette.LIGHT);
    }
    return picture.png();
  }
}
