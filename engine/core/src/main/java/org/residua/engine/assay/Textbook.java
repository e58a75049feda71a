package org.residua.engine.assay;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.residua.engine.panel.Markers;

/**
 * Where the known B-cell populations lie, relative to an assay's own T and mature B cells. Each
 * method gives a level for every input; a marker that it does not name stays as on mature B cells.
 */
public record Textbook(Normals normals) {
  /** On a population that lacks a marker, it lies about here. */
  public static final double ABSENT = 0.2;

  /** CLL has less of these than normal B cells, so still less is no less typical. */
  public static final List<String> DIM_IN_CLL =
      List.of(Markers.CD20, Markers.CD79B, Markers.CD22, Markers.CD81);

  /** CLL has more of these than normal B cells. */
  public static final List<String> RAISED_IN_CLL =
      List.of(Markers.CD5, Markers.CD43, Markers.CD200, Markers.ROR1, Markers.CD23);

  public double[] matureB() {
    return Arrays.copyOf(normals.b(), normals.axes().inputs());
  }

  public double[] tCell() {
    return Arrays.copyOf(normals.t(), normals.axes().inputs());
  }

  public double[] cll() {
    return with(
        matureB(),
        Map.ofEntries(
            Map.entry(Markers.CD19, b(Markers.CD19) - 0.2),
            Map.entry(Markers.CD5, t(Markers.CD5) - 1),
            Map.entry(Markers.CD43, t(Markers.CD43) - 0.8),
            Map.entry(Markers.CD20, b(Markers.CD20) - 1.9),
            Map.entry(Markers.CD79B, b(Markers.CD79B) - 1.8),
            Map.entry(Markers.CD22, b(Markers.CD22) - 1.3),
            Map.entry(Markers.CD81, b(Markers.CD81) - 1.2),
            Map.entry(Markers.CD45, b(Markers.CD45) - 0.2),
            Map.entry(Markers.CD200, b(Markers.CD200) + 1.2),
            Map.entry(Markers.ROR1, b(Markers.ROR1) + 1.8),
            Map.entry(Markers.CD23, Math.max(2, b(Markers.CD23) + 0.5))));
  }

  /** The ways in which real clones depart from a typical one. */
  public List<double[]> variantsOf(double[] clone) {
    double[] large = clone.clone();
    large[Axes.FORWARD] += AlignedEvents.scatterLevel(Axes.FORWARD, 1.5);
    large[Axes.SIDE] += AlignedEvents.scatterLevel(Axes.SIDE, 2);
    Axes axes = normals.axes();
    return List.of(
        with(clone, Map.of(Markers.CD20, b(Markers.CD20))),
        with(clone, Map.of(Markers.CD5, 0.35 * axes.level(clone, Markers.CD5))),
        with(clone, Map.of(Markers.CD43, 0.3 * axes.level(clone, Markers.CD43))),
        with(clone, Map.of(Markers.CD19, ABSENT)),
        with(clone, Map.of(Markers.CD45, axes.level(clone, Markers.CD45) - 1.7)),
        large);
  }

  /** Normal populations that six healthy blood donors may well not show. */
  public List<double[]> normalVariants() {
    double[] transitional =
        with(
            matureB(),
            Map.of(
                Markers.CD5, t(Markers.CD5) - 1.3,
                Markers.CD81, b(Markers.CD81) + 0.7,
                Markers.CD79B, b(Markers.CD79B) + 0.4));
    double[] haematogone =
        with(
            matureB(),
            Map.of(
                Markers.CD19,
                b(Markers.CD19) - 0.4,
                Markers.CD5,
                ABSENT,
                Markers.CD20,
                0.2 * b(Markers.CD20),
                Markers.CD79B,
                0.2 * b(Markers.CD79B),
                Markers.CD22,
                b(Markers.CD22) - 1.4,
                Markers.CD81,
                b(Markers.CD81) + 1.3,
                Markers.CD43,
                t(Markers.CD43) - 1,
                Markers.CD45,
                b(Markers.CD45) - 1.3,
                Markers.CD10,
                3.0));
    double[] plasmablast =
        with(
            haematogone,
            Map.of(
                Markers.CD19,
                b(Markers.CD19) - 0.9,
                Markers.CD81,
                b(Markers.CD81) + 0.7,
                Markers.CD43,
                t(Markers.CD43) + 0.3,
                Markers.CD45,
                b(Markers.CD45) - 0.5,
                Markers.CD10,
                ABSENT));
    plasmablast[Axes.FORWARD] += AlignedEvents.scatterLevel(Axes.FORWARD, 1.3);
    plasmablast[Axes.SIDE] += AlignedEvents.scatterLevel(Axes.SIDE, 1.8);
    return List.of(
        transitional,
        withoutCd20(transitional),
        withoutCd20(matureB()),
        haematogone,
        plasmablast,
        stuckToTCell(matureB()),
        deadTCell());
  }

  /** As after anti-CD20 therapy, which hides the antigen. */
  public double[] withoutCd20(double[] profile) {
    return with(profile, Map.of(Markers.CD20, ABSENT));
  }

  /** A cell and a T cell as one event, which has the markers of both. */
  public double[] stuckToTCell(double[] profile) {
    double[] both = new double[normals.axes().inputs()];
    Arrays.setAll(both, axis -> Math.max(profile[axis], normals.t()[axis]));
    both[Axes.FORWARD] = AlignedEvents.scatterLevel(Axes.FORWARD, 1.7);
    both[Axes.SIDE] = AlignedEvents.scatterLevel(Axes.SIDE, 2);
    return both;
  }

  /** A dead cell shrinks, turns granular and takes up every antibody, which looks much like CLL. */
  private double[] deadTCell() {
    double[] dead = tCell();
    for (int axis = Axes.FIRST_MARKER; axis < dead.length; axis++) {
      dead[axis] = Math.max(dead[axis] - 0.3, 0.55 * b(Markers.CD19));
    }
    dead[Axes.FORWARD] = AlignedEvents.scatterLevel(Axes.FORWARD, 0.6);
    dead[Axes.SIDE] = AlignedEvents.scatterLevel(Axes.SIDE, 1.4);
    return dead;
  }

  private double[] with(double[] profile, Map<String, Double> levels) {
    double[] changed = profile.clone();
    for (int axis = Axes.FIRST_MARKER; axis < changed.length; axis++) {
      // A shared detector shows the brightest of its markers.
      changed[axis] =
          normals.axes().markers(axis).stream()
              .filter(levels::containsKey)
              .mapToDouble(marker -> Math.max(ABSENT, levels.getOrDefault(marker, ABSENT)))
              .max()
              .orElse(profile[axis]);
    }
    return changed;
  }

  private double b(String marker) {
    return normals.b(marker);
  }

  private double t(String marker) {
    return normals.t(marker);
  }
}
