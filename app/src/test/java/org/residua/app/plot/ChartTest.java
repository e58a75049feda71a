package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.LineChart.Series;
import org.residua.app.plot.Ruler.Tick;

class ChartTest {
  private static final LocalDate DAY = LocalDate.of(2026, 3, 10);

  private static List<String> labels(Axis axis) {
    return axis.ruler().ticks(axis.min(), axis.max(), 5).stream()
        .filter(tick -> tick.at() >= axis.min() && tick.at() <= axis.max())
        .map(Tick::label)
        .filter(label -> !label.isEmpty())
        .toList();
  }

  @Test
  void ticksAreRoundNumbers() {
    assertThat(labels(Axis.linear("", -0.31, 0.21)))
        .containsExactly("−0.3", "−0.2", "−0.1", "0", "0.1", "0.2");
    assertThat(labels(Axis.linear("", 0, 262_144)))
        .containsExactly("0", "50k", "100k", "150k", "200k", "250k");
    assertThat(labels(Axis.log("", "%", 0.0005, 20)))
        .containsExactly("0.001%", "0.01%", "0.1%", "1%", "10%");
    assertThat(labels(Axis.dates(DAY, DAY.plusMonths(12))))
        .containsExactly("Apr 2026", "Jul 2026", "Oct 2026", "Jan 2027");
  }

  @Test
  void aTrendKeepsSpecimensApartAndDrawsTheUndetectedAtTheirLod() {
    LineChart chart =
        Trend.of(
            "",
            List.of(
                new Trend.Point(DAY.plusDays(90), "Blood", "Venetoclax", 0.001, false, false),
                new Trend.Point(DAY.plusDays(90), "Marrow", "Venetoclax", 0.1, true, false),
                new Trend.Point(DAY, "Blood", "", 10, true, false)));
    assertThat(chart.series().stream().filter(Series::joined).map(Series::y))
        .containsExactly(new double[] {1, -3}, new double[] {-1});
    assertThat(
            chart.series().stream()
                .filter(series -> series.marker() == Marker.BELOW)
                .flatMapToDouble(series -> Arrays.stream(series.y())))
        .containsExactly(-3.0);
    assertThat(chart.rules()).extracting(LineChart.Rule::label).contains("Venetoclax");
  }

  @Test
  void aHistogramPeaksWhereItsCellsAre() {
    float[] values = {0.751f, 0.751f, 0.751f, 0.2f};
    var curve = new Histogram.Curve("", values, Dots.all(4), Ink.CLL);
    double[] heights = new Histogram("", Axis.linear("", 0, 1), List.of(curve)).heights(curve);
    assertThat(heights[(int) (0.751 * heights.length)]).isEqualTo(1);
    assertThat(heights[(int) (0.2 * heights.length)]).isBetween(0.33, 0.34);
  }

  @Test
  void aPlotWithoutDataOrRoomStillDrawsItsFrame() {
    Axis none = Axis.around("", new double[0]);
    for (Plot plot :
        List.of(
            new Scatter("", none, none, List.of()),
            new BarChart("", none, List.of(), List.of()),
            new LineChart("", Axis.around("", new double[] {3}), none, List.of(), List.of()))) {
      assertThat(new Picture(12, 12, 1.25, Palette.DARK).draw(plot).area().width()).isPositive();
    }
  }
}
