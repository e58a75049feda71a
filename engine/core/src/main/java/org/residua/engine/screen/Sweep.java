package org.residua.engine.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.residua.engine.assay.AlignedEvents;
import org.residua.engine.assay.Axes;
import org.residua.engine.assay.Normals;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Sample;
import org.residua.engine.work.Progress;

/**
 * A first pass over every event of a sample.
 *
 * @param scores of each event; 0 for one that is too granular to be a B cell
 */
public record Sweep(float[] scores, Candidates candidates) {
  /** An event that has come this far towards a mature B cell is a candidate, whatever it scores. */
  private static final float LEAST_LINEAGE = 0.45f;

  private static final int EVENTS_AT_ONCE = 1 << 17;
  private static final int DRAWN_FOR_NEIGHBOURS = 100_000;

  /** Scores the small events, a part at a time, and keeps the candidates. */
  public static Sweep of(
      AlignedEvents events, Normals normals, CellScorer scorer, Progress progress) {
    Sample sample = events.sample();
    float[] scores = new float[sample.events()];
    BitSet chosen = new BitSet();
    for (int from = 0; from < scores.length; from += EVENTS_AT_ONCE) {
      progress.report("Scoring cells", (double) from / scores.length);
      int[] span =
          small(events, Columns.range(from, Math.min(scores.length, from + EVENTS_AT_ONCE)));
      float[][] inputs = events.inputs(span);
      float[] part = scorer.score(inputs);
      float[] lineage = Lineage.of(normals, inputs);
      for (int i = 0; i < span.length; i++) {
        scores[span[i]] = part[i];
        if (part[i] > Search.HINT || lineage[i] > LEAST_LINEAGE) {
          chosen.set(span[i]);
        }
      }
    }
    int[] drawn = Columns.draw(scores.length, DRAWN_FOR_NEIGHBOURS);
    int[] neighbours = small(events, Columns.filter(drawn, row -> !chosen.get(row)));
    int[] rows = IntStream.concat(Arrays.stream(neighbours), chosen.stream()).toArray();
    BitSet viable = sample.gates().viable();
    return new Sweep(
        scores,
        new Candidates(
            normals.axes(),
            events.columns(rows),
            Columns.pick(scores, rows),
            Columns.select(rows.length, cell -> viable.get(rows[cell])),
            rows,
            neighbours.length,
            (float) scores.length / Math.max(1, drawn.length),
            sample.gates().leukocytes().cardinality()));
  }

  /** Those of some events that are not too granular to be B cells. */
  private static int[] small(AlignedEvents events, int[] rows) {
    float[] side = events.column(Axes.SIDE, rows);
    double most = AlignedEvents.scatterLevel(Axes.SIDE, Lineage.MOST_SIDE);
    return Columns.pick(rows, Columns.filter(Columns.all(rows.length), i -> side[i] < most));
  }
}
