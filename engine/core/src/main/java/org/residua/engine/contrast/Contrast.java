package org.residua.engine.contrast;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.compute.Devices;
import org.residua.engine.contrast.latent.Clvm;
import org.residua.engine.contrast.latent.Variant;
import org.residua.engine.contrast.neural.Cvae;
import org.residua.engine.linear.Moments;
import org.residua.engine.linear.Pca;
import org.residua.engine.linear.Projection;
import org.residua.engine.work.Progress;

/**
 * Fits any contrastive method to one target and background. The scaled columns and their moments
 * are kept, so that another alpha or method costs little more than a projection.
 */
public final class Contrast {
  private final ContrastData data;
  private final Scaling scaling;
  private final Map<Key, ScaledPair> scaled = new ConcurrentHashMap<>();

  private record Key(Scaling scaling, boolean resistant) {}

  public Contrast(ContrastData data, Scaling scaling) {
    this.data = data;
    this.scaling = scaling;
  }

  public ContrastData data() {
    return data;
  }

  /**
   * Fits the method that the settings name.
   *
   * @throws IllegalArgumentException if a column has no value in one set, or none varies
   */
  public ContrastFit fit(ContrastSettings settings, Progress progress) {
    progress.report("Scaling the columns", 0);
    ScaledPair pair = scaledFor(settings.method());
    int dimensions = Math.min(settings.dimensions(), data.names().size());
    ContrastFit fit =
        switch (settings.method()) {
          case PCA -> pca(pair, dimensions);
          case CPCA -> contrastivePca(pair, settings, dimensions, progress);
          case CLVM, ROBUST, ARD, SPARSE -> latent(pair, settings, progress);
          case CVAE -> neural(pair, settings, progress);
        };
    if (pair.scaling() == Scaling.BACKGROUND && settings.method() != ContrastMethod.PCA) {
      faceTarget(fit, pair.target().moments().mean());
    }
    return fit;
  }

  /** Turns each axis toward the target, so that a positive loading means more of a marker there. */
  private static void faceTarget(ContrastFit fit, double[] targetMean) {
    for (int k = 0; k < fit.target().length; k++) {
      double along = 0;
      for (int i = 0; i < targetMean.length; i++) {
        along += targetMean[i] * fit.markers().get(i).loadings()[k];
      }
      if (along < 0) {
        for (ContrastFit.Marker marker : fit.markers()) {
          marker.loadings()[k] *= -1;
        }
        for (float[] places : List.of(fit.target()[k], fit.background()[k])) {
          for (int row = 0; row < places.length; row++) {
            places[row] *= -1;
          }
        }
      }
    }
  }

  private ScaledPair scaledFor(ContrastMethod method) {
    boolean resistant = method == ContrastMethod.ROBUST;
    if (scaling != Scaling.AUTOMATIC) {
      return scaled.computeIfAbsent(new Key(scaling, resistant), this::scale);
    }
    ScaledPair own = scaled.computeIfAbsent(new Key(Scaling.OWN, resistant), this::scale);
    return method.isLinearModel() && Designs.sharesOneUnit(own)
        ? scaled.computeIfAbsent(new Key(Scaling.COMMON, resistant), this::scale)
        : own;
  }

  /** Against a background's scales, the far values are the rare cells: they must all stay. */
  private ScaledPair scale(Key key) {
    boolean filter = key.resistant() && key.scaling() != Scaling.BACKGROUND;
    return ScaledPair.of(filter ? data.withoutGross() : data, key.scaling(), key.resistant());
  }

  private ContrastFit pca(ScaledPair pair, int dimensions) {
    Pca pca = Pca.of(Moments.of(pair.target().filled()), dimensions);
    double[] shares = IntStream.range(0, dimensions).mapToDouble(pca::explained).toArray();
    double[] gains = Arrays.stream(shares).map(share -> Math.sqrt(Math.max(share, 0))).toArray();
    return projected(
        ContrastMethod.PCA, pair, pca.projection(), gains, new ContrastFit.Explained(shares));
  }

  private ContrastFit contrastivePca(
      ScaledPair pair, ContrastSettings settings, int dimensions, Progress progress) {
    ContrastivePca cpca = new ContrastivePca(pair.target().scatter(), pair.background().scatter());
    double alpha =
        settings
            .alpha()
            .orElseGet(
                () -> cpca.automaticAlpha(() -> progress.report("Choosing the strength", 0.5)));
    double[][] axes = cpca.axes(alpha, dimensions);
    double[] gains = Arrays.stream(axes).mapToDouble(cpca::enrichment).toArray();
    Projection projection = new Projection(new double[data.names().size()], axes);
    return projected(ContrastMethod.CPCA, pair, projection, gains, new ContrastFit.Alpha(alpha));
  }

