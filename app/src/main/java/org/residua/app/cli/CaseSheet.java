package org.residua.app.cli;

import java.io.PrintWriter;
import java.util.Optional;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.PatientHistory;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** One case as plain text. */
final class CaseSheet {
  private CaseSheet() {}

  static void print(Lab lab, long id, PrintWriter out) {
    CaseRecord now = lab.index().get(id);
    Listing sheet = new Listing().row("Case", id).row("State", now.state());
    sheet.row("Revision", lab.index().specimenOf(now).revision());
    for (Field field : Field.values()) {
      sheet.fact(field.label(), now.identity().shown(field));
    }
    now.mismatches().forEach(each -> sheet.row("Mismatch", each));
    lab.index().sources(id).forEach(each -> sheet.row("File", each.name() + "  " + each.hash()));
    sheet.row("Result", now.summary());
    StoredAnalysis analysis = now.analysis();
    if (analysis != null) {
      MrdResult result = analysis.current();
      sheet.fact("", ResultWording.detail(result)).fact("", ResultWording.standing(result));
      result.flags().forEach(flag -> sheet.row("Flag", flag.message()));
      sheet.fact(
          "Automatic",
          analysis.edited() == null ? "" : ResultWording.headline(analysis.automatic()));
      Optional.ofNullable(analysis.modelId())
          .ifPresent(model -> sheet.row("Model", lab.assays().get(model).title()));
    }
    sheet.fact("Analyst", now.analyst()).fact("Note", now.note());
    sheet.fact("For the reviewer", now.membership().handover());
    for (SignedReport each : lab.index().signedReports(id)) {
      sheet.row("Version " + each.version(), each.signer() + ", " + Listing.minute(each.signed()));
    }
    PatientHistory history = lab.history(now.patient());
    for (CaseRecord other : history.cases()) {
      if (other.id() != id) {
        sheet.row(
            "Case " + other.id(), other.date() + ", " + other.state() + ": " + other.summary());
      }
    }
    for (ExternalResult each : history.external()) {
      String level = (each.detected() ? "" : "<") + ResultWording.percent(each.percent());
      sheet.row("Outside " + each.id(), each.collected() + ", " + each.origin() + ": " + level);
    }
    sheet.print(out);
  }
}
