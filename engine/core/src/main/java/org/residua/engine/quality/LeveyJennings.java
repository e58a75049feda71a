package org.residua.engine.quality;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.residua.engine.linear.Columns;

/** Judges the runs of one panel on one cytometer in order, each by those before it. */
public final class LeveyJennings {
  /** Limits start with the run after these. */
  public static final int FIRST_RUNS = 3;

  /** A few runs can agree by chance, so staining is taken to vary by at least 10%. */
  private static final double LEAST_DEVIATION = Math.log(1.1);

  /** What the panel's other markers say of one marker's spread is worth at most so many runs. */
  private static final int BORROWED_RUNS = 20;

  /** The share of a Gaussian below 3 SD. */
  private static final double WITHIN_3_SD = 0.99865;

  private static final double PLAINLY = 0.99;

  private final Map<String, Baseline> baselines = new HashMap<>();
  private final Map<Integer, Double> widenings = new HashMap<>();
  private final Map<Map.Entry<Integer, Double>, Double> quantiles = new HashMap<>();

  /** Sets a new target for a marker from the next run on, or for all if the name is empty. */
  public void restart(String marker) {
    baselines.forEach(
        (name, baseline) -> {
          if (marker.isEmpty() || name.equals(marker)) {
            baseline.restart();
          }
        });
  }

  /** Judges the next run. Its markers that pass join the baseline. */
  public List<ChartPoint> next(Staining run) {
    List<ChartPoint> points = nextSpoilt(run);
    points.stream()
        .filter(point -> !point.rejected() && !point.stain().failed())
        .forEach(point -> baselineOf(point.stain()).learn(Math.log(point.stain().level())));
    return points;
  }

  /** Judges a run that is known to have gone wrong, and so must set no limits. */
  public List<ChartPoint> nextSpoilt(Staining run) {
    List<Baseline> steady =
        run.stains().stream()
            .filter(stain -> stain.carrier().steady())
            .map(this::baselineOf)
            .filter(baseline -> baseline.freedom() > 0)
            .toList();
    double typical = Columns.median(steady.stream().mapToDouble(this::unbiased).toArray());
    int borrowed = Math.min(BORROWED_RUNS, steady.stream().mapToInt(Baseline::freedom).sum());
    return run.stains().stream().map(stain -> judge(stain, typical, borrowed)).toList();
  }

  private ChartPoint judge(MarkerStain stain, double typical, int borrowed) {
    Baseline baseline = baselineOf(stain);
    if (baseline.runs() == 0 || baseline.freedom() < FIRST_RUNS - 1) {
      return new ChartPoint(stain, Double.NaN, Double.NaN, Optional.empty());
    }
    double own = baseline.variance();
    // A marker that plainly varies more than the others, as CD200 may, goes by its own runs.
    double usual = Math.max(typical, LEAST_DEVIATION * LEAST_DEVIATION);
    boolean apart = borrowed == 0 || own > usual * chance(baseline.freedom(), PLAINLY);
    int freedom = baseline.freedom() + borrowed;
    double variance = apart ? own : (baseline.freedom() * own + borrowed * typical) / freedom;
    double deviation =
        Math.max(LEAST_DEVIATION, Math.sqrt(variance))
            * Math.sqrt(1 + 1.0 / baseline.runs())
            * widening(freedom);
    double distance = (Math.log(stain.level()) - baseline.mean()) / deviation;
    return new ChartPoint(stain, Math.exp(baseline.mean()), deviation, baseline.judge(distance));
  }

  /** Student's allowance for an SD from few runs, so that 3 SD is as rarely passed as it should. */
  private double widening(int freedom) {
    return widenings.computeIfAbsent(
        freedom, _ -> TDistribution.of(freedom).inverseCumulativeProbability(WITHIN_3_SD) / 3);
  }

  /** A variance from few runs is usually too low, and so would the median of several be. */
  private double unbiased(Baseline baseline) {
    return baseline.variance() / chance(baseline.freedom(), 0.5);
  }

  /** The multiple of the true variance that this share of its estimates stay under. */
  private double chance(int freedom, double share) {
    return quantiles.computeIfAbsent(
        Map.entry(freedom, share),
        _ -> ChiSquaredDistribution.of(freedom).inverseCumulativeProbability(share) / freedom);
  }

  private Baseline baselineOf(MarkerStain stain) {
    return baselines.computeIfAbsent(stain.marker(), _ -> new Baseline());
  }
}