  private ContrastFit projected(
      ContrastMethod method,
      ScaledPair pair,
      Projection projection,
      double[] gains,
      ContrastFit.Detail detail) {
    return new ContrastFit(
        method,
        pair.scaling(),
        projection.apply(pair.target().filled()),
        projection.apply(pair.background().filled()),
        markers(projection.axes(), lengths(projection.axes(), gains), pair),
        detail,
        new double[0]);
  }

  private ContrastFit latent(ScaledPair pair, ContrastSettings settings, Progress progress) {
    Clvm.Design design = Designs.of(settings, pair);
    Clvm.Fit fit = Clvm.fit(pair.target(), pair.background(), design, progress);
    double penalty = design.variant() instanceof Variant.Sparse(double value) ? value : 0;
    return new ContrastFit(
        settings.method(),
        pair.scaling(),
        fit.target(),
        fit.background(),
        markers(fit.loadings(), lengths(fit.loadings(), evenly(design.own())), pair),
        new ContrastFit.Latent(fit.sharedVariances(), fit.noise(), penalty),
        fit.objective());
  }

  /** The decoder has no loadings, so its output's slopes along each axis of t stand for them. */
  private ContrastFit neural(ScaledPair pair, ContrastSettings settings, Progress progress) {
    Cvae.Design design = Designs.neural(settings, pair);
    Cvae.Fit fit =
        Cvae.fit(
            pair.target(), pair.background(), design, Devices.open(settings.device()), progress);
    int own = design.own();
    int width = data.names().size();
    Projection turn = Pca.of(Moments.weighted(fit.target(), data.counts()), own).projection();
    float[][] target = turn.apply(fit.target());
    float[][] both =
        Stream.of(target, fit.denoised()).flatMap(Arrays::stream).toArray(float[][]::new);
    Moments moments = Moments.weighted(both, data.counts());
    double[][] slopes = new double[own][width];
    for (int k = 0; k < own; k++) {
      double[] with = moments.covariance()[k];
      double spread = Math.sqrt(Math.max(with[k], Double.MIN_NORMAL));
      Arrays.setAll(slopes[k], i -> with[own + i] / spread);
    }
    double[][] squares = moments.about(new double[both.length]);
    double[] sizes =
        IntStream.range(own, both.length).mapToDouble(i -> Math.sqrt(squares[i][i])).toArray();
    float[][] denoised = new float[width][];
    Arrays.setAll(denoised, i -> pair.targetScales().get(i).undo(fit.denoised()[i]));
    return new ContrastFit(
        ContrastMethod.CVAE,
        pair.scaling(),
        target,
        turn.apply(fit.background()),
        markers(slopes, sizes, pair),
        new ContrastFit.Denoised(denoised),
        fit.objective());
  }

  private static double[] evenly(int dimensions) {
    return IntStream.range(0, dimensions).mapToDouble(_ -> 1).toArray();
  }

  /** A marker's weight is the length of its loadings, each times its dimension's gain. */
  private static double[] lengths(double[][] loadings, double[] gains) {
    double[] lengths = new double[loadings[0].length];
    for (int i = 0; i < lengths.length; i++) {
      for (int k = 0; k < gains.length; k++) {
        lengths[i] = Math.hypot(lengths[i], gains[k] * loadings[k][i]);
      }
    }
    return lengths;
  }

  private List<ContrastFit.Marker> markers(double[][] loadings, double[] sizes, ScaledPair pair) {
    // In spreads, a marker that is narrow in the background would lead on a trifling shift.
    double[] units =
        pair.targetScales().stream()
            .mapToDouble(scale -> data.oneUnit() ? scale.spread() : 1)
            .toArray();
    double[] lengths =
        IntStream.range(0, units.length).mapToDouble(i -> sizes[i] * units[i]).toArray();
    double longest = Math.max(Arrays.stream(lengths).max().orElseThrow(), Double.MIN_NORMAL);
    return IntStream.range(0, lengths.length)
        .mapToObj(
            i ->
                new ContrastFit.Marker(
                    data.names().get(i),
                    Arrays.stream(loadings).mapToDouble(axis -> axis[i] * units[i]).toArray(),
                    lengths[i] / longest,
                    pair.shifts()[i]))
        .toList();
  }
}
