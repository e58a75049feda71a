package org.residua.app.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.residua.engine.contrast.ContrastFit;
import org.residua.engine.contrast.sets.Pairing;
import org.residua.engine.contrast.sets.UsualAxis;
import org.residua.engine.linear.Columns;

/** The plots of a contrast. The target lies over the background, so a lasso selects its rows. */
public record ContrastPlots(Pairing pairing, Colouring colouring) {
  /** More bars than this cannot be labelled. */
  private static final int MOST_MARKERS = 14;

  private static final List<Ink> LOW_TO_HIGH =
      List.of(Ink.PRIMARY, Ink.SKY, Ink.TERTIARY, Ink.AMBER, Ink.SECONDARY);

  /** What the colours of the target's dots mean. */
  public sealed interface Colouring {
    Colouring DENSITY = new ByDensity();
    Colouring CALL = new ByCall();

    String title();
  }

  /** By how thickly the dots lie. */
  public record ByDensity() implements Colouring {
    @Override
    public String title() {
      return "Density";
    }
  }

  /** By whether screening counted the cell as CLL. */
  public record ByCall() implements Colouring {
    @Override
    public String title() {
      return "Counted as CLL";
    }
  }

  /** By the level of the column with this name. */
  public record ByMarker(String title) implements Colouring {}

  /** The target and the background in a fit's first two dimensions. */
  public Scatter space(ContrastFit fit) {
    String title =
        fit.detail() instanceof ContrastFit.Alpha(double alpha)
            ? String.format(Locale.ROOT, "%s, alpha %.3g", fit.method().title(), alpha)
            : fit.method().title();
    return scatter(
        title,
        Spread.around(axisName(fit, 0), fit.target()[0], fit.background()[0]),
        Spread.around(axisName(fit, 1), fit.target()[1], fit.background()[1]));
  }

  /** The same rows in two of their own columns. Cells lie on the axes of the Case screen. */
  public Scatter markers(String across, String up) {
    return scatter("", marker(across), marker(up));
  }

  /** Both sets along one axis. */
  private record Spread(Axis axis, float[] target, float[] background) {
    static Spread around(String name, float[] target, float[] background) {
      return new Spread(Axis.around(name, target, background), target, background);
    }
  }

  private Spread marker(String name) {
    float[] target = pairing.target().column(name);
    float[] background = pairing.background().column(name);
    UsualAxis usual =
        pairing.target().usualAxes().getOrDefault(name, pairing.background().usualAxes().get(name));
    return usual == null
        ? Spread.around(name, target, background)
        : new Spread(
            Channels.axis(name, usual.scale()),
            usual.positions(target),
            usual.positions(background));
  }

  /** The leading markers' loadings on the two plotted dimensions. */
  public static BarChart loadings(ContrastFit fit) {
    String title =
        fit.leading().isEmpty() ? "No marker was chosen" : "Markers behind the differences";
    return bars(
        title,
        fit,
        new BarChart.Bars("Main", values(fit, marker -> marker.loadings()[0]), Ink.PRIMARY),
        new BarChart.Bars("Second", values(fit, marker -> marker.loadings()[1]), Ink.AMBER));
  }

  /** How far the whole target has moved, for the same markers. */
  public static BarChart shifts(ContrastFit fit) {
    return bars(
        "Shift from the background, in SDs",
        fit,
        new BarChart.Bars("", values(fit, ContrastFit.Marker::shift), Ink.OTHER));
  }

  /** What each shared dimension explains; a dropped one has no bar. */
  public static BarChart shared(ContrastFit.Latent model) {
    double[] variances = model.sharedVariances();
    int shown = Math.min(variances.length, Math.max(model.sharedKept() + 2, 8));
    double[] values = Arrays.copyOf(variances, shown);
    return new BarChart(
        "Shared dimensions: " + model.sharedKept() + " of " + variances.length + " kept",
        Axis.around("Variance", values, new double[1]),
        IntStream.rangeClosed(1, shown).mapToObj(k -> "z" + k).toList(),
        List.of(new BarChart.Bars("", values, Ink.TERTIARY)));
  }

  private static BarChart bars(String title, ContrastFit fit, BarChart.Bars... series) {
    double widest =
        Arrays.stream(series)
            .flatMapToDouble(bars -> Arrays.stream(bars.values()))
            .map(Math::abs)
            .max()
            .orElse(1);
    List<String> names =
        fit.leading().stream().limit(MOST_MARKERS).map(ContrastFit.Marker::name).toList();
    return new BarChart(
        title, Axis.around("", new double[] {-widest, widest}), names, List.of(series));
  }

  private static double[] values(ContrastFit fit, ToDoubleFunction<ContrastFit.Marker> value) {
    return fit.leading().stream().limit(MOST_MARKERS).mapToDouble(value).toArray();
  }

  private static String axisName(ContrastFit fit, int dimension) {
    return fit.detail() instanceof ContrastFit.Explained(double[] shares)
        ? Axis.difference(dimension, shares[dimension])
        : Axis.difference(dimension);
  }

  private Scatter scatter(String title, Spread across, Spread up) {
    List<Dots> layers = new ArrayList<>();
    boolean named = !title.isEmpty();
    layers.add(
        new Dots(
            named ? "Background" : "",
            across.background(),
            up.background(),
            Ink.OTHER,
            Dots.Style.SHADED));
    for (Dots dots : colour(across.target(), up.target())) {
      layers.add(
          named ? dots : new Dots("", dots.x(), dots.y(), dots.rows(), dots.role(), dots.style()));
    }
    return new Scatter(title, across.axis(), up.axis(), layers);
  }

  private List<Dots> colour(float[] x, float[] y) {
    return switch (colouring) {
      case ByDensity _ -> List.of(new Dots("Target", x, y, Ink.PRIMARY, Dots.Style.DENSITY));
      case ByCall _ -> {
        Dots rest = new Dots("Target", x, y, Ink.B_CELLS, Dots.Style.SHADED);
        BitSet cll = pairing.target().cll();
        yield cll.isEmpty()
            ? List.of(rest)
            : List.of(rest, new Dots("CLL", x, y, cll, Ink.CLL, Layers.styleOf(cll)));
      }
      case ByMarker(String name) -> levels(name, x, y);
    };
  }

  /** Equal steps of the marker, the highest on top. A row without a value is not drawn. */
  private List<Dots> levels(String name, float[] x, float[] y) {
    float[] values = pairing.target().column(name);
    int[] known =
        IntStream.range(0, values.length).filter(row -> Float.isFinite(values[row])).toArray();
    double[] ends = Columns.quantiles(Columns.pick(values, known), 0.001, 0.999);
    int steps = LOW_TO_HIGH.size();
    double step = Math.max((ends[1] - ends[0]) / steps, Double.MIN_NORMAL);
    List<Dots> layers = new ArrayList<>();
    for (int level = 0; level < steps; level++) {
      String label =
          level == 0
              ? name + " low"
              : level == steps - 1 ? "high" : level == steps / 2 ? "middle" : "";
      layers.add(new Dots(label, x, y, new BitSet(), LOW_TO_HIGH.get(level), Dots.Style.RARE));
    }
    for (int row : known) {
      layers.get((int) Math.clamp((values[row] - ends[0]) / step, 0, steps - 1)).rows().set(row);
    }
    return layers;
  }
}
