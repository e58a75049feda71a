package org.residua.engine.compare;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.residua.engine.linear.Columns;
import org.residua.engine.linear.Moments;
import org.residua.engine.linear.Pca;
import org.residua.engine.metric.Partitions;
import org.residua.engine.model.Scorer;

/**
 * The first two principal components of a latent layer.
 *
 * @param layer such as z1
 * @param rows the event that each point shows
 * @param explainedX the share of the layer's variance that lies along x, from 0 to 1
 */
public record LayerMap(
    String layer, int[] rows, float[] x, float[] y, double explainedX, double explainedY) {
  private static final int POINTS = 40_000;
  private static final int FITTED = 4096;

  /** The events worth plotting: small groups whole, and an equal part of each large one. */
  public static int[] rowsToShow(int[] groups) {
    int[][] members = Partitions.members(groups);
    return Arrays.stream(members)
        .flatMapToInt(rows -> Arrays.stream(Columns.draw(rows, POINTS / members.length)))
        .sorted()
        .toArray();
  }

  /** Projects what {@code encoder} makes of the given rows of the columns. */
  public static LayerMap of(
      String layer, float[][] columns, int[] rows, Function<float[][], float[][]> encoder) {
    float[][] fitted = encoder.apply(Columns.pick(columns, Columns.draw(rows, FITTED)));
    Pca pca = Pca.of(Moments.of(fitted), 2);
    List<float[][]> parts =
        IntStream.iterate(0, from -> from < rows.length, from -> from + FITTED)
            .mapToObj(from -> Arrays.copyOfRange(rows, from, Math.min(rows.length, from + FITTED)))
            .map(part -> pca.projection().apply(encoder.apply(Columns.pick(columns, part))))
            .toList();
    float[][] places = Columns.join(parts);
    return new LayerMap(layer, rows, places[0], places[1], pca.explained(0), pca.explained(1));
  }

  static List<LayerMap> ofLayers(Scorer scorer, int layers, float[][] columns, int[] rows) {
    return IntStream.range(0, layers)
        .mapToObj(
            layer ->
                of(
                    "z" + (layer + 1),
                    columns,
                    rows,
                    part -> scorer.latent(layer, part, 0, part[0].length)))
        .toList();
  }
}
