package org.residua.engine.screen;

import static org.residua.engine.panel.Markers.CD10;
import static org.residua.engine.panel.Markers.CD19;
import static org.residua.engine.panel.Markers.CD20;
import static org.residua.engine.panel.Markers.CD3;
import static org.residua.engine.panel.Markers.CD38;
import static org.residua.engine.panel.Markers.CD43;
import static org.residua.engine.panel.Markers.CD45;
import static org.residua.engine.panel.Markers.CD5;
import static org.residua.engine.panel.Markers.CD79B;
import static org.residua.engine.panel.Markers.CD81;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reference;
import org.residua.engine.assay.Textbook;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;

/**
 * Names a population by its centre, which is known far better than any one cell. CLL needs both the
 * scorer and the phenotype; "abnormal" needs only that nothing normal explains it.
 */
final class Judge {
  /** The standard deviation of a marker between clones, staining included. */
  private static final double CLONE_SPREAD = 0.55;

  /** The same between samples of one normal population, or of one patient's clone. */
  private static final double SAMPLE_SPREAD = 0.4;

  /** In squared spreads: one marker may be far from typical CLL, but not two. */
  private static final double TYPICAL = 22;

  /** A slice cut from a haze of dead cells can have a high centre, but its cells score unevenly. */
  private static final double LEAST_SCORE = 0.72;

  /** Below this level, differences are those of compensation and not of cells. */
  private static final double NEGATIVE = 0.7;

  /** Staining alone makes a marker at most this much dimmer, a factor of two. */
  private static final double MOST_WEAKENING = 0.7;

  private final Normals normals;
  private final Axes axes;
  private final Textbook textbook;
  private final List<double[]> typical = new ArrayList<>();
  private final List<double[]> normal = new ArrayList<>();
  private final List<double[]> patient;

  /** Takes the centres of this patient's clones at diagnosis, if they are known. */
  Judge(Reference reference, List<double[]> patient) {
    this.patient = patient;
    normals = reference.normals();
    axes = normals.axes();
    textbook = new Textbook(normals);
    typical.add(textbook.cll());
    if (!reference.clones().isEmpty()) {
      double[] mean = new double[axes.inputs()];
      Arrays.setAll(
          mean, axis -> reference.clones().stream().mapToDouble(c -> c[axis]).average().orElse(0));
      typical.add(mean);
    }
    normal.add(textbook.matureB());
    normal.addAll(reference.normalB());
  }

  Verdict verdict(Evidence found) {
    double[] profile = found.profile();
    if (!found.compact() || !lymphoid(profile) || bindsCd3(profile) || dead(found)) {
      return Verdict.OTHER;
    }
    double toNormal = nearest(normal, profile);
    if (nearest(patient, profile) < Math.min(0.7 * chance(), toNormal / 2)
        || (scoresAsCll(found) && typicalOfCll(profile))) {
      return Verdict.CLL;
    }
    if (overB(profile, CD3) > 1 && found.score() < CellScorer.SURE) {
      return Verdict.OTHER;
    }
    double mostIfNormal =
        (precursor(profile) || (axes.has(CD38) && transitional(profile))) ? 0.6 : 0.2;
    if (bLineage(profile)
        ? Math.max(found.score(), found.cellScore() - 0.15) > mostIfNormal
        : found.score() > 0.4) {
      return Verdict.ABNORMAL;
    }
    if (!bLineage(profile) || doublet(profile) || offScale(profile)) {
      return Verdict.OTHER;
    }
    if (precursor(profile)) {
      return Verdict.PRECURSOR;
    }
    if (found.restricted()) {
      return Verdict.ABNORMAL;
    }
    // Normal CD5+ B cells show neither CD43 nor two other marks of CLL.
    boolean cllLike =
        (shareOfT(profile, CD43) > 0.45 && shareOfT(profile, CD5) > 0.35)
            || (shareOfT(profile, CD5) > 0.45 && asInCll(profile, 0.5) >= 2);
    return (toNormal < chance() && !cllLike) || transitional(profile)
        ? Verdict.NORMAL_B
        : Verdict.ABNORMAL;
  }

  /** The smaller a population, the more easily it is cut from the edge of a normal one. */
  private static boolean scoresAsCll(Evidence found) {
    double least = found.cells() < 25 ? 0.85 : LEAST_SCORE;
    return found.score() > LEAST_SCORE && found.cellScore() > (found.share() > 0.002 ? 0.5 : least);
  }

