package org.residua.app.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Path2D;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.Dots.Style;

class ScatterTest {
  private static final Axis UNIT = Axis.linear("x", 0, 1);
  private static final int CLL = Ink.CLL.colour(Palette.LIGHT);

  private static float[] uniform(int rows, Random random) {
    float[] column = new float[rows];
    for (int i = 0; i < rows; i++) {
      column[i] = random.nextFloat();
    }
    return column;
  }

  private static int pixel(Picture picture, double across, double down) {
    return picture.raster().image().getRGB((int) across, (int) down);
  }

  private static Scatter rare(float x, float y, Axis axis) {
    Dots dot = new Dots("", new float[] {x}, new float[] {y}, Ink.CLL, Style.RARE);
    return new Scatter("", axis, axis, List.of(dot));
  }

  private static long coloured(Plot plot) {
    Picture picture = new Picture(200, 200, 1, Palette.LIGHT);
    picture.draw(plot);
    return Arrays.stream(picture.raster().pixels()).filter(colour -> colour == CLL).count();
  }

  @Test
  void oneCellInHalfAMillionIsDrawnOnTopAndLarger() {
    Random random = new Random(1);
    float[] x = uniform(500_000, random);
    float[] y = uniform(500_000, random);
    BitSet one = new BitSet();
    one.set(123_456);
    var layers =
        List.of(
            new Dots("", x, y, Ink.OTHER, Style.SHADED),
            new Dots("", x, y, one, Ink.CLL, Style.RARE));
    Scatter plot = new Scatter("", UNIT, UNIT, layers);
    Picture picture = new Picture(300, 300, 1, Palette.LIGHT);
    Frame frame = picture.draw(plot);
    assertThat(pixel(picture, frame.across(x[123_456]), frame.down(y[123_456]))).isEqualTo(CLL);
    assertThat(coloured(plot)).isBetween(5L, 13L);
  }

  @Test
  void anEventOffTheScaleShowsOnTheEdgeUnlessZoomed() {
    assertThat(coloured(rare(7, 0.5f, UNIT))).isPositive();
    assertThat(coloured(rare(Float.NEGATIVE_INFINITY, 0.5f, UNIT))).isPositive();
    assertThat(coloured(rare(7, 0.5f, UNIT.zoomed(0, 1)))).isZero();
    assertThat(coloured(rare(Float.NaN, 0.5f, UNIT))).isZero();
  }

  @Test
  void anEventIsSelectedWhereItIsDrawn() {
    Outline edge = Outline.rectangle(0.9, 0, 1.1, 1);
    assertThat(rare(7, 0.5f, UNIT).select(edge).cardinality()).isOne();
    assertThat(rare(1.05f, 0.5f, UNIT.zoomed(0, 1)).select(edge).cardinality()).isZero();
  }

  @Property(tries = 40, seed = "1")
  void aTangledLassoSelectsWhatJava2dSays(
      @ForAll long seed, @ForAll @IntRange(min = 3, max = 200) int corners) {
    Random random = new Random(seed);
    Outline lasso =
        new Outline(random.doubles(corners).toArray(), random.doubles(corners).toArray());
    Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
    path.moveTo(lasso.x()[0], lasso.y()[0]);
    for (int i = 1; i < corners; i++) {
      path.lineTo(lasso.x()[i], lasso.y()[i]);
    }
    Dots dots = new Dots("", uniform(500, random), uniform(500, random), Ink.OTHER, Style.PLAIN);
    BitSet expected = new BitSet();
    for (int row = 0; row < 500; row++) {
      expected.set(row, path.contains(dots.x()[row], dots.y()[row]));
    }
    assertThat(lasso.select(dots, UNIT, UNIT)).isEqualTo(expected);
  }
}
