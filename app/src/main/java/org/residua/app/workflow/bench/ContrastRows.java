package org.residua.app.workflow.bench;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.contrast.Contrast;
import org.residua.engine.contrast.ContrastData;
import org.residua.engine.contrast.ContrastMethod;
import org.residua.engine.contrast.ContrastSettings;
import org.residua.engine.contrast.Scaling;
import org.residua.engine.linear.Projection;
import org.residua.engine.work.Progress;

/**
 * Each contrast method, from raw columns to both sets' coordinates, on data from the linear model.
 */
final class ContrastRows {
  private static final Duration WARM_UP = Duration.ofMillis(300);
  private static final int SHARED = 4;
  private static final int OWN = 2;

  private ContrastRows() {}

  /** Two samples of ten markers, then the largest table in the cLVM's own publication. */
  static void all(Bench bench) {
    int events = bench.sizes().contains(500_000) ? 500_000 : bench.sizes().getFirst();
    time(bench, data(events, events, 10), Scaling.BACKGROUND);
    time(bench, data(7898, 1985, 500), Scaling.AUTOMATIC);
  }

  private static void time(Bench bench, ContrastData data, Scaling scaling) {
    for (ContrastMethod method : ContrastMethod.values()) {
      ContrastSettings settings =
          new ContrastSettings.Builder(method).device(bench.device().name()).build();
      bench.report(
          Bench.row("contrast")
              .put("method", method.id())
              .put("target", data.target()[0].length)
              .put("background", data.background()[0].length)
              .put("columns", data.names().size()),
          Bench.millis(WARM_UP, 3, () -> new Contrast(data, scaling).fit(settings, Progress.NONE)));
    }
  }

  private static ContrastData data(int target, int background, int width) {
    List<String> names = IntStream.range(0, width).mapToObj(column -> "m" + column).toList();
    return new ContrastData(
        names, draw(1, target, width, SHARED + OWN), draw(2, background, width, SHARED));
  }

  private static float[][] draw(int seed, int rows, int width, int dimensions) {
    CounterNoise random = new CounterNoise(seed);
    float[][] latent = new float[dimensions][rows];
    double[][] loadings = new double[width][dimensions];
    for (int k = 0; k < dimensions; k++) {
      addNoise(latent[k], random.split(-1 - k));
      for (int column = 0; column < width; column++) {
        loadings[column][k] = new CounterNoise(0).split(k).normal(column);
      }
    }
    float[][] columns = new Projection(new double[dimensions], loadings).apply(latent);
    IntStream.range(0, width).forEach(column -> addNoise(columns[column], random.split(column)));
    return columns;
  }

  private static void addNoise(float[] values, CounterNoise random) {
    for (int row = 0; row < values.length; row++) {
      values[row] += random.normal(row);
    }
  }
}
