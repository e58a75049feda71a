package org.residua.app.workflow.lab;

import java.util.List;
import java.util.stream.Stream;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.JudgedRun;
import org.residua.app.records.ledger.ReagentLot;
import org.residua.app.records.ledger.RunOrder;
import org.residua.app.records.ledger.RunSeries;
import org.residua.app.records.ledger.TubeStaining;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.QualitySheet;
import org.residua.engine.quality.Staining;
import org.residua.engine.work.Progress;

/** The lab's control runs, its patients' own normal cells, and its reagent lots. */
public final class QualityControl {
  private static final int PATIENT_TUBES = 200;

  private final Store store;
  private final CaseWork cases;

  QualityControl(Store store, CaseWork cases) {
    this.store = store;
    this.cases = cases;
  }

  /** Every series, the most recently used first. Control runs of earlier releases are read once. */
  public List<QualitySheet> sheets(Progress progress) {
    for (CaseRecord run : store.worklist().controlRuns()) {
      if (run.analysis() != null) {
        Staining _ = stainingOf(run, progress);
      }
    }
    return store.stainings().series().stream().map(this::sheet).toList();
  }

  public QualitySheet sheet(RunSeries series) {
    List<ReagentLot> lots = store.lots().of(series);
    return new QualitySheet(
        series,
        JudgedRun.all(store.stainings().controlRuns(series), lots),
        JudgedRun.all(store.stainings().patientTubes(series, PATIENT_TUBES), lots),
        lots);
  }

  /** A screened case's staining, with all of its B cells taken as normal. */
  public Staining stainingOf(CaseRecord tube, Progress progress) {
    return store
        .stainings()
        .asControl(tube.id())
        .orElseGet(
            () -> {
              TubeStaining read =
                  TubeStaining.of(cases.open(tube.id(), progress).analysis().screening());
              store.stainings().add(tube, read);
              return read.asControl();
            });
  }

  public void acceptRun(Session session, long id, String reason) {
    store.stainings().accept(session, id, reason);
  }

  /**
   * Records a lot that is in use from a run on, or from the one after it.
   *
   * @param marker empty for the whole cocktail
   */
  public ReagentLot addLot(
      Session session, CaseRecord run, boolean after, String marker, String lot) {
    RunSeries series = RunSeries.of(run);
    List<String> markers = sheet(series).markers();
    String known =
        Stream.concat(Stream.of(""), markers.stream())
            .filter(marker.strip()::equalsIgnoreCase)
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        "the charts of case "
                            + run.id()
                            + " have no "
                            + marker
                            + "; they have "
                            + String.join(", ", markers)));
    RunOrder first = new RunOrder(RunOrder.of(run).time(), run.id() + (after ? 1 : 0));
    return store.lots().add(session, series, known, lot, first);
  }

  public ReagentLot acceptLot(Session session, long id, String reason) {
    return store.lots().accept(session, id, reason);
  }

  public ReagentLot withdrawLot(Session session, long id, String reason) {
    return store.lots().withdraw(session, id, reason);
  }
}
