package org.residua.app.ui.worklist;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Exports;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;

/** One step for several cases. A case that is refused is named, and does not stop the others. */
record BulkStep(Workspace workspace, List<CaseRecord> cases) {
  private static final int MOST_NAMED = 5;

  private record Outcome(int done, List<String> refused) {}

  static boolean submittable(CaseRecord row) {
    return row.state() == CaseState.ANALYSED
        || row.state() == CaseState.RETURNED
        || (row.state() == CaseState.SUBMITTED && row.analystUnknown());
  }

  void submit() {
    Session session = workspace.session();
    workspace
        .shell()
        .tasks()
        .quick(
            "Submitting the cases",
            progress ->
                each(
                    progress,
                    row -> {
                      workspace.lab().flow().submit(session, row);
                      return true;
                    }),
            outcome -> tell("Submitted", "case", outcome));
  }

  /** One report for each specimen: the signed one, or else a preliminary one. */
  void export() {
    Session session = workspace.session().unattended();
    Set<String> written = new HashSet<>();
    workspace
        .shell()
        .picker()
        .folder("Where to save the reports")
        .ifPresent(
            folder ->
                workspace
                    .shell()
                    .tasks()
                    .run(
                        "Exporting the reports",
                        progress ->
                            each(
                                progress,
                                row ->
                                    export(
                                        session,
                                        workspace.lab().index().get(row.id()),
                                        folder,
                                        written)),
                        outcome -> tell("Saved", "report", outcome)));
  }

  private boolean export(Session session, CaseRecord row, Path folder, Set<String> written) {
    Lab lab = workspace.lab();
    if (row.state() == CaseState.SIGNED) {
      SignedReport report = lab.exports().signed(row.id(), 0);
      if (!written.add(report.pdfHash())) {
        return false;
      }
      lab.exports().pdf(session, report, folder.resolve(Exports.pdfName(row, report.version())));
      return true;
    }
    if (row.state().open() && !written.add("specimen " + row.membership().specimen())) {
      return false;
    }
    byte[] pdf = lab.reports().preliminary(lab.cases().open(row.id(), Progress.NONE));
    lab.exports().preliminaryPdf(session, row, pdf, folder.resolve(Exports.pdfName(row, 0)));
    return true;
  }

  private Outcome each(Progress progress, Function<CaseRecord, Boolean> step) {
    int done = 0;
    List<String> refused = new ArrayList<>();
    for (int i = 0; i < cases.size(); i++) {
      CaseRecord row = cases.get(i);
      progress.report("Case " + row.id(), i / (double) cases.size());
      try {
        done += step.apply(row) ? 1 : 0;
      } catch (Refusal | BadFileException e) {
        refused.add(
            Words.joined(CaseWords.patient(row), row.identity().accession()) + ": " + Advice.on(e));
      }
    }
    return new Outcome(done, refused);
  }

  private void tell(String verb, String noun, Outcome outcome) {
    String done = verb + " " + Words.count(outcome.done(), noun);
    List<String> refused = outcome.refused();
    if (refused.isEmpty()) {
      workspace.shell().notices().done(done);
    } else {
      workspace
          .shell()
          .notices()
          .warn(
              done + "; " + refused.size() + " left out",
              String.join("\n", refused.subList(0, Math.min(MOST_NAMED, refused.size()))));
    }
    workspace.refresh();
  }
}
