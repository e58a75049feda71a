package org.residua.app.plot;

import java.util.Arrays;
import java.util.List;

/**
 * Counts every event into a grid of pixels and paints the grid, so that no rare cell is sampled
 * away and painting costs the same for any number of events.
 */
final class Rasteriser {
  private static final int LEVELS = 64;

  /** From this many pixels each way, a dot of one pixel is too faint, and gets four. */
  private static final int LARGE = 440;

  private final Axis x;
  private final Axis y;
  private final int width;
  private final int height;
  private final double scale;
  private final Raster raster;
  private final int[] pixels;
  private final int[] counts;

  private Rasteriser(Frame frame, double scale) {
    this.scale = scale;
    x = frame.x();
    y = frame.y();
    width = Math.max(1, (int) Math.round(frame.area().width() * scale));
    height = Math.max(1, (int) Math.round(frame.area().height() * scale));
    raster = new Raster(width, height);
    pixels = raster.pixels();
    counts = new int[pixels.length];
  }

  /** Paints the layers in order, so that the last lies on top. */
  static Raster paint(List<Dots> layers, Frame frame, double scale, Palette palette) {
    Rasteriser grid = new Rasteriser(frame, scale);
    Arrays.fill(grid.pixels, palette.paper());
    for (Dots dots : layers) {
      int events = dots.rows().cardinality();
      if (events > 0) {
        grid.count(dots);
        grid.paint(dots, events, palette);
      }
    }
    return grid.raster;
  }

  /** A copy of a finished plot, with one more layer in its frame. */
  static Raster over(Raster plot, Dots dots, Frame frame, double scale, Palette palette) {
    int left = (int) Math.round(frame.area().left() * scale);
    int top = (int) Math.round(frame.area().top() * scale);
    Rasteriser grid = new Rasteriser(frame, scale);
    grid.raster.paste(plot, -left, -top);
    grid.count(dots);
    grid.paint(dots, dots.rows().cardinality(), palette);
    Raster both = new Raster(plot.width(), plot.height());
    both.paste(plot, 0, 0);
    both.paste(grid.raster, left, top);
    return both;
  }

  private void count(Dots dots) {
    Arrays.fill(counts, 0);
    float[] xs = dots.x();
    float[] ys = dots.y();
    float left = (float) x.min();
    float top = (float) y.max();
    float across = (float) (width / (x.max() - x.min()));
    float down = (float) (height / (y.max() - y.min()));
    float slackX = x.piles() ? Float.POSITIVE_INFINITY : 0;
    float slackY = y.piles() ? Float.POSITIVE_INFINITY : 0;
    long[] words = dots.rows().toLongArray();
    for (int word = 0; word < words.length; word++) {
      for (long bits = words[word]; bits != 0; bits &= bits - 1) {
        int row = (word << 6) + Long.numberOfTrailingZeros(bits);
        float column = (xs[row] - left) * across;
        float line = (top - ys[row]) * down;
        // A missing value fails every comparison, and is left out.
        if (column >= -slackX
            && column <= width + slackX
            && line >= -slackY
            && line <= height + slackY) {
          counts[within((int) line, height) * width + within((int) column, width)]++;
        }
      }
    }
  }

  private static int within(int index, int size) {
    return Math.max(0, Math.min(size - 1, index));
  }

  private void paint(Dots dots, int events, Palette palette) {
    int colour = dots.role().colour(palette);
    // A few hundred single pixels would be lost on a plot of any style.
    double sparse = events < 600 ? 1.5 : events < 3_000 ? 1 : 0;
    switch (dots.style()) {
      case RARE -> {
        double radius = events < 300 ? 1.9 : events < 2_000 ? 1.4 : events < 10_000 ? 0.9 : 0.5;
        stamp(colour, large() ? radius + 0.7 / scale : radius);
      }
      case PLAIN -> stamp(colour, Math.max(large() ? 0.9 / scale : 0.5, sparse));
      case SHADED -> {
        if (sparse > 0) {
          stamp(Palette.blend(palette.paper(), colour, 200), sparse * 0.75);
        } else {
          shade(colour, false);
        }
      }
      case DENSITY -> {
        if (sparse > 0) {
          stamp(Palette.heat(0.2), sparse);
        }
        shade(colour, true);
      }
    }
  }

  /** Draws a disc with a soft edge on every pixel that holds an event. */
  private void stamp(int colour, double units) {
    double radius = Math.max(0.5, units * scale);
    int reach = (int) Math.ceil(radius - 0.5);
    int side = 2 * reach + 1;
    int[] cover = new int[side * side];
    for (int i = 0; i < cover.length; i++) {
      double distance = Math.hypot(i % side - reach, Math.floorDiv(i, side) - reach);
      cover[i] = (int) (256 * Math.clamp(radius + 0.5 - distance, 0, 1));
    }
    for (int at = 0; at < counts.length; at++) {
      if (counts[at] != 0) {
        int column = at % width;
        int line = at / width;
        for (int j = Math.max(-reach, -line); j <= Math.min(reach, height - 1 - line); j++) {
          for (int i = Math.max(-reach, -column); i <= Math.min(reach, width - 1 - column); i++) {
            int to = at + j * width + i;
            pixels[to] = Palette.blend(pixels[to], colour, cover[(j + reach) * side + i + reach]);
          }
        }
      }
    }
  }

  /** Colours each pixel that holds an event by the logarithm of the count around it. */
  private void shade(int colour, boolean heat) {
    int[] near = neighbourhoods();
    // Events piled on the edges would otherwise set the scale for all the rest.
    int most = 2;
    for (int line = 2; line < height - 2; line++) {
      for (int at = line * width + 2; at < (line + 1) * width - 2; at++) {
        most = Math.max(most, near[at]);
      }
    }
    int[] ramp = new int[LEVELS];
    Arrays.setAll(
        ramp, i -> heat ? Palette.heat(i / (LEVELS - 1.0)) : 84 + (256 - 84) * i / (LEVELS - 1));
    float perBit = (LEVELS - 1) / log2(most);
    if (large()) {
      widen();
    }
    for (int at = 0; at < counts.length; at++) {
      if (counts[at] != 0) {
        int level = ramp[Math.min(LEVELS - 1, (int) (log2(near[at]) * perBit))];
        pixels[at] = heat ? level : Palette.blend(pixels[at], colour, level);
      }
    }
  }

  private boolean large() {
    return Math.min(width, height) >= LARGE;
  }

  /** Marks the pixels to the right of and below each event as held too. */
  private void widen() {
    for (int line = height - 1; line > 0; line--) {
      for (int at = (line + 1) * width - 1; at > line * width; at--) {
        counts[at] |= counts[at - 1] | counts[at - width] | counts[at - width - 1];
      }
    }
  }

  /** The count in the three by three pixels around each. */
  private int[] neighbourhoods() {
    int[] near = new int[counts.length];
    int[] column = new int[width + 2];
    for (int line = 0; line < height; line++) {
      int at = line * width;
      for (int i = 0; i < width; i++) {
        column[i + 1] =
            counts[at + i]
                + (line > 0 ? counts[at + i - width] : 0)
                + (line < height - 1 ? counts[at + i + width] : 0);
      }
      for (int i = 0; i < width; i++) {
        near[at + i] = column[i] + column[i + 1] + column[i + 2];
      }
    }
    return near;
  }

  /** A float's bits are its logarithm, to within a tenth of a doubling. */
  private static float log2(int count) {
    return (Float.floatToRawIntBits((float) count) - 0x3F800000) / (float) (1 << 23);
  }
}
