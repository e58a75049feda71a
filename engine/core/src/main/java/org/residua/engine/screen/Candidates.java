package org.residua.engine.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.residua.engine.assay.Axes;
import org.residua.engine.linear.Columns;
import org.residua.engine.mixture.Cloud;
import org.residua.engine.panel.Markers;

/**
 * All that the search sees of a tube, real or virtual: every event with any B marker or any hint of
 * a high score, inside the gates or not, and a sample of their neighbours. Without those, the edge
 * of the T cells would look like a population of its own. Callers must not change any of it.
 *
 * @param levels on every axis, as {@code [axis][cell]}; NaN on an axis that the tube lacks
 * @param gated the cells that are single, alive and from a stable flow
 * @param rows each cell's row in the sample, or {@link #ADDED}
 * @param neighbours how many of the first cells are neighbours
 * @param neighbourWeight how many events each of those stands for
 */
public record Candidates(
    Axes axes,
    float[][] levels,
    float[] scores,
    BitSet gated,
    int[] rows,
    int neighbours,
    float neighbourWeight,
    int leukocytes) {

  /** The row of a cell that was added. */
  static final int ADDED = -1;

  public int size() {
    return scores.length;
  }

  /** The network's inputs. */
  public float[][] inputs() {
    return Arrays.copyOf(levels, axes.inputs());
  }

  /** A copy with the same cells at other levels. */
  public Candidates withLevels(float[][] other) {
    return new Candidates(
        axes, other, scores, gated, rows, neighbours, neighbourWeight, leukocytes);
  }

  /** A copy with only the cells that pass a test. */
  public Candidates where(IntPredicate wanted) {
    int[] kept = Columns.filter(Columns.all(size()), wanted);
    return new Candidates(
        axes,
        Columns.pick(levels, kept),
        Columns.pick(scores, kept),
        Columns.select(kept.length, cell -> gated.get(kept[cell])),
        Columns.pick(rows, kept),
        Columns.filter(kept, cell -> cell < neighbours).length,
        neighbourWeight,
        leukocytes);
  }

  /**
   * A copy with more cells, all inside the gates and not yet scored.
   *
   * @param clone whether they count as {@link #ADDED}
   */
  public Candidates plus(float[][] cells, boolean clone) {
    int all = size() + cells[0].length;
    float[][] joined = Columns.join(List.of(levels, cells));
    IntStream.range(0, joined.length)
        .filter(a -> !has(a))
        .forEach(a -> Arrays.fill(joined[a], Float.NaN));
    // Where their own tube lacked a describing marker, forward scatter stands in as noise about
    // zero.
    IntStream.range(0, joined.length)
        .filter(a -> has(a) && all > size() && Float.isNaN(cells[a][0]))
        .forEach(a -> System.arraycopy(cells[Axes.FORWARD], 0, joined[a], size(), all - size()));
    BitSet inside = (BitSet) gated.clone();
    inside.set(size(), all);
    int[] allRows = Arrays.copyOf(rows, all);
    Arrays.fill(allRows, size(), all, clone ? ADDED : ADDED - 1);
    return new Candidates(
        axes,
        joined,
        Arrays.copyOf(scores, all),
        inside,
        allRows,
        neighbours,
        neighbourWeight,
        leukocytes + (clone ? all - size() : 0));
  }

  /** A copy in which the cells from one on are scored afresh. */
  public Candidates scoredFrom(int first, CellScorer scorer) {
    float[] fresh = scores.clone();
    System.arraycopy(
        scorer.score(Columns.span(inputs(), first, size())), 0, fresh, first, size() - first);
    return new Candidates(
        axes, levels, fresh, gated, rows, neighbours, neighbourWeight, leukocytes);
  }

  /**
   * The axes along which populations are sought. A describing marker such as CD38 lowers no score,
   * but parts a clone from neighbours that would hide it. Light chains would halve every normal
   * population.
   */
  public int[] searched() {
    return IntStream.range(0, axes.size())
        .filter(axis -> axis < axes.inputs() || (has(axis) && parts(axes.markers(axis))))
        .toArray();
  }

  /** On the searched axes, with each cell's own number as its row. */
  Cloud cloud() {
    float[] weights = new float[size()];
    Arrays.fill(weights, 1);
    Arrays.fill(weights, 0, neighbours, neighbourWeight);
    float[][] columns = Arrays.stream(searched()).mapToObj(a -> levels[a]).toArray(float[][]::new);
    return new Cloud(columns, weights, Columns.all(size()));
  }

  private boolean has(int axis) {
    return size() == 0 || !Float.isNaN(levels[axis][0]);
  }

  private static boolean parts(List<String> markers) {
    return markers.size() == 1 && !List.of(Markers.KAPPA, Markers.LAMBDA).containsAll(markers);
  }
}
