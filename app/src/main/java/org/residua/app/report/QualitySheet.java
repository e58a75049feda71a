package org.residua.app.report;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.plot.ControlChart;
import org.residua.app.plot.LineChart;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.JudgedRun;
import org.residua.app.records.ledger.ReagentLot;
import org.residua.app.records.ledger.RunSeries;
import org.residua.app.records.ledger.StainedRun;
import org.residua.engine.quality.ChartPoint;
import org.residua.engine.quality.LotComparison;
import org.residua.engine.quality.Staining;

/**
 * The quality control of one panel on one cytometer, oldest run first.
 *
 * @param patients patients' tubes, judged by one another. They fail nothing
 */
public record QualitySheet(
    RunSeries series, List<JudgedRun> controls, List<JudgedRun> patients, List<ReagentLot> lots) {
  private static final int RUNS_OF_OLD_LOT = 20;

  /**
   * A lot against the one before it.
   *
   * @param onControls whether control runs were compared, and not patients' own normal cells
   */
  public record LotTrial(ReagentLot lot, List<LotComparison> markers, boolean onControls) {
    public boolean alike() {
      return markers.stream().allMatch(LotComparison::alike);
    }

    public String verdict() {
      if (!lot.acceptedBy().isEmpty()) {
        return "Accepted";
      }
      return markers.isEmpty() ? "No runs yet" : alike() ? "Alike" : "Differs";
    }

    /** The markers that differ or, if none does, the one that differs most. */
    public String words() {
      List<LotComparison> ranked =
          markers.stream()
              .sorted(Comparator.comparingDouble(each -> -Math.abs(Math.log(each.level()))))
              .toList();
      if (ranked.isEmpty()) {
        return "It needs a run with each lot.";
      }
      return ranked.stream()
              .filter(each -> !each.alike() || each.equals(ranked.getFirst()))
              .map(LotComparison::words)
              .collect(Collectors.joining("; "))
          + (onControls ? "." : ", on patients' own normal cells.");
    }
  }

  public String title() {
    return (series.cytometer().isEmpty() ? "Unnamed cytometer" : series.cytometer())
        + ": "
        + String.join(", ", markers());
  }

  public List<String> markers() {
    return Stream.concat(controls.stream(), patients.stream())
        .flatMap(each -> each.points().stream())
        .map(point -> point.stain().marker())
        .distinct()
        .toList();
  }

  /** Every run of either kind, oldest first. */
  public List<StainedRun> runs() {
    return Stream.concat(controls.stream(), patients.stream())
        .map(JudgedRun::run)
        .sorted(Comparator.comparing(StainedRun::order))
        .toList();
  }

  /** The signed cases of a control's day. Their reports cannot take a flag, but can be amended. */
  public List<Long> signedBeside(JudgedRun control) {
    return patients.stream()
        .map(JudgedRun::run)
        .filter(run -> run.order().day().equals(control.run().order().day()))
        .map(StainedRun::tube)
        .filter(tube -> tube.state() == CaseState.SIGNED)
        .filter(tube -> Objects.requireNonNull(tube.analysis()).controlFlags().isEmpty())
        .map(CaseRecord::id)
        .toList();
  }

  /** What there is to say of a control run beside its verdict. */
  public String remarks(JudgedRun control) {
    List<String> parts = new ArrayList<>(control.faults());
    if (control.failed() && !signedBeside(control).isEmpty()) {
      parts.add(
          signedBeside(control).stream()
              .map(String::valueOf)
              .collect(Collectors.joining(", ", "signed that day without the flag: case ", "")));
    }
    if (!control.run().accepted().isEmpty()) {
      parts.add("accepted by " + control.run().accepted());
    }
    return String.join("; ", parts);
  }

  public LotTrial trial(ReagentLot lot) {
    List<LotComparison> found = compared(lot, controls);
    return found.isEmpty()
        ? new LotTrial(lot, compared(lot, patients), false)
        : new LotTrial(lot, found, true);
  }

  /** A chart for each marker, of the level or of its separation from cells without it. */
  public List<LineChart> charts(List<JudgedRun> runs, boolean separation) {
    List<LocalDate> days = runs.stream().map(each -> each.run().order().day()).toList();
    List<LineChart> charts = new ArrayList<>();
    for (String marker : markers()) {
      List<Optional<ChartPoint>> points =
          runs.stream()
              .map(
                  run ->
                      run.points().stream()
                          .filter(p -> p.stain().marker().equals(marker))
                          .findAny())
              .toList();
      List<LineChart.Rule> changes =
          lots.stream()
              .filter(lot -> lot.covers(marker))
              .map(lot -> new LineChart.Rule("Lot " + lot.lot(), runsBefore(lot, runs) - 0.5, true))
              .filter(rule -> rule.at() > 0)
              .toList();
      (separation
              ? ControlChart.separation(days, points, changes)
              : ControlChart.levels(days, points, changes))
          .ifPresent(charts::add);
    }
    return charts;
  }

  private static long runsBefore(ReagentLot lot, List<JudgedRun> runs) {
    return runs.stream().filter(each -> each.run().order().before(lot.first())).count();
  }

  private List<LotComparison> compared(ReagentLot lot, List<JudgedRun> runs) {
    List<ReagentLot> rivals =
        lots.stream()
            .filter(other -> other.covers(lot.marker()) || lot.covers(other.marker()))
            .toList();
    int at = rivals.indexOf(lot);
    int from = at == 0 ? 0 : (int) runsBefore(rivals.get(at - 1), runs);
    int start = (int) runsBefore(lot, runs);
    int end = at == rivals.size() - 1 ? runs.size() : (int) runsBefore(rivals.get(at + 1), runs);
    return LotComparison.of(
            stainings(runs.subList(Math.max(from, start - RUNS_OF_OLD_LOT), start)),
            stainings(runs.subList(start, end)))
        .stream()
        .filter(each -> lot.covers(each.marker()))
        .toList();
  }

  private static List<Staining> stainings(List<JudgedRun> runs) {
    return runs.stream().map(each -> each.run().staining()).toList();
  }
}
