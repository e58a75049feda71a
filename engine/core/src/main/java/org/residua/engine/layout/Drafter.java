package org.residua.engine.layout;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.assay.Normals;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Shape;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.Sample;
import org.residua.engine.scale.Scales;
import org.residua.engine.tree.Gating;

/** Places a shipped template's gates by a tube's own T and B cells, and plots each of them. */
final class Drafter {
  private static final int MOST_PLOTS = 12;

  /** Just past the end of an axis, to hold the events that are piled there. */
  private static final double BEYOND = 0.004;

  Gating gating = Gating.NONE;
  private final Sample sample;
  private final Readout tube;
  private final Normals normals;
  private final Set<Tile> tiles = new LinkedHashSet<>();

  Drafter(Sample sample, Readout tube) {
    this.sample = sample;
    this.tube = tube;
    normals = Normals.own(sample);
  }

  boolean has(String channel) {
    return tube.channel(channel).isPresent();
  }

  void require(String... channels) {
    List<String> missing = Stream.of(channels).filter(channel -> !has(channel)).toList();
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException(
          "This template needs " + String.join(" and ", missing) + ", which the tube lacks.");
    }
  }

  Rectangle.Side any(String channel) {
    return Rectangle.Side.drawn(axis(channel), 0, 1);
  }

  Rectangle.Side lymphoid(String side) {
    return Rectangle.Side.drawn(
        axis(side), 0, axis(side).place(Lymphocytes.MYELOID_SIDE * sample.lymphocytes().side()));
  }

  /** Clear of the cells that lack a marker: T cells for a B marker, and otherwise B cells. */
  Rectangle.Side aboveNone(String marker) {
    double none = Math.clamp(Math.min(normals.t(marker), normals.b(marker)), 0, 0.5);
    return Rectangle.Side.drawn(axis(marker), place(marker, none + 1), 1);
  }

  /** Dimmer than normal B cells by so many model units, of which 0.7 are a factor of two. */
  Rectangle.Side belowB(String marker, double by) {
    return Rectangle.Side.drawn(axis(marker), 0, place(marker, normals.b(marker) - by));
  }

  Rectangle.Side belowT(String marker) {
    return Rectangle.Side.drawn(axis(marker), 0, place(marker, 0.55 * normals.t(marker)));
  }

  String box(String name, String parent, Rectangle.Side x, Rectangle.Side y) {
    plot(parent, x.dimension().signal().title(), y.dimension().signal().title());
    return add(name, parent, Rectangle.of(x, y));
  }

  /** Two triangles that meet on the diagonal. */
  void chains(String prefix, String parent) {
    Dimension kappa = axis(Markers.KAPPA);
    Dimension lambda = axis(Markers.LAMBDA);
    double[] low = {-BEYOND, 1 + BEYOND, 1 + BEYOND};
    double[] high = {-BEYOND, -BEYOND, 1 + BEYOND};
    plot(parent, Markers.KAPPA, Markers.LAMBDA);
    add(prefix + "Kappa+", parent, Polygon.of(kappa, lambda, low, high));
    add(prefix + "Lambda+", parent, Polygon.of(kappa, lambda, high, low));
  }

  String add(String name, String parent, Shape shape) {
    String id = gating.freeId();
    gating = gating.with(new Gate(id, name, parent, shape));
    return id;
  }

  /** A plot, if the tube has its channels. */
  void plot(String population, String... channels) {
    if (Stream.of(channels).allMatch(this::has)) {
      tiles.add(Tile.of(population, channels));
    }
  }

  Template template() {
    return Template.of(
        gating, new Layout(tiles.stream().limit(MOST_PLOTS).toList()), Statistic.USUAL);
  }

  private Dimension axis(String channel) {
    return Dimension.of(
            channel, Scales.of(tube.table(), tube.panel(), tube.channel(channel).orElseThrow()))
        .piled();
  }

  private double place(String marker, double level) {
    return axis(marker)
        .place(sample.scale().valueOf(Double.isNaN(level) ? Lymphocytes.STAINED : level));
  }
}
