package org.residua.engine.gate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Rectangle.Side;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Hyperlog;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;
import org.residua.fcs.EventTable;

class StrategyTest {
  private static final int EVENTS = 6_001;
  private static final List<DisplayScale> SCALES =
      List.of(
          new Linear(-500, 3_000),
          new Logicle(262_144, 1, 4.5, 0),
          new Arcsinh(150, -300, 100_000),
          new Hyperlog(100_000, 1, 4.5, 0.5),
          new Logarithmic(100_000, 5));
  private static final Dimension X = Dimension.of("CD19", SCALES.get(1));
  private static final Dimension Y = Dimension.of("APC-A", SCALES.get(2));

  private final Random random = new Random(17);
  private final float[] xs = column();
  private final float[] ys = column();
  private final Readout tube =
      Readout.of(
          EventTable.builder("tube").channel("PE-A", "cd19", xs).channel("APC-A", "", ys).build());

  private float[] column() {
    float[] values = new float[EVENTS];
    for (int i = 0; i < EVENTS; i++) {
      values[i] = (float) (200 * Math.sinh(2 + 2 * random.nextGaussian()));
    }
    return values;
  }

  private static BitSet where(IntPredicate test) {
    BitSet events = new BitSet();
    IntStream.range(0, EVENTS).filter(test).forEach(events::set);
    return events;
  }

  @Test
  void anyShapeOnAnyScaleHoldsWhatPlainGeometrySays() {
    for (int round = 0; round < 25; round++) {
      Dimension x =
          Dimension.of("CD19", SCALES.get(round % 5))
              .piled()
              .grained(round % 3 == 0 ? new Grain(64, round % 2 == 0) : Grain.NONE);
      Dimension y = Dimension.of("APC-A", SCALES.get(round / 5)).bounded(-1, 2);
      double[] px = IntStream.range(0, EVENTS).mapToDouble(i -> x.place(xs[i])).toArray();
      double[] py = IntStream.range(0, EVENTS).mapToDouble(i -> y.place(ys[i])).toArray();
      double[] cx = random.doubles(3 + 2L * round, -0.1, 1.1).toArray();
      double[] cy = random.doubles(cx.length, -0.1, 1.1).toArray();
      Path2D outline = new Path2D.Double(Path2D.WIND_EVEN_ODD);
      outline.moveTo(cx[0], cy[0]);
      IntStream.range(1, cx.length).forEach(i -> outline.lineTo(cx[i], cy[i]));
      assertThat(tube.select(Polygon.of(x, y, cx, cy), tube.all()))
          .isEqualTo(where(i -> outline.contains(px[i], py[i])));

      Region box = Rectangle.of(new Side(x, px[0], px[1]), new Side(y, cy[0] - 0.3, cy[0]));
      assertThat(tube.select(new Outside(box), tube.all()))
          .isEqualTo(
              where(i -> px[i] < px[0] || px[i] >= px[1] || py[i] < cy[0] - 0.3 || py[i] >= cy[0]));

      double angle = cx[2];
      Ellipsoid ellipse = Ellipsoid.of(x, y, new Ellipsoid.Ellipse(0.4, 0.5, 0.3, 0.1, angle));
      assertThat(ellipse.ellipse().angle()).isBetween(angle - 1e-9, angle + 1e-9);
      assertThat(tube.select(ellipse, tube.all()))
          .isEqualTo(
              where(
                  i -> {
                    double turn = Math.atan2(py[i] - 0.5, px[i] - 0.4) - angle;
                    double reach = 1 / Math.hypot(Math.cos(turn) / 0.3, Math.sin(turn) / 0.1);
                    return Math.hypot(px[i] - 0.4, py[i] - 0.5) <= reach;
                  }));
    }
  }

  @Test
  void aGateDrawnToTheEndOfAnAxisTakesThePileOnIt() {
    Dimension x = Dimension.of("CD19", SCALES.getFirst()).piled();
    BitSet bright = where(i -> xs[i] >= 1_250);
    assertThat(tube.select(Rectangle.of(Side.drawn(x, 1, 0.5)), tube.all())).isEqualTo(bright);
    Polygon lasso =
        Polygon.of(x, Y.piled(), new double[] {0.5, 1, 1, 0.5}, new double[] {0, 0, 1, 1});
    assertThat(tube.select(lasso, tube.all())).isEqualTo(bright);
  }

