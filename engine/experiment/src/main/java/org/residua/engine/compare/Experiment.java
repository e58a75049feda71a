package org.residua.engine.compare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.residua.engine.baseline.FlowMeans;
import org.residua.engine.baseline.Ward;
import org.residua.engine.baseline.XShift;
import org.residua.engine.compute.Device;
import org.residua.engine.metric.Confusion;
import org.residua.engine.metric.Partitions;
import org.residua.engine.work.Progress;

/** Runs methods on one labelled file, and scores them. */
public final class Experiment {
  private final Features features;
  private final BitSet positive;
  private final ExperimentOptions settings;
  private final Device device;
  private final Optional<AnchoredMethod> screen;
  private final int[] shown;

  /** Hears of the work as it goes, on the thread that does it. Repeats count from 0. */
  public interface Watcher {
    Watcher NONE = new Watcher() {};

    default void reached(Method method, int repeat, Checkpoint point) {}

    default void finished(MethodResult result) {}
  }

  /**
   * Prepares an experiment.
   *
   * @param positive the pathological events: two or more, and two or more short of all
   * @param screen how to screen the file, if it has a CLL panel
   */
  public Experiment(
      Features features,
      BitSet positive,
      ExperimentOptions settings,
      Device device,
      Optional<AnchoredMethod> screen) {
    screen.ifPresent(anchored -> anchored.check(settings));
    this.features = features;
    this.positive = positive;
    this.settings = settings;
    this.device = device;
    this.screen = screen;
    int[] labels =
        IntStream.range(0, features.events()).map(e -> positive.get(e) ? 1 : 0).toArray();
    shown = LayerMap.rowsToShow(labels);
  }

  /** The results, in the order of the settings' methods. */
  public List<MethodResult> run(Watcher watcher, Progress progress) {
    var results = new ArrayList<MethodResult>();
    double count = settings.methods().size();
    for (Method method : settings.methods()) {
      Progress part = progress.part(results.size() / count, (results.size() + 1) / count);
      results.add(repeat(method, watcher, part));
      watcher.finished(results.getLast());
    }
    return results;
  }

  private MethodResult repeat(Method method, Watcher watcher, Progress progress) {
    int repeats = method.random() ? settings.repeats() : 1;
    Run best = once(method, 0, watcher, progress.part(0, 1.0 / repeats));
    var outcomes = new ArrayList<>(List.of(best.confusion()));
    for (int repeat = 1; repeat < repeats; repeat++) {
      Progress part = progress.part((double) repeat / repeats, (repeat + 1.0) / repeats);
      Run run = once(method, repeat, watcher, part);
      outcomes.add(run.confusion());
      best = run.confusion().mcc() > best.confusion().mcc() ? run : best;
    }
    return new MethodResult(method, best, outcomes);
  }

  private Run once(Method method, int repeat, Watcher watcher, Progress progress) {
    var curve = new ArrayList<Checkpoint>();
    Consumer<Checkpoint> keep = curve::add;
    long seed = settings.seed() + repeat;
    var trial =
        new Trial(
            features,
            settings,
            seed,
            device,
            (stage, fraction) -> progress.report(method.title() + ": " + stage, fraction),
            keep.andThen(point -> watcher.reached(method, repeat, point)));
    var split = new Split(positive, features.events(), seed);
    long start = System.nanoTime();
    Answer answer = answer(method, trial, split);
    double seconds = (System.nanoTime() - start) / 1e9;
    int[] groups = answer.groups();
    if (answer.scoring() == Answer.Scoring.BEST_CLUSTER) {
      var match = Partitions.bestMatch(groups, positive::get);
      return new Run(answer, match.cluster(), match.confusion(), curve, seconds);
    }
    int[] rows =
        answer.scoring() == Answer.Scoring.TEST_SPLIT
            ? split.test()
            : IntStream.range(0, groups.length).toArray();
    var confusion =
        Confusion.of(rows.length, i -> positive.get(rows[i]), i -> groups[rows[i]] == 1);
    return new Run(answer, 1, confusion, curve, seconds);
  }

  private Answer answer(Method method, Trial trial, Split split) {
    float[][] columns = features.columns();
    Progress progress = trial.progress();
    int clusters = settings.clusters();
    return switch (method) {
      case HCDVAE -> new PublishedProtocol(trial, split).hcdvae(shown);
      case BETA_VAE -> new PublishedProtocol(trial, split).betaVae(shown);
      case VAE_SVM, MLP -> supervised(method).run(trial, split, shown);
      case X_SHIFT -> {
        XShift.Fit fit = XShift.cluster(columns, progress);
        yield clustered(fit.clusters(), " at K = " + fit.k());
      }
      case FLOWMEANS ->
          clustered(
              clusters == 0
                  ? FlowMeans.cluster(columns, trial.seed(), progress)
                  : FlowMeans.cluster(columns, clusters, trial.seed(), progress),
              "");
      case RCLUSTERPP -> {
        int cut = clusters == 0 ? ExperimentOptions.PUBLISHED.clusters() : clusters;
        yield clustered(Ward.cluster(columns, cut, progress), "");
      }
      case RESIDUA ->
          screen
              .flatMap(anchored -> anchored.run(trial, shown))
              .orElseGet(() -> RareClusters.find(trial, shown));
    };
  }

  private static Answer clustered(int[] clusters, String detail) {
    String note = Partitions.sizes(clusters).length + " clusters" + detail + "; no subsampling.";
    return new Answer(Partitions.bySize(clusters), Answer.Scoring.BEST_CLUSTER, List.of(), note);
  }

  private static SupervisedMethod supervised(Method method) {
    for (SupervisedMethod offered : ServiceLoader.load(SupervisedMethod.class)) {
      if (offered.method() == method) {
        return offered;
      }
    }
    throw new IllegalStateException(method.id() + " needs the module residua-engine-nd4j");
  }
}
