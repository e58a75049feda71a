package org.residua.engine.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.linear.Columns;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;

/**
 * One simulated tube, screened and compared with what was planted in it.
 *
 * @param calls the counted cells against the clone's
 * @param scoresAbove the same for leukocytes that merely score above each of {@link #CUTS}
 */
record Readback(
    String name,
    MrdResult result,
    int planted,
    int leukocytes,
    Confusion calls,
    List<Confusion> scoresAbove) {

  static final double[] CUTS = {0.5, 0.95};

  static Readback of(String name, AssayModel model, Tube tube, long seed) {
    SimulatedSample sample = tube.simulate(seed);
    return of(
        name, model, sample.table(), sample::isClone, sample.cloneCells(), sample.leukocytes());
  }

  static Readback of(
      String name,
      AssayModel model,
      EventTable table,
      IntPredicate clone,
      int planted,
      int leukocytes) {
    Analysis analysis = TrainedAssays.screen(model, table);
    float[] scores = analysis.screening().score();
    BitSet counted = analysis.leukocytes();
    return new Readback(
        name,
        analysis.result(),
        planted,
        leukocytes,
        Confusion.of(table.events(), clone, analysis.cll()::get),
        Arrays.stream(CUTS)
            .mapToObj(
                cut -> Confusion.of(table.events(), clone, e -> scores[e] > cut && counted.get(e)))
            .toList());
  }

  static double median(List<Readback> tubes, ToDoubleFunction<Readback> figure) {
    return Columns.median(tubes.stream().mapToDouble(figure).toArray());
  }

  static double most(List<Readback> tubes, ToDoubleFunction<Readback> figure) {
    return tubes.stream().mapToDouble(figure).max().orElseThrow();
  }

  static double share(List<Readback> tubes, Predicate<Readback> wanted) {
    return (double) tubes.stream().filter(wanted).count() / tubes.size();
  }

  boolean detected() {
    return result.category().detected();
  }

  boolean negative() {
    return result.category() == Category.NOT_DETECTED
        || result.category() == Category.INSUFFICIENT_CELLS;
  }

  /** Whether it is detected, and counted within 0.15 log10. */
  boolean counted() {
    return detected() && Math.abs(Math.log10((double) result.cllCells() / planted)) <= 0.15;
  }

  /** Whether it is called CLL with nothing to say that it may be another clone. */
  boolean plainlyCll() {
    return detected()
        && result.flags().stream()
            .map(flag -> flag.kind().id())
            .noneMatch(Set.of("atypical-clone", "abnormal-b-cells")::contains);
  }

  double leukocyteError() {
    return Math.abs((double) result.leukocytes() / leukocytes - 1);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "%s: %s, %d of %d cells, %d of %d leukocytes, limit %.4f%% %s",
        name,
        result.category().id(),
        result.cllCells(),
        planted,
        result.leukocytes(),
        leukocytes,
        result.lodPercent(),
        result.flags().stream().map(flag -> flag.kind().id()).toList());
  }
}