  private static Strategy strategy() {
    List<Gate> gates = new ArrayList<>();
    gates.add(new Gate("both", "Either", "B", Combination.or("q0", "q3")));
    gates.add(new Gate("top", "Top", "B", Rectangle.of(new Side(X, 0.2, 0.7))));
    for (Quadrant part : Quadrant.four("cross", X, Y, 0.4, 0.4)) {
      gates.add(new Gate("q" + (gates.size() - 2), part.title(), "top", part));
    }
    gates.add(new Gate("rest", "Rest", Gate.ALL_EVENTS, Combination.not("top", "clone")));
    return new Strategy(gates);
  }

  @Test
  void gatesFollowAMovedGateAndThePopulationsGiven() {
    Strategy gates = strategy();
    for (int round = 2; round < 6; round++) {
      int every = round;
      double left = 0.1 * round;
      double at = 0.9 - left;
      gates =
          gates
              .with(new Gate("top", "Top", "B", Rectangle.of(new Side(X, left, 0.7))))
              .with(new Gate("q1", "", "top", new Quadrant("cross", X, Y, at, 0.4, true, true)));
      Gated gated =
          gates.apply(tube, Map.of("B", where(i -> i % every != 0), "clone", where(i -> i < 99)));
      IntPredicate top = i -> i % every != 0 && X.place(xs[i]) >= left && X.place(xs[i]) < 0.7;
      assertThat(gated.events("both"))
          .contains(where(top.and(i -> (X.place(xs[i]) >= at) != (Y.place(ys[i]) >= 0.4))));
      assertThat(gated.events("rest")).contains(where(top.negate().and(i -> i >= 99)));
    }
    assertThat(gates.without("q0").gates())
        .extracting(Gate::id)
        .containsExactly("top", "q1", "q2", "q3", "rest");
  }

  @Test
  void aGateThatCannotBeAppliedIsNeverEmpty() {
    Side absent = new Side(Dimension.of("CD22", Dimension.UNSCALED), 0, 1);
    Gated gated =
        strategy()
            .with(new Gate("top", "Top", Gate.ALL_EVENTS, Rectangle.of(absent)))
            .apply(tube, Map.of("B", tube.all()));
    assertThat(gated.events("both")).isEmpty();
    assertThat(gated.problems()).hasSize(7).containsEntry("rest", "the tube has no channel CD22");
    assertThat(strategy().apply(tube).problems()).containsValue("the tube has no population B");
  }

  @Test
  void circlesAndEndlessChainsAreRefused() {
    assertThatThrownBy(() -> strategy().with(strategy().gate("top").orElseThrow().under("both")))
        .hasMessageContaining("in a circle");
    List<Gate> chain =
        IntStream.range(0, 4_000)
            .mapToObj(i -> new Gate("g" + i, "", "g" + (i + 1), Combination.and("")))
            .toList();
    assertThatThrownBy(() -> new Strategy(chain)).hasMessageContaining("100 deep");
    assertThatThrownBy(() -> new Strategy(chain.reversed())).hasMessageContaining("100 deep");
  }

  @Test
  void everyShapeComesBackFromJson() throws IOException {
    Unmixing matrix =
        Unmixing.Spectra.of("m", List.of("a"), List.of("PE-A", "APC-A"), new double[][] {{1, 0.1}});
    Strategy gates = strategy();
    for (DisplayScale scale : SCALES) {
      Dimension x = Dimension.of("a", matrix, scale);
      Dimension y =
          new Dimension(
              new Signal.Ratio("a", "b", 1, 2, 3, 0, 9),
              Unmixing.NONE,
              scale,
              0,
              1,
              new Grain(256, false));
      Region polygon = Polygon.of(x, y, new double[] {0, 1, 0.1}, new double[] {0, 0, 1});
      Region ellipse = Ellipsoid.of(x, y, new Ellipsoid.Ellipse(0, 0, 1, 2, 3));
      gates =
          gates
              .with(new Gate("p" + scale, "", "", new Outside(polygon)))
              .with(new Gate("e" + scale, "", "", ellipse));
    }
    ObjectMapper json = new ObjectMapper();
    assertThat(json.readValue(json.writeValueAsString(gates), Strategy.class)).isEqualTo(gates);
  }
}
