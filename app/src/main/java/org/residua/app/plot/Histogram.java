package org.residua.app.plot;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.app.plot.Surface.Pen;

/** Overlaid distributions, each scaled to its own peak so that 50 cells show beside 50,000. */
public record Histogram(
    String title, Axis x, List<Curve> curves, List<GateFigure> gates, String note) implements Plot {
  private static final int BINS = 192;
  private static final Axis HEIGHT = new Axis("", 0, 1.06, (_, _, _) -> List.of(), true);

  /** The values of one population; an empty name leaves it out of the legend. */
  public record Curve(String name, float[] values, BitSet rows, Ink role) {}

  public Histogram(String title, Axis x, List<Curve> curves) {
    this(title, x, curves, List.of(), "");
  }

  @Override
  public String description() {
    return "Histogram of " + x.label();
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Legend legend =
        new Legend(
            curves.stream().map(c -> new Legend.Key(c.name(), c.role(), Marker.SQUARE)).toList());
    PlotFrame axes = new PlotFrame(surface, box, palette, title, legend, x, HEIGHT);
    axes.grid(true, false);
    Frame frame = axes.frame();
    double[] across = new double[BINS + 2];
    Arrays.setAll(across, i -> frame.acrossWithin(x.place((i - 0.5) / BINS)));
    for (Curve curve : curves) {
      if (!curve.rows().isEmpty()) {
        double[] heights = heights(curve);
        double[] down = new double[BINS + 2];
        Arrays.setAll(down, i -> frame.down(i == 0 || i > BINS ? 0 : heights[i - 1]));
        int colour = curve.role().colour(palette);
        surface.fill(across, down, Palette.translucent(colour, 0.2));
        surface.stroke(across, down, new Pen(colour, 1.4));
      }
    }
    GateFigure.drawAll(gates, surface, frame, palette);
    return axes.finish(note);
  }

  /** The smoothed counts over their peak. Fewer cells get a wider kernel, as n to the -1/5. */
  double[] heights(Curve curve) {
    double[] counts = new double[BINS];
    BitSet rows = curve.rows();
    for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
      float value = curve.values()[row];
      if (!Float.isNaN(value)) {
        counts[Math.clamp((long) (x.share(value) * BINS), 0, BINS - 1)]++;
      }
    }
    double spread = 11 * Math.pow(rows.cardinality(), -0.2);
    double[] kernel = new double[(int) (3 * spread) + 1];
    Arrays.setAll(kernel, i -> Math.exp(-0.5 * i * i / (spread * spread)));
    double[] heights = new double[BINS];
    for (int i = 0; i < BINS; i++) {
      for (int j = Math.max(0, i - kernel.length + 1); j < Math.min(BINS, i + kernel.length); j++) {
        heights[i] += counts[j] * kernel[Math.abs(i - j)];
      }
    }
    double peak = Math.max(1, Arrays.stream(heights).max().orElseThrow());
    return Arrays.stream(heights).map(height -> height / peak).toArray();
  }
}
