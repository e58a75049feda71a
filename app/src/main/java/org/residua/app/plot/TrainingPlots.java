package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.residua.app.plot.LineChart.Series;
import org.residua.engine.metric.Confusion;
import org.residua.engine.train.TrainingPoint;

/** The curves of a model's training, and of its calls against a reference. */
public final class TrainingPlots {
  private static final double SMALLEST_LOSS = 1e-5;

  private TrainingPlots() {}

  /** How badly the network tells CLL from other cells, on those it learns from and on others. */
  public static LineChart errors(List<TrainingPoint> points) {
    double[] training = values(points, point -> log(point.losses().anchor()));
    double[] heldOut = values(points, point -> log(point.heldOutLoss().orElse(Double.NaN)));
    Axis range = Axis.around("", training, heldOut, new double[] {-2, 0});
    return new LineChart(
        "Learning",
        steps(points),
        Axis.log("Error", "", Math.pow(10, range.min()), Math.pow(10, range.max())),
        List.of(
            new Series(
                "Cells it learns from", values(points, TrainingPoint::step), training, Ink.PRIMARY),
            new Series(
                "Cells it has not seen",
                values(points, TrainingPoint::step),
                heldOut,
                Ink.SECONDARY,
                true,
                Marker.DOT)),
        List.of());
  }

  /** What calling every cell above a score would give, before any clone is fitted. */
  public static LineChart thresholds(float[] scores, BitSet positives) {
    // Scores crowd against 0 and 1, so the axis is in decades of odds.
    double[] odds = IntStream.rangeClosed(-32, 32).mapToDouble(step -> step / 8.0).toArray();
    List<Confusion> tables =
        Arrays.stream(odds)
            .parallel()
            .map(at -> 1 / (1 + Math.pow(10, -at)))
            .mapToObj(
                threshold ->
                    Confusion.of(scores.length, positives::get, row -> scores[row] >= threshold))
            .toList();
    List<String> labels =
        List.of("0.0001", "0.001", "0.01", "0.1", "0.5", "0.9", "0.99", "0.999", "0.9999");
    List<Ruler.Tick> ticks =
        labels.stream()
            .map(
                label -> new Ruler.Tick(Math.log10(1 / (1 - Double.parseDouble(label)) - 1), label))
            .toList();
    return new LineChart(
        "By each cell's score alone, before cells are grouped",
        new Axis("Threshold on the score", -4.05, 4.05, (_, _, _) -> ticks, true),
        Axis.linear("", -0.03, 1.03),
        List.of(
            new Series("TPR", odds, values(tables, Confusion::tpr), Ink.PRIMARY),
            new Series("TNR", odds, values(tables, Confusion::tnr), Ink.TERTIARY),
            new Series("MCC", odds, values(tables, Confusion::mcc), Ink.SECONDARY)),
        List.of());
  }

  private static Axis steps(List<TrainingPoint> points) {
    return Axis.linear(
        "Step", 0, Math.max(500, points.isEmpty() ? 0 : points.getLast().step() * 1.02));
  }

  private static double log(double loss) {
    return Math.log10(Math.max(SMALLEST_LOSS, loss));
  }

  private static <T> double[] values(List<T> points, ToDoubleFunction<T> value) {
    return points.stream().mapToDouble(value).toArray();
  }
}