  /** Enough plain mature B cells to show how their tube is stained. */
  boolean mature(Evidence found) {
    return found.cells() >= 300
        && shareOfT(found.profile(), CD5) < 0.3
        && !(shareOfT(found.profile(), CD43) > 0.35);
  }

  /** A population as it would be if its tube's mature B cells were no dimmer than the controls'. */
  Evidence restained(Evidence found, double[] ownB) {
    double[] profile = found.profile().clone();
    for (int axis = Axes.FIRST_MARKER; axis < axes.inputs(); axis++) {
      if (axes.markers(axis).stream().anyMatch(Normals.B_MARKERS::contains)) {
        profile[axis] += Math.clamp(normals.b()[axis] - ownB[axis], 0, MOST_WEAKENING);
      }
    }
    return found.withProfile(profile);
  }

  /** Whether a population has full CD20, yet far less CD19 than the same tube's own B cells. */
  boolean dimmerThanItsPeers(double[] profile, double[] ownB) {
    return axes.level(profile, CD19) < axes.level(ownB, CD19) - 0.7
        && axes.level(profile, CD20) > axes.level(ownB, CD20) - 0.5
        && overB(profile, CD20) > -1;
  }

  private boolean lymphoid(double[] profile) {
    boolean deadGranulocyte = granularity(profile) > 1.3 && shareOfT(profile, CD43) > 0.6;
    return profile[Axes.FORWARD] > AlignedEvents.scatterLevel(Axes.FORWARD, 0.6)
        && profile[Axes.SIDE] < AlignedEvents.scatterLevel(Axes.SIDE, 3.5)
        && !deadGranulocyte;
  }

  /** Side scatter beyond what goes with the forward scatter, in model units. */
  private static double granularity(double[] profile) {
    return profile[Axes.SIDE] - profile[Axes.FORWARD];
  }

  /** T cells, or dead cells, which shrink and take up every antibody. */
  private boolean bindsCd3(double[] profile) {
    boolean shrunken = profile[Axes.FORWARD] < AlignedEvents.scatterLevel(Axes.FORWARD, 0.85);
    return shareOfT(profile, CD3) > 0.6 || (shrunken && overB(profile, CD3) > 1);
  }

  /**
   * Shrunken, granular, and with the T-cell markers as well as the B-cell ones. Lymphoma cells can
   * scatter so too, so a high score or a clean CD3 raises the bar.
   */
  private boolean dead(Evidence found) {
    double[] profile = found.profile();
    boolean likely = found.cellScore() < 0.6 && !(overB(profile, CD3) < 0.3);
    return profile[Axes.FORWARD] < AlignedEvents.scatterLevel(Axes.FORWARD, likely ? 0.85 : 0.76)
        && granularity(profile) > (likely ? 0.45 : 0.8)
        && shareOfT(profile, CD5) > 0.35
        && shareOfT(profile, CD43) > 0.45;
  }

  private boolean bLineage(double[] profile) {
    return lineage(profile) > 0.58;
  }

  private double lineage(double[] profile) {
    return Candidates.lineage(normals, Columns.of(Arrays.copyOf(profile, axes.inputs())))[0];
  }

  /** A CD5+ B cell, with at least half of the telling markers as in CLL and none too far off. */
  private boolean typicalOfCll(double[] profile) {
    boolean defining =
        lineage(profile) > 0.45
            && shareOfT(profile, CD5) > 0.25
            && !(shareOfT(profile, CD43) < 0.2)
            && !(overB(profile, CD3) > 1.2);
    return defining
        && 2 * asInCll(profile, 0.35) >= Markers.DISTINGUISHING.stream().filter(axes::has).count()
        && typical.stream().anyMatch(clone -> departure(profile, clone) < TYPICAL);
  }

  /** How many of the telling markers have come more than this share of the way to CLL. */
  private long asInCll(double[] profile, double share) {
    return Markers.DISTINGUISHING.stream().filter(m -> wayToCll(profile, m) > share).count();
  }

  /** How far a marker has come from mature B cells (0) to textbook CLL (1). */
  private double wayToCll(double[] profile, String marker) {
    return overB(profile, marker) / overB(typical.getFirst(), marker);
  }

  /** In squared spreads, counting only departures toward normal B cells and a loss of CD19. */
  private double departure(double[] profile, double[] clone) {
    double sum = 0;
    for (int axis = Axes.FIRST_MARKER; axis < axes.inputs(); axis++) {
      double gap = Math.max(0, profile[axis]) - Math.max(0, clone[axis]);
      for (String marker : axes.markers(axis)) {
        boolean lost = Textbook.RAISED_IN_CLL.contains(marker) || CD19.equals(marker);
        boolean gained = Textbook.DIM_IN_CLL.contains(marker) || CD10.equals(marker);
        sum += (lost && gap < 0) || (gained && gap > 0) ? gap * gap : 0;
      }
    }
    return sum / (CLONE_SPREAD * CLONE_SPREAD);
  }

