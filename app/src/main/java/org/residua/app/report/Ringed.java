package org.residua.app.report;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.app.plot.Box;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Hull;
import org.residua.app.plot.Ink;
import org.residua.app.plot.Outline;
import org.residua.app.plot.Palette;
import org.residua.app.plot.Plot;
import org.residua.app.plot.Scatter;
import org.residua.app.plot.Surface;

/**
 * A plot with a dashed ring round the bulk of each clone, which points it out without colour.
 *
 * @param labels for the colours that get a ring
 */
record Ringed(Scatter plot, Map<Ink, String> labels) implements Plot {
  private static final double TAIL = 0.01;
  private static final int SAMPLED = 2000;

  @Override
  public String description() {
    return plot.description();
  }

  @Override
  public Frame draw(Surface surface, Box box, Palette palette) {
    Frame frame = plot.draw(surface, box, palette);
    for (Dots dots : plot.layers()) {
      String label = labels.get(dots.role());
      if (label != null && !dots.rows().isEmpty()) {
        Hull.around(dots.x(), dots.y(), bulk(dots))
            .ifPresent(
                ring ->
                    draw(
                        ring,
                        label,
                        dots.role() == Ink.CLL || !labels.containsKey(Ink.CLL),
                        surface,
                        frame,
                        palette));
      }
    }
    return frame;
  }

  /** The label goes on the side that is asked for, if there is room, so that two do not meet. */
  private static void draw(
      Outline ring, String label, boolean above, Surface surface, Frame frame, Palette palette) {
    Box area = frame.area();
    int corners = ring.x().length;
    double[] x =
        IntStream.rangeClosed(0, corners)
            .mapToDouble(
                i -> Math.clamp(frame.across(ring.x()[i % corners]), area.left(), area.right()))
            .toArray();
    double[] y =
        IntStream.rangeClosed(0, corners)
            .mapToDouble(
                i -> Math.clamp(frame.down(ring.y()[i % corners]), area.top(), area.bottom()))
            .toArray();
    surface.stroke(x, y, new Surface.Pen(palette.ink(), 1, 2.5));
    var type = new Surface.Lettering(9, true, palette.ink());
    String words = surface.fit(label, type, area.width() - 6);
    double width = surface.width(words, type);
    double top = Arrays.stream(y).min().orElseThrow() - 4;
    double bottom = Arrays.stream(y).max().orElseThrow() + 11;
    boolean over = (above || bottom > area.bottom() - 3) && top > area.top() + 21;
    double baseline = Math.min(over ? top : bottom, area.bottom() - 3);
    double left =
        Math.max(
            area.left() + 2,
            Math.min(
                Arrays.stream(x).average().orElseThrow() - width / 2, area.right() - width - 2));
    surface.rectangle(new Box(left - 1, baseline - 8.5, width + 2, 10.5), palette.paper());
    surface.label(words, left, baseline, type, 0);
  }

  private static BitSet bulk(Dots dots) {
    int[] all = dots.rows().stream().toArray();
    int step = 1 + all.length / SAMPLED;
    int[] rows =
        IntStream.range(0, all.length).filter(i -> i % step == 0).map(i -> all[i]).toArray();
    BitSet kept = new BitSet();
    Arrays.stream(rows)
        .filter(central(dots.x(), rows).and(central(dots.y(), rows)))
        .forEach(kept::set);
    return kept;
  }

  private static IntPredicate central(float[] places, int[] rows) {
    double[] sorted = Arrays.stream(rows).mapToDouble(row -> places[row]).sorted().toArray();
    int tail = (int) Math.round(TAIL * rows.length);
    return row -> places[row] >= sorted[tail] && places[row] <= sorted[rows.length - 1 - tail];
  }
}
