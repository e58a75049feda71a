package org.residua.engine.screen;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.metric.Confusion;
import org.residua.engine.mixture.Columns;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;

/**
 * One simulated tube, screened and compared with what was planted in it.
 *
 * @param calls the counted cells against the clone's
 * @param scoresAbove the same for leukocytes that merely score above each of {@link #CUTS}
 */
record Trial(
    String name,
    MrdResult result,
    int planted,
    int leukocytes,
    Confusion calls,
    List<Confusion> scoresAbove) {
  static final double[] CUTS = {0.5, 0.95};

  static Trial of(String name, AssayModel model, Tube tube, long seed) {
    SimulatedSample sample = tube.simulate(seed);
    Analysis analysis = Assays.screen(model, sample.table());
    int events = sample.table().events();
    float[] scores = analysis.screening().score();
    return new Trial(
        name,
        analysis.result(),
        sample.cloneCells(),
        sample.leukocytes(),
        Confusion.of(events, sample::isClone, analysis.cll()::get),
        Arrays.stream(CUTS)
            .mapToObj(
                cut ->
                    Confusion.of(
                        events,
                        sample::isClone,
                        e -> scores[e] > cut && analysis.leukocytes().get(e)))
            .toList());
  }

  static double median(List<Trial> trials, ToDoubleFunction<Trial> figure) {
    return Columns.median(trials.stream().mapToDouble(figure).toArray());
  }

  static double most(List<Trial> trials, ToDoubleFunction<Trial> figure) {
    return trials.stream().mapToDouble(figure).max().orElseThrow();
  }

  /** In log10. */
  double countError() {
    return Math.abs(Math.log10((double) result.cllCells() / planted));
  }

  double leukocyteError() {
    return Math.abs((double) result.leukocytes() / leukocytes - 1);
  }

  @Override
  public String toString() {
    return name
        + ": "
        + result.category().id()
        + ", "
        + result.cllCells()
        + " of "
        + planted
        + " cells, "
        + result.leukocytes()
        + " of "
        + leukocytes
        + " leukocytes "
        + result.flags().stream().map(flag -> flag.kind().id()).toList();
  }
}
