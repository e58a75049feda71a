package org.residua.app.plot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.residua.app.plot.LineChart.Rule;
import org.residua.app.plot.LineChart.Series;
import org.residua.engine.compare.Checkpoint;
import org.residua.engine.compare.Exploration;
import org.residua.engine.compare.LayerMap;
import org.residua.engine.compare.Method;
import org.residua.engine.compare.MethodResult;
import org.residua.engine.linear.Columns;

/** The plots of a comparison of methods, and of an exploration with K classes. */
public final class MethodPlots {
  private static final double PROFILE_LIMIT = 2.5;

  private MethodPlots() {}

  /** Each method's own objective, so the curves show settling and do not rank the methods. */
  public static LineChart loss(Map<Method, List<Checkpoint>> curves) {
    return loss(series(curves, Checkpoint::loss));
  }

  /** The curve of one network. */
  public static LineChart loss(List<Checkpoint> curve) {
    return loss(new Series[] {line("", curve, Checkpoint::loss, Ink.PRIMARY)});
  }

  public static LineChart mcc(Map<Method, List<Checkpoint>> curves) {
    Series[] series = series(curves, Checkpoint::mcc);
    return new LineChart(
        "MCC on cells kept back",
        steps(series),
        Axis.linear("MCC", -0.1, 1.03),
        List.of(series),
        List.of(new Rule("The paper stops here", 0.5, false)));
  }

  /** F1 and MCC of each method's best run. */
  public static BarChart scores(List<MethodResult> results) {
    double[] f1 = results.stream().mapToDouble(r -> r.best().confusion().f1()).toArray();
    double[] mcc = results.stream().mapToDouble(r -> r.best().confusion().mcc()).toArray();
    return new BarChart(
        "Agreement with the labels",
        Axis.linear("", 0, 1),
        results.stream().map(result -> result.method().title()).toList(),
        List.of(
            new BarChart.Bars("F1", f1, Ink.PRIMARY),
            new BarChart.Bars("MCC", mcc, Ink.SECONDARY)));
  }

  /** A method's latent layer, coloured by the labels and by where the method went wrong. */
  public static Scatter latent(MethodResult result, LayerMap map, BitSet positive) {
    IntPredicate called = result.best()::called;
    IntPredicate labelled = positive::get;
    return scatter(
        result.method().title() + ", " + map.layer(),
        map,
        List.of(
            dots("Healthy", map, called.or(labelled).negate(), Ink.OTHER, Dots.Style.SHADED),
            dots("False", map, called.and(labelled.negate()), Ink.B_CELLS, Dots.Style.PLAIN),
            dots("Missed", map, labelled.and(called.negate()), Ink.NEAR_MISS, Dots.Style.RARE),
            dots("Found", map, labelled.and(called), Ink.CLL, Dots.Style.RARE)));
  }

  /** A latent layer, coloured by class. */
  public static Scatter classes(Exploration found, LayerMap map) {
    var layers = new ArrayList<Dots>();
    for (int group = 0; group < found.profiles().size(); group++) {
      int own = group;
      IntPredicate member = event -> found.classes()[event] == own;
      layers.add(dots(className(group), map, member, Ink.series(group), Dots.Style.SHADED));
    }
    return scatter("Cell map, layer " + map.layer().replace("z", ""), map, layers);
  }

  /** Each class's median in each channel. */
  public static HeatMap profiles(Exploration found) {
    return new HeatMap(
        "Medians, in standard deviations from the file's mean",
        IntStream.range(0, found.profiles().size()).mapToObj(MethodPlots::className).toList(),
        found.channels(),
        found.profiles().stream().map(Exploration.Profile::medians).toArray(double[][]::new),
        PROFILE_LIMIT,
        "Lower",
        "Higher");
  }

  /** People count classes from 1. */
  public static String className(int group) {
    return "Class " + (group + 1);
  }

  private static LineChart loss(Series... series) {
    double[][] losses = Arrays.stream(series).map(Series::y).toArray(double[][]::new);
    return new LineChart(
        "Learning",
        steps(series),
        Axis.around("Error (nats per cell)", losses),
        List.of(series),
        List.of());
  }

  private static Series[] series(
      Map<Method, List<Checkpoint>> curves, ToDoubleFunction<Checkpoint> value) {
    List<Method> methods = List.of(Method.values());
    return methods.stream()
        .map(
            method -> {
              Ink role = Ink.series(methods.indexOf(method));
              return line(method.title(), curves.getOrDefault(method, List.of()), value, role);
            })
        .filter(series -> series.x().length > 0)
        .toArray(Series[]::new);
  }

  private static Series line(
      String name, List<Checkpoint> curve, ToDoubleFunction<Checkpoint> value, Ink role) {
    List<Checkpoint> known =
        curve.stream().filter(point -> Double.isFinite(value.applyAsDouble(point))).toList();
    double[] steps = known.stream().mapToDouble(Checkpoint::step).toArray();
    double[] values = known.stream().mapToDouble(value).toArray();
    return new Series(
        name, steps, values, role, true, known.size() == 1 ? Marker.DOT : Marker.NONE);
  }

  private static Axis steps(Series... series) {
    double last = 500;
    for (Series each : series) {
      last = Math.max(last, each.x().length == 0 ? 0 : each.x()[each.x().length - 1]);
    }
    return Axis.linear("Step", 0, 1.02 * last);
  }

  private static Dots dots(
      String name, LayerMap map, IntPredicate events, Ink role, Dots.Style style) {
    var points = new BitSet();
    IntStream.range(0, map.rows().length)
        .filter(i -> events.test(map.rows()[i]))
        .forEach(points::set);
    return new Dots(name, map.x(), map.y(), points, role, style);
  }

  private static Scatter scatter(String title, LayerMap map, List<Dots> layers) {
    return new Scatter(
        title,
        axis(Axis.difference(0), map.explainedX(), map.x()),
        axis(Axis.difference(1), map.explainedY(), map.y()),
        layers);
  }

  /** A few stray events would otherwise shrink the rest to a dot; they pile up at the edges. */
  private static Axis axis(String name, double explained, float[] places) {
    double[] ends = Columns.quantiles(places, 0.001, 0.999);
    double margin = 0.15 * (ends[1] - ends[0]);
    String label = name + " (" + Math.round(100 * explained) + "%)";
    return Axis.linear(label, ends[0] - margin, ends[1] + margin);
  }
}
