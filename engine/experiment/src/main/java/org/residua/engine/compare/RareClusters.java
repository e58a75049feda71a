package org.residua.engine.compare;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.residua.engine.baseline.GaussianClusters;
import org.residua.engine.baseline.KMeans;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Partitions;
import org.residua.engine.model.Scorer;
import org.residua.engine.model.Stratum;
import org.residua.engine.model.Weights;
import org.residua.engine.work.Progress;

/**
 * Finds rare populations on any panel, without labels. An HCDVAE learns from a sample in which
 * crowded populations are thinned. Its first latent layer keeps what varies together and drops the
 * noise of unstained channels, so seeds placed there fall on populations. The seeds then grow and
 * merge on the channels themselves, and k-means divides whatever is not rare.
 */
final class RareClusters {
  static final int CLUSTERS = 100;

  private static final int SEEDS = 300;
  private static final int POPULATIONS = 70;
  private static final int MOST_KEPT = 30;

  /** The share of the events below which a population is kept: half an average cluster's. */
  private static final double RARE = 0.5 / CLUSTERS;

  private static final int STARTS = 3;
  private static final int REGIONS = 30;
  private static final int MOST_PER_REGION = 1500;
  private static final int CLASSES = 16;

  private RareClusters() {}

  static Answer find(Trial trial, int[] shown) {
    float[][] columns = trial.features().columns();
    Progress progress = trial.progress();
    int[] rows = levelled(columns, trial.seed(), progress.part(0, 0.1));
    var network =
        new CompactNetwork(trial.device(), trial.seed(), trial.settings().steps(), trial.curve());
    Stratum cells = CompactNetwork.stratum(Columns.pick(columns, rows), Stratum.UNANCHORED, 1);
    Weights weights = network.train(List.of(cells), CLASSES, progress.part(0.1, 0.5));
    try (var scorer = new Scorer(trial.device(), weights)) {
      float[][] latent = scorer.latent(0, columns, 0, columns[0].length);
      int seeds = Math.min(SEEDS, rows.length / 5);
      int[] clusters =
          KMeans.best(Columns.pick(latent, rows), seeds, 1, trial.seed(), progress.part(0.5, 0.6))
              .extendTo(latent);
      clusters = GaussianClusters.refine(columns, clusters, 4, progress.part(0.6, 0.75));
      clusters = GaussianClusters.mergeTo(columns, clusters, POPULATIONS);
      clusters = GaussianClusters.refine(columns, clusters, 6, progress.part(0.75, 0.85));
      clusters = divideTheRest(columns, clusters, trial.seed(), progress.part(0.85, 1));
      return new Answer(
          clusters,
          Answer.Scoring.BEST_CLUSTER,
          LayerMap.ofLayers(scorer, CompactNetwork.LAYERS.size(), columns, shown),
          Partitions.sizes(clusters).length + " clusters, seeded in an HCDVAE's latent layer.");
    }
  }

  /**
   * Keeps the populations that k-means would swallow, and gives it the others. Along a maturation
   * its cuts fall where the markers vary most, which is where people draw gates.
   */
  private static int[] divideTheRest(
      float[][] columns, int[] populations, long seed, Progress progress) {
    int[] sizes = Partitions.sizes(populations);
    // Populations are numbered from the largest.
    int large = (int) Arrays.stream(sizes).filter(n -> n >= RARE * populations.length).count();
    int common = Math.max(large, sizes.length - MOST_KEPT);
    int count = CLUSTERS - (sizes.length - common);
    int[] rows =
        IntStream.range(0, populations.length).filter(i -> populations[i] < common).toArray();
    int[] divided =
        KMeans.best(Columns.pick(columns, rows), count, STARTS, seed, progress).clusters();
    int[] clusters = Arrays.stream(populations).map(own -> count + own - common).toArray();
    for (int i = 0; i < rows.length; i++) {
      clusters[rows[i]] = divided[i];
    }
    return Partitions.bySize(clusters);
  }

  /** About as many events from each of a few coarse regions, however crowded. */
  private static int[] levelled(float[][] columns, long seed, Progress progress) {
    int[] regions = KMeans.best(columns, REGIONS, 1, seed, progress).clusters();
    int[] sizes = Partitions.sizes(regions);
    double each = Math.clamp(regions.length / 100, 50, MOST_PER_REGION);
    var random = new SplittableRandom(seed);
    return IntStream.range(0, regions.length)
        .filter(row -> random.nextDouble() < each / sizes[regions[row]])
        .toArray();
  }
}
