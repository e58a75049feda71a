package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.assay.Reference;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.mixture.Component;
import org.residua.engine.mixture.Growth;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.panel.Markers;
import org.residua.engine.work.Progress;

/**
 * A sample's small cells as a mixture. The controls' components are the background, and whatever
 * they do not expect gets one of its own.
 *
 * <p>The mixture has CD38 as a last axis if the sample has it. It lowers no score, but it parts a
 * CD38-negative clone from the haematogones and transitional cells that otherwise hide it.
 */
record PopulationFit(AlignedEvents events, Candidates candidates, Mixture mixture) {
  /** The width of one population in CD38, in model units. */
  private static final double CD38_SPREAD = 0.6;

  /** From here on a point's {@link Candidates#lineage} makes it a B cell. */
  private static final double MARKED = 0.55;

  static PopulationFit of(
      AlignedEvents events, Candidates candidates, Reference reference, Progress progress) {
    Mixture large = outline(candidates, reference, progress.part(0, 0.2));
    Mixture fine = large.on(candidates.detail(large));
    Mixture start =
        cd38(events, fine.cloud().rows()).map(at -> fine.withAxis(at, CD38_SPREAD)).orElse(fine);
    return new PopulationFit(
        events, candidates, detail(start, candidates, reference.normals(), progress.part(0.2, 1)));
  }

  /** A component on the network's inputs. */
  Component shape(int number) {
    return mixture.component(number).first(events.axes().inputs());
  }

  /** The fitted points, on the network's inputs. */
  Cloud cloud() {
    return mixture.cloud().first(events.axes().inputs());
  }

  /** Each candidate's chance of belonging to each group of components. */
  float[][] membership(List<IntPredicate> groups) {
    float[][] inputs = candidates.inputs();
    return mixture.membership(
        cd38(events, candidates.rows()).map(at -> Columns.with(inputs, at)).orElse(inputs), groups);
  }

  /** What its score and its B markers leave of an event's odds of being in a clone. */
  static float trust(float score, float lineage) {
    float marked = Math.min(1, 3 * Math.max(0, lineage));
    return Math.max(1e-3f, Math.min(1, 4 * score * score) * marked * marked * marked);
  }

  /** The large populations first, or their unexplained edges would pass for small ones. */
  private static Mixture outline(Candidates candidates, Reference reference, Progress progress) {
    Cloud cloud = candidates.outline();
    float[] lineage = Candidates.lineage(reference.normals(), cloud.columns());
    List<Component> background = new ArrayList<>(reference.background());
    background.add(cloud.haze());
    Growth growth =
        new Growth(new Mixture(cloud, background, reference.normals().spread()), new int[0]);
    growth.seekLarge(_ -> true, reference.background().isEmpty() ? 11 : 6, progress.part(0, 0.6));
    growth.seekLarge(i -> lineage[i] > MARKED, 4, progress.part(0.6, 1));
    return growth.settle();
  }

  private static Mixture detail(
      Mixture start, Candidates candidates, Normals normals, Progress progress) {
    Cloud cloud = start.cloud();
    float[] scores = Columns.pick(candidates.scores(), cloud.rows());
    float[] lineage = Candidates.lineage(normals, cloud.first(normals.axes().inputs()).columns());
    float[] guide = new float[cloud.size()];
    float[] withoutBMarkers = new float[cloud.size()];
    for (int i = 0; i < guide.length; i++) {
      guide[i] = trust(scores[i], lineage[i]);
      withoutBMarkers[i] = lineage[i] < 0.45 ? trust(scores[i], 1) : 0;
    }
    Growth growth =
        new Growth(start, IntStream.range(0, scores.length).filter(i -> scores[i] > 0.5).toArray());
    growth.settle();
    growth.seekLarge(_ -> true, 2, progress.part(0.1, 0.2));
    growth.seekLarge(i -> lineage[i] > MARKED, 3, progress.part(0.2, 0.3));
    growth.seekSmall(i -> scores[i] > 0.3, 3, progress.part(0.3, 0.45));
    growth.seekSmall(i -> lineage[i] > MARKED, 4, progress.part(0.45, 0.6));
    growth.settle();
    // The surest cells first, or the long edge of the haematogones would take every attempt.
    growth.seekGuided(i -> scores[i] > CellScorer.SURE, guide, 4, progress.part(0.7, 0.8));
    growth.seekGuided(_ -> true, guide, 3, progress.part(0.8, 0.9));
    growth.seekGuided(_ -> true, withoutBMarkers, 2, progress.part(0.9, 0.95));
    growth.seekGuided(_ -> true, coexpressing(cloud, normals, lineage), 2, progress.part(0.95, 1));
    return growth.mixture();
  }

  /**
   * A guide that needs no score: B cells with CD5 and CD43, less young ones and doublets. An
   * atypical clone has both even where the network passes over it.
   */
  private static float[] coexpressing(Cloud cloud, Normals normals, float[] lineage) {
    float[][] levels = cloud.columns();
    Axes axes = normals.axes();
    int cd38 = levels.length > axes.inputs() ? axes.inputs() : -1;
    IntPredicate both =
        above(levels, axes.indexOf(Markers.CD5), 0.5 * normals.t(Markers.CD5))
            .and(above(levels, axes.indexOf(Markers.CD43), 0.38 * normals.t(Markers.CD43)));
    IntPredicate normal =
        above(levels, cd38, normals.b(Markers.CD38) + 1)
            .or(above(levels, axes.indexOf(Markers.CD3), normals.b(Markers.CD3) + 1))
            .or(above(levels, Axes.FORWARD, AlignedEvents.scatterLevel(Axes.FORWARD, 1.35)));
    float[] guide = new float[cloud.size()];
    for (int i = 0; i < guide.length; i++) {
      guide[i] = lineage[i] > 0.7 && both.test(i) && !normal.test(i) ? 1 : 0.02f;
    }
    return guide;
  }

  /** No point is above the level on an axis that the cloud lacks. */
  private static IntPredicate above(float[][] levels, int axis, double level) {
    return axis < 0 || axis >= levels.length ? _ -> false : i -> levels[axis][i] > level;
  }

  /** Where it has a detector to itself. */
  private static Optional<float[]> cd38(AlignedEvents events, int[] rows) {
    Axes axes = events.axes();
    int axis = axes.indexOf(Markers.CD38);
    boolean measured =
        axis >= axes.inputs()
            && axes.markers(axis).size() == 1
            && axes.channel(events.sample().panel(), axis).isPresent();
    return measured ? Optional.of(events.column(axis, rows)) : Optional.empty();
  }
}
