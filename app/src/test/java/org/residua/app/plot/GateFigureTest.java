package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.layout.AxisScale;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Logicle;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;

class GateFigureTest {
  private static final DisplayScale USUAL = new Logicle(262_144, 1, 4.5, 0);
  private static final Dimension X = Dimension.of("CD19", USUAL).piled();
  private static final Dimension Y = Dimension.of("CD5", USUAL).piled();

  @Test
  void anOutlineEnclosesTheGatesOwnEventsOnAnyScaleAndEitherWayRound() {
    Readout tube = Readout.of(Tube.of(Cocktail.ERIC_CD45).withEvents(8_000).simulate(1).table());
    List<Region> shapes =
        List.of(
            Polygon.of(X, Y, new double[] {0.2, 0.8, 0.5}, new double[] {0.2, 0.25, 0.9}),
            Ellipsoid.of(X, Y, new Ellipsoid.Ellipse(0.35, 0.5, 0.3, 0.15, 1)),
            Rectangle.of(Rectangle.Side.drawn(X, 0.25, 1), Rectangle.Side.drawn(Y, 0, 0.6)),
            Rectangle.of(
                new Rectangle.Side(
                    Dimension.of("CD19", Arcsinh.unstretched(150)), 1, Double.POSITIVE_INFINITY),
                new Rectangle.Side(
                    Dimension.of("CD5", Dimension.UNSCALED), Double.NEGATIVE_INFINITY, 5_000)),
            Quadrant.four("q", X, Y, 0.3, 0.3).getFirst());
    for (Region shape : shapes) {
      for (AxisScale kind : List.of(AxisScale.LINEAR, AxisScale.ARCSINH, AxisScale.LOGICLE)) {
        DisplayScale other = kind.between(-3_000, 262_144);
        Outline edge = new GateFigure(gate(shape), "", List.of(other, USUAL), true).outline();
        Dots dots =
            new Dots(
                "",
                other.positions(tube.values(Y)),
                tube.positions(X),
                Ink.OTHER,
                Dots.Style.PLAIN);
        BitSet differing = edge.select(dots, Axis.linear("", 0, 1), Axis.linear("", 0, 1));
        BitSet held = tube.select(shape, tube.all());
        differing.xor(held);
        assertThat(differing.cardinality())
            .as("%s on %s", shape, kind)
            .isLessThan(held.cardinality() / 50);
      }
    }
  }

  @Test
  void aNameNeverLiesInTheGateBesideIt() {
    Picture picture = new Picture(200, 200, 1, Palette.LIGHT);
    int[] pixels = picture.raster().pixels();
    Frame frame = new Frame(new Box(0, 0, 200, 200), Axis.linear("", 0, 1), Axis.linear("", 0, 1));
    double[] one = {0, 1, 1};
    double[] other = {0, 0, 1};
    GateFigure.drawAll(
        List.of(
            new GateFigure(
                gate(Polygon.of(X, Y, one, other)), "Kappa+", List.of(USUAL, USUAL), false),
            new GateFigure(gate(Polygon.of(X, Y, other, one)), "", List.of(USUAL, USUAL), false)),
        picture,
        frame,
        Palette.LIGHT);

    IntPredicate inked =
        row ->
            IntStream.range(70, 130)
                .anyMatch(column -> pixels[200 * row + column] != Palette.LIGHT.paper());
    assertThat(IntStream.range(3, 20).anyMatch(inked)).isFalse();
    assertThat(IntStream.range(180, 197).anyMatch(inked)).isTrue();
  }

  private static Gate gate(Shape shape) {
    return new Gate("g", "G", "", shape);
  }
}
