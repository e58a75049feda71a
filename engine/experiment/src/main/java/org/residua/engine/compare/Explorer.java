package org.residua.engine.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.residua.engine.baseline.GaussianClusters;
import org.residua.engine.baseline.KMeans;
import org.residua.engine.compute.Device;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Partitions;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Weights;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.SimulatedMark;

/**
 * Trains an HCDVAE with K classes on one file, without labels. The paper's uniform prior wants
 * classes of equal size, and so cuts the granulocytes of blood in pieces. Anchoring the classes on
 * a mixture fitted to the same file lets them be as unequal as populations are.
 *
 * @param anchored false for the published objective alone
 */
public record Explorer(int classes, boolean anchored, long seed) {
  public static final int MOST_CLASSES = 32;

  /** Scatter alone tells debris, lymphocytes, monocytes and granulocytes apart, and no more. */
  private static final int SCATTER_CLASSES = 4;

  private static final int FITTED = 50_000;
  private static final int ROUNDS = 5;

  public Explorer {
    if (classes < 2 || classes > MOST_CLASSES) {
      throw new IllegalArgumentException("the number of classes must be from 2 to " + MOST_CLASSES);
    }
  }

  /** {@code curve} takes each point of the loss curve as it is reached. */
  public Exploration run(
      EventTable table,
      Features features,
      Device device,
      Consumer<Checkpoint> curve,
      Progress progress) {
    float[][] columns = features.standardised();
    int[] rows = Columns.draw(anchored ? onScale(features) : every(features), FITTED);
    float[][] cells = Columns.pick(columns, rows);
    List<Stratum> strata =
        anchored
            ? strata(cells, anchors(features, rows, progress.part(0, 0.2)))
            : List.of(CompactNetwork.stratum(cells, Stratum.UNANCHORED, 1));
    var points = new ArrayList<Checkpoint>();
    Weights weights =
        new CompactNetwork(device, seed, CompactNetwork.STEPS, curve.andThen(points::add))
            .train(strata, classes, progress.part(0.2, 0.9));
    try (var scorer = new Scorer(device, weights)) {
      int[] found = Partitions.bySize(likeliest(scorer.probabilities(columns)));
      progress.report("Mapping the cells", 0.95);
      int[] shown = LayerMap.rowsToShow(found);
      return new Exploration(
          table.name(),
          SimulatedMark.isOn(table),
          features.names(),
          classes,
          anchored,
          found,
          Arrays.stream(Partitions.members(found)).map(own -> profile(columns, own)).toList(),
          LayerMap.ofLayers(scorer, CompactNetwork.LAYERS.size(), columns, shown),
          points);
    }
  }

  private int[] anchors(Features features, int[] rows, Progress progress) {
    float[][] all = Columns.pick(features.columns(), rows);
    float[][] scatter =
        IntStream.range(0, all.length)
            .filter(channel -> features.roles().get(channel).isScatter())
            .mapToObj(channel -> logarithms(all[channel]))
            .toArray(float[][]::new);
    float[][] leading = classes <= SCATTER_CLASSES && scatter.length >= 2 ? scatter : all;
    int[] groups = KMeans.best(leading, 4 * classes, 1, seed, progress.part(0, 0.4)).clusters();
    groups = GaussianClusters.refine(leading, groups, ROUNDS, progress.part(0.4, 0.7));
    groups = GaussianClusters.mergeTo(leading, groups, classes);
    groups = GaussianClusters.refine(leading, groups, ROUNDS, progress.part(0.7, 0.9));
    return GaussianClusters.refine(all, groups, 2, progress.part(0.9, 1));
  }

  /** Events that pile up at the top of a scatter axis would pass for a population. */
  private static int[] onScale(Features features) {
    int[] rows = every(features);
    for (int channel = 0; channel < features.columns().length; channel++) {
      if (features.roles().get(channel).isScatter()) {
        float[] values = features.columns()[channel];
        double top = IntStream.range(0, values.length).mapToDouble(i -> values[i]).max().orElse(0);
        int[] below = Arrays.stream(rows).filter(row -> values[row] < 0.995 * top).toArray();
        rows = 2 * below.length > rows.length ? below : rows;
      }
    }
    return rows;
  }

  private static int[] every(Features features) {
    return IntStream.range(0, features.events()).toArray();
  }

  /** A population's scatter spreads in proportion to its level. */
  private static float[] logarithms(float[] scatter) {
    var logarithms = new float[scatter.length];
    for (int i = 0; i < scatter.length; i++) {
      logarithms[i] = (float) StrictMath.log(0.3 + Math.max(0, scatter[i]));
    }
    return logarithms;
  }

  /** Half of each batch is shared equally among the classes, and half by their sizes. */
  private static List<Stratum> strata(float[][] cells, int[] anchors) {
    int[][] members = Partitions.members(anchors);
    return IntStream.range(0, members.length)
        .mapToObj(
            group -> {
              double share = 0.5 / members.length + 0.5 * members[group].length / anchors.length;
              return CompactNetwork.stratum(Columns.pick(cells, members[group]), group, share);
            })
        .toList();
  }

  private static int[] likeliest(float[][] probabilities) {
    var likeliest = new int[probabilities[0].length];
    for (int group = 1; group < probabilities.length; group++) {
      for (int event = 0; event < likeliest.length; event++) {
        if (probabilities[group][event] > probabilities[likeliest[event]][event]) {
          likeliest[event] = group;
        }
      }
    }
    return likeliest;
  }

  private static Exploration.Profile profile(float[][] columns, int[] rows) {
    double[] medians = Arrays.stream(columns).mapToDouble(c -> Columns.median(c, rows)).toArray();
    return new Exploration.Profile(rows.length, medians);
  }
}
