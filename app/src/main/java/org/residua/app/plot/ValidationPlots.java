package org.residua.app.plot;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.residua.app.plot.LineChart.Rule;
import org.residua.app.plot.LineChart.Series;
import org.residua.engine.metric.Agreement;
import org.residua.engine.result.Limits;
import org.residua.engine.validate.KnownSample;
import org.residua.engine.validate.Validation;

/** The charts of a validation, on log scales. */
public final class ValidationPlots {
  private ValidationPlots() {}

  /** The charts that the samples are enough for. */
  public static List<LineChart> all(Validation validation) {
    return validation.pairs().isEmpty()
        ? List.of()
        : Stream.concat(
                Stream.of(linearity(validation)),
                validation.agreement().stream().map(fit -> blandAltman(validation, fit)))
            .toList();
  }

  /** Measured against expected. A positive that was not detected is drawn at its own LOD. */
  public static LineChart linearity(Validation validation) {
    List<KnownSample> pairs = validation.pairs();
    List<KnownSample> unseen =
        validation.samples().stream()
            .filter(sample -> sample.counts() && sample.expectedPercent() > 0 && !sample.paired())
            .toList();
    double[] expected = logs(pairs, KnownSample::expectedPercent);
    double[] measured = logs(pairs, sample -> sample.result().percent());
    double[] hoped = logs(unseen, KnownSample::expectedPercent);
    double[] limits = logs(unseen, sample -> sample.result().lodPercent());
    Axis axis = percents("Expected", expected, measured, hoped, limits);
    double[] ends = {axis.min(), axis.max()};
    List<Series> series =
        List.of(
            new Series("Equal", ends, ends, Ink.OTHER),
            new Series("Detected", expected, measured, Ink.PRIMARY, false, Marker.DOT),
            new Series("Others, at their LOD", hoped, limits, Ink.SECONDARY, false, Marker.BELOW));
    return new LineChart(
        "Linearity",
        axis,
        axis.labelled("Measured"),
        series.stream().filter(each -> each.x().length > 0).toList(),
        List.of());
  }

  public static LineChart blandAltman(Validation validation, Agreement agreement) {
    List<KnownSample> pairs = validation.pairs();
    double[] means =
        logs(pairs, each -> Math.sqrt(each.result().percent() * each.expectedPercent()));
    double[] gaps = logs(pairs, each -> each.result().percent() / each.expectedPercent());
    double[] room = {-0.02, 0.02, 1.3 * agreement.lowerLimit(), 1.3 * agreement.upperLimit()};
    return new LineChart(
        "Bland-Altman",
        percents("Geometric mean of the two", means),
        Axis.around("log10 (measured / expected)", gaps, room),
        List.of(new Series("", means, gaps, Ink.PRIMARY, false, Marker.DOT)),
        List.of(
            new Rule("Upper limit", agreement.upperLimit(), false),
            new Rule("Bias", agreement.bias(), false),
            new Rule("Lower limit", agreement.lowerLimit(), false)));
  }

  /** Whole decades, which always hold the decision threshold. */
  private static Axis percents(String label, double[]... logs) {
    Axis range = Axis.around(label, logs);
    double low = Math.min(Math.floor(range.min()), Math.log10(Limits.THRESHOLD_PERCENT));
    double high = Math.clamp(Math.ceil(range.max()), low + 1, 2.1);
    return Axis.log(label, "%", Math.pow(10, low), Math.pow(10, high));
  }

  private static double[] logs(List<KnownSample> samples, ToDoubleFunction<KnownSample> value) {
    return samples.stream().mapToDouble(value).map(Math::log10).toArray();
  }
}
