package org.residua.app.workflow.bench;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.residua.engine.baseline.FlowMeans;
import org.residua.engine.baseline.Ward;
import org.residua.engine.baseline.XShift;
import org.residua.engine.compare.ExperimentOptions;
import org.residua.engine.compare.Features;
import org.residua.engine.compare.Method;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** The three clustering baselines, on ten channels of simulated blood. */
final class ClusterRows {
  /** The size of the paper's files. Ten times that would take the rest of an hour. */
  private static final int LARGEST = 500_000;

  private ClusterRows() {}

  static void baselines(Bench bench) {
    int clusters = ExperimentOptions.PUBLISHED.clusters();
    for (int size : bench.sizes().stream().map(n -> Math.min(n, LARGEST)).distinct().toList()) {
      Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(size);
      float[][] columns = Features.of(tube.simulate(1).table(), List.of(), Set.of()).columns();
      time(
          bench,
          Method.FLOWMEANS,
          size,
          () -> FlowMeans.cluster(columns, clusters, 1, Progress.NONE));
      time(bench, Method.RCLUSTERPP, size, () -> Ward.cluster(columns, clusters, Progress.NONE));
      time(bench, Method.X_SHIFT, size, () -> XShift.cluster(columns, Progress.NONE));
    }
  }

  private static void time(Bench bench, Method method, int events, Runnable work) {
    bench.report(
        Bench.row(method.id()).put("events", events), Bench.millis(Duration.ZERO, 1, work));
  }
}