  /** A B cell stuck to a T cell or a monocyte: large, and with the markers of both. */
  private boolean doublet(double[] profile) {
    boolean large = profile[Axes.FORWARD] > AlignedEvents.scatterLevel(Axes.FORWARD, 1.3);
    boolean withT =
        !axes.has(CD3)
            && shareOfT(profile, CD5) > 0.75
            && nearest(List.of(textbook.stuckToTCell(textbook.matureB())), profile) < 2 * chance();
    boolean withMyeloid =
        profile[Axes.SIDE] > AlignedEvents.scatterLevel(Axes.SIDE, Lymphocytes.MYELOID_SIDE)
            && shareOfT(profile, CD43) > 0.75;
    return large && (withT || withMyeloid);
  }

  /** The brightest few cells of any population spill everywhere, and so seem to differ from it. */
  private boolean offScale(double[] profile) {
    return IntStream.range(Axes.FIRST_MARKER, axes.inputs())
        .anyMatch(
            axis -> {
              double brightest = Math.max(normals.t()[axis], normals.b()[axis]);
              return brightest > 2.5 && profile[axis] > brightest + 1.5;
            });
  }

  /** No CD5, less than full CD20, and the brightness that marks both ends of B-cell maturation. */
  private boolean precursor(double[] profile) {
    boolean immature =
        (axes.has(CD38) || axes.has(CD81))
            ? overB(profile, CD38) > 1 || overB(profile, CD81) > (axes.has(CD38) ? 0.3 : -0.2)
            : overB(profile, CD45) < -0.7 || overB(profile, CD19) < -0.5;
    boolean beyondAnyCll = overB(profile, CD81) > 0.7 || overB(profile, CD38) > 2.5;
    return immature
        && (shareOfT(profile, CD5) < 0.35 || beyondAnyCll)
        && !(overB(profile, CD20) > -0.5);
  }

  /**
   * Some CD5, but little CD43 and nothing dim; where the panel can tell, CD38 or CD81 is raised.
   */
  private boolean transitional(double[] profile) {
    boolean young =
        axes.has(CD38) ? overB(profile, CD38) > 1.1 : overB(profile, CD81) > 0.2 || !axes.has(CD81);
    boolean plainlyYoung = overB(profile, CD38) > 1.1 || overB(profile, CD81) > 0.8;
    return young
        && !(shareOfT(profile, CD5) > 0.85)
        && !(shareOfT(profile, CD43) > (plainlyYoung ? 0.7 : 0.45))
        && !(overB(profile, CD79B) < -1)
        && overB(profile, CD19) > -1
        && (axes.has(CD38) || axes.has(CD81) || axes.has(CD43));
  }

  /**
   * The least squared distance, in spreads. Therapy can hide CD20, so its loss costs nothing, and B
   * markers rise and fall together with a cell's size, so what they share costs little.
   */
  private double nearest(List<double[]> centres, double[] profile) {
    double least = Double.POSITIVE_INFINITY;
    for (double[] centre : centres) {
      double squares = 0;
      double shared = 0;
      double sharing = 1;
      for (int axis = 0; axis < axes.inputs(); axis++) {
        double floor = axis < Axes.FIRST_MARKER ? Double.NEGATIVE_INFINITY : NEGATIVE;
        double gap = Math.max(floor, profile[axis]) - Math.max(floor, centre[axis]);
        if (axes.markers(axis).contains(CD20) && profile[axis] < 1 && gap < 0) {
          continue;
        }
        squares += gap * gap;
        if (axes.markers(axis).stream().anyMatch(Normals.B_MARKERS::contains)) {
          shared += gap;
          sharing++;
        }
      }
      least = Math.min(least, squares - shared * shared / sharing);
    }
    return least / (SAMPLE_SPREAD * SAMPLE_SPREAD);
  }

  /** About the most that {@link #nearest} gives for two samples of one population. */
  private double chance() {
    return 6 + axes.inputs();
  }

  private double overB(double[] profile, String marker) {
    return axes.level(profile, marker) - normals.b(marker);
  }

  private double shareOfT(double[] profile, String marker) {
    return axes.level(profile, marker) / Math.max(normals.t(marker), 2);
  }
}
