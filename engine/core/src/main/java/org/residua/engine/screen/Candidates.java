package org.residua.engine.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.mixture.Columns;
import org.residua.engine.mixture.Mixture;
import org.residua.engine.mixture.Thinning;
import org.residua.engine.panel.Markers;
import org.residua.engine.work.Progress;

/**
 * The events worth a closer look: those with any B marker or any hint of a high score. They are
 * taken from the whole file, so a clone that the gates lost is still found.
 *
 * @param scores of every event of the sample; 0 for one that is too granular to be a B cell
 * @param rows the candidates' rows in the sample
 * @param inputs the candidates alone, as {@code [axis][candidate]}
 * @param neighbours the other small cells, without which the edge of the T cells would look like a
 *     population of its own
 */
public record Candidates(float[] scores, int[] rows, float[][] inputs, Cloud neighbours) {
  /** Nothing with more side scatter than this many lymphocytes is a B cell, however large. */
  static final double MOST_SIDE = 5;

  private static final float LEAST_SCORE = 0.1f;

  private static final int POINTS = 3500;
  private static final int EVENTS_AT_ONCE = 1 << 17;

  /** Scores the small events, a part at a time, and keeps the candidates. */
  public static Candidates of(
      AlignedEvents events, Normals normals, CellScorer scorer, Progress progress) {
    float[] scores = new float[events.sample().events()];
    IntStream.Builder rows = IntStream.builder();
    List<float[][]> parts = new ArrayList<>();
    parts.add(new float[normals.axes().inputs()][0]);
    for (int from = 0; from < scores.length; from += EVENTS_AT_ONCE) {
      progress.report("Scoring cells", (double) from / scores.length);
      int[] span =
          small(events, Columns.range(from, Math.min(scores.length, from + EVENTS_AT_ONCE)));
      float[][] inputs = events.inputs(span);
      float[] part = scorer.score(inputs);
      for (int i = 0; i < span.length; i++) {
        scores[span[i]] = part[i];
      }
      float[] lineage = lineage(normals, inputs);
      int[] kept =
          Columns.select(span.length, i -> part[i] > LEAST_SCORE || lineage[i] > 0.45).stream()
              .toArray();
      Arrays.stream(kept).forEach(i -> rows.add(span[i]));
      parts.add(Columns.pick(inputs, kept));
    }
    int[] chosen = rows.build().toArray();
    return new Candidates(scores, chosen, Columns.join(parts), neighbours(events, chosen));
  }

  private static Cloud neighbours(AlignedEvents events, int[] chosen) {
    int[] drawn = Columns.draw(events.sample().events(), 100_000);
    int[] rows = Columns.filter(drawn, row -> Arrays.binarySearch(chosen, row) < 0);
    int[] small = small(events, rows);
    return Cloud.of(events.inputs(small), small, (double) events.sample().events() / drawn.length);
  }

  /** Those of some events that are not too granular to be B cells. */
  private static int[] small(AlignedEvents events, int[] rows) {
    float[] side = events.column(Axes.SIDE, rows);
    double most = AlignedEvents.scatterLevel(Axes.SIDE, MOST_SIDE);
    return Columns.pick(rows, Columns.filter(Columns.all(rows.length), i -> side[i] < most));
  }

  /**
   * How far each event has come from unstained (0) to a mature B cell (1): by CD19, or by the other
   * B markers together, since CD19 is lost after some therapies.
   */
  public static float[] lineage(Normals normals, float[][] inputs) {
    int events = inputs[0].length;
    float[] byCd19 = new float[events];
    float[] byOthers = new float[events];
    int cd19 = normals.axes().indexOf(Markers.CD19);
    int[] others =
        Normals.B_MARKERS.stream()
            .mapToInt(normals.axes()::indexOf)
            .filter(axis -> axis >= 0 && axis < inputs.length && axis != cd19)
            .filter(axis -> normals.axes().markers(axis).size() == 1 && normals.b()[axis] > 1.5)
            .toArray();
    addShare(byCd19, normals, inputs, cd19, 1);
    for (int axis : others) {
      addShare(byOthers, normals, inputs, axis, 0.85 / others.length);
    }
    return greater(byCd19, byOthers, inputs[Axes.SIDE]);
  }

  private static float[] greater(float[] one, float[] other, float[] side) {
    float mostSide = (float) AlignedEvents.scatterLevel(Axes.SIDE, MOST_SIDE);
    for (int i = 0; i < one.length; i++) {
      one[i] = side[i] < mostSide ? Math.max(one[i], other[i]) : 0;
    }
    return one;
  }

  /** An even sample of the candidates and their neighbours, which shows the large populations. */
  Cloud outline() {
    return Cloud.join(Cloud.of(inputs, rows, 1).share(POINTS), neighbours.share(POINTS / 2));
  }

  /** Weighted points that keep whole what a mixture does not expect, the high scorers above all. */
  Cloud detail(Mixture outline) {
    Cloud all = Cloud.of(inputs, rows, 1);
    IntPredicate high = row -> scores[row] > LEAST_SCORE;
    return Cloud.join(
        Thinning.bySurprise(all.where(high), outline, POINTS),
        Thinning.bySurprise(all.where(high.negate()), outline, POINTS),
        Thinning.bySurprise(neighbours, outline, POINTS));
  }

  /** The rows, among the given ones, of the B cells that score as CLL. */
  BitSet highScoringB(Normals normals, BitSet among) {
    BitSet found = new BitSet();
    Arrays.stream(highScoringB(normals, inputs, Columns.pick(scores, rows)))
        .forEach(i -> found.set(rows[i]));
    found.and(among);
    return found;
  }

  /** Those of some scored events that are B cells of a lymphocyte's size, and score as CLL. */
  public static int[] highScoringB(Normals normals, float[][] inputs, float[] scores) {
    float[] lineage = lineage(normals, inputs);
    double leastForward = AlignedEvents.scatterLevel(Axes.FORWARD, 0.7);
    double mostSide = AlignedEvents.scatterLevel(Axes.SIDE, 1.6);
    // Dye aggregates score high now and then, but have CD3 too.
    int cd3 = normals.axes().indexOf(Markers.CD3);
    return IntStream.range(0, scores.length)
        .filter(i -> scores[i] > 0.95f && lineage[i] > 0.6f)
        .filter(i -> inputs[Axes.FORWARD][i] > leastForward && inputs[Axes.SIDE][i] < mostSide)
        .filter(i -> cd3 < 0 || cd3 >= inputs.length || inputs[cd3][i] < normals.b()[cd3] + 1.2)
        .toArray();
  }

  private static void addShare(
      float[] sum, Normals normals, float[][] inputs, int axis, double weight) {
    float unstained = (float) normals.unstained(axis);
    float factor = (float) (weight / Math.max(1, normals.b()[axis] - unstained));
    float[] levels = inputs[axis];
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * (levels[i] - unstained);
    }
  }
}
