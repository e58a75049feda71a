package org.residua.app.plot;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.assay.VirtualResult;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.check.TubeRate;

/** Detection against level, from an assay's virtual tubes. */
public final class CheckPlots {
  private CheckPlots() {}

  /** For typical and for atypical CLL, where there are tubes. */
  public static List<LineChart> detection(AssayCheck check, AssayCheck.Source specimen) {
    String of =
        specimen == AssayCheck.Source.ALL ? "" : " in " + specimen.title().toLowerCase(Locale.ROOT);
    return Stream.of(VirtualResult.Planted.TYPICAL_CLL, VirtualResult.Planted.ATYPICAL_CLL)
        .map(clone -> check.byLevel(specimen, clone))
        .filter(levels -> !levels.isEmpty())
        .map(
            levels ->
                chart(
                    (levels.getFirst().kind() == VirtualResult.Planted.TYPICAL_CLL
                            ? "Typical CLL"
                            : "Atypical CLL")
                        + of,
                    levels))
        .toList();
  }

  private static LineChart chart(String title, List<AssayCheck.CloneTubes> levels) {
    double[] x = levels.stream().mapToDouble(level -> Math.log10(level.cells())).toArray();
    List<LineChart.Series> series = new ArrayList<>();
    for (int i = 0; i < x.length; i++) {
      TubeRate rate = levels.get(i).detected();
      series.add(
          new LineChart.Series(
              i == 0 ? "95% interval" : "",
              new double[] {x[i], x[i]},
              new double[] {100 * rate.low(), 100 * rate.high()},
              Ink.SKY));
    }
    series.add(
        new LineChart.Series(
            "Detected or to review",
            x,
            percents(levels, level -> 1 - level.missed().value()),
            Ink.AMBER,
            true,
            Marker.OPEN_SQUARE));
    series.add(
        new LineChart.Series(
            "Detected",
            x,
            percents(levels, level -> level.detected().value()),
            Ink.PRIMARY,
            true,
            Marker.DOT));
    List<Ruler.Tick> ticks =
        IntStream.range(0, x.length)
            .mapToObj(i -> new Ruler.Tick(x[i], String.valueOf(levels.get(i).cells())))
            .toList();
    return new LineChart(
        title,
        new Axis("CLL cells added", x[0] - 0.15, x[x.length - 1] + 0.15, (_, _, _) -> ticks, true),
        Axis.linear("% of tubes", 0, 105),
        series,
        List.of());
  }

  private static double[] percents(
      List<AssayCheck.CloneTubes> levels, ToDoubleFunction<AssayCheck.CloneTubes> share) {
    return levels.stream().mapToDouble(share).map(each -> 100 * each).toArray();
  }
}
