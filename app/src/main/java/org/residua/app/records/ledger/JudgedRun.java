package org.residua.app.records.ledger;

import java.util.ArrayList;
import java.util.List;
import org.residua.app.records.identity.Purpose;
import org.residua.engine.panel.Markers;
import org.residua.engine.quality.ChartPoint;
import org.residua.engine.quality.LeveyJennings;
import org.residua.engine.quality.MarkerStain;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/**
 * A run on its charts.
 *
 * @param faults why it would fail as a control, each without a full stop
 */
public record JudgedRun(StainedRun run, List<ChartPoint> points, List<String> faults) {

  /** Judges the runs of one series, oldest first. */
  public static List<JudgedRun> all(List<StainedRun> runs, List<ReagentLot> lots) {
    LeveyJennings charts = new LeveyJennings();
    List<ReagentLot> coming = new ArrayList<>(lots);
    coming.removeIf(lot -> lot.acceptedBy().isEmpty());
    List<JudgedRun> judged = new ArrayList<>();
    for (StainedRun run : runs) {
      List<ReagentLot> begun =
          coming.stream().filter(lot -> !run.order().before(lot.first())).toList();
      begun.forEach(lot -> charts.restart(lot.marker()));
      coming.removeAll(begun);
      List<String> outright =
          run.tube().identity().purpose() == Purpose.CONTROL ? outright(run) : List.of();
      List<ChartPoint> points =
          outright.isEmpty() ? charts.next(run.staining()) : charts.nextSpoilt(run.staining());
      List<String> faults = new ArrayList<>();
      points.stream().filter(ChartPoint::rejected).map(ChartPoint::words).forEach(faults::add);
      faults.addAll(outright);
      judged.add(new JudgedRun(run, points, faults));
    }
    return judged;
  }

  public boolean failed() {
    return !faults.isEmpty() && run.accepted().isEmpty();
  }

  /** Whether there were limits to judge it by. */
  public boolean charted() {
    return points.stream().anyMatch(point -> !Double.isNaN(point.mean()));
  }

  public String failure() {
    return String.join("; ", faults);
  }

  /** In a word or three, for a control run. */
  public String verdict() {
    if (faults.isEmpty()) {
      return charted() ? "Passed" : "Sets the limits";
    }
    return failed() ? "Failed" : "Failed, accepted";
  }

  /** What fails a control with no chart to go by. */
  private static List<String> outright(StainedRun run) {
    MrdResult result = StoredAnalysis.of(run.tube()).automatic();
    if (result.category() == Category.NOT_EVALUABLE) {
      return List.of("it could not be evaluated");
    }
    List<String> faults = new ArrayList<>();
    if (!run.staining().hasBCells() && run.staining().of(Markers.CD5).isPresent()) {
      faults.add("it shows no normal B cells, so CD19 may not have stained");
    }
    run.staining().stains().stream()
        .filter(MarkerStain::failed)
        .forEach(
            stain -> faults.add(stain.title() + " does not stand apart from cells without it"));
    if (result.category().detected()) {
      faults.add("it holds " + ResultWording.count(result.cllCells()) + " CLL-like cells");
    }
    return faults;
  }
}
