package org.residua.app.ui.lab;

import java.util.EnumSet;
import javafx.collections.FXCollections;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Exports;
import org.residua.app.workflow.office.CaseFlow;

/** The steps in a case's life that the Case and Sign screens both offer. */
public record CaseSteps(Workspace workspace, CaseInHand open) {
  /** A step that is taken for a reason. */
  @FunctionalInterface
  public interface Reasoned {
    CaseRecord take(Session session, CaseRecord seen, String reason);
  }

  /** Whether the case is unfinished, and the present user is one who signs. */
  public boolean signs() {
    return open.record().state().open() && workspace.session().user().has(Role.REVIEWER);
  }

  /** A reviewer skips the submitting only where the lab lets one person do both. */
  public boolean submitsNext() {
    boolean second = workspace.settings().secondSigner();
    return switch (open.record().state()) {
      case ANALYSED, RETURNED -> !signs() || second;
      case SUBMITTED -> !signs() && awaitsAnalyst();
      case AMENDED ->
          !signs() || (second && open.record().analyst().equals(workspace.session().login()));
      default -> false;
    };
  }

  /**
   * Whether it was submitted without an account, and must be again. For a reviewer that is never
   * the next step: the key that signs other cases would make them the analyst of this one.
   */
  public boolean awaitsAnalyst() {
    CaseState state = open.record().state();
    return (state == CaseState.SUBMITTED || state == CaseState.AMENDED)
        && open.record().analystUnknown()
        && workspace.settings().secondSigner()
        && !workspace.session().guest();
  }

  /** Hands the case to the reviewers and takes up the next. */
  public void submit() {
    workspace
        .shell()
        .tasks()
        .quick(
            "Submitting the case",
            open.step(flow()::submit),
            record -> {
              workspace.shell().notices().done("Submitted " + CaseWords.patient(record));
              workspace.desk().openNext(record, EnumSet.of(CaseState.ANALYSED, CaseState.RETURNED));
            });
  }

  public void sendBack() {
    ask(
        "Return to the analyst",
        "Say what should be looked at again.",
        "Return case",
        flow()::sendBack);
  }

  public void amend() {
    ask(
        "Amend the signed report",
        "The case reopens for a new version. The signed one is kept, and the new one gives this"
            + " reason.",
        "Reopen case",
        flow()::amend);
  }

  public void makeVoid() {
    ReasonSheet.ask(
        workspace.shell(),
        "Void this case",
        "The case is withdrawn for good. Nothing is deleted, and its files can be imported again.",
        "Void case",
        why ->
            open.conclude(
                (session, seen) ->
                    workspace.lab().reports().makeVoid(session, seen.record(), why)));
  }

  public void overrule() {
    ask(
        "Confirm whose sample this is",
        "The file disagrees with the record. Say how you made sure that the record is right.",
        "Confirm identity",
        flow()::overrule);
  }

  /** Saves the signed report of a signed case, and a preliminary one of any other. */
  public void exportPdf() {
    CaseRecord record = open.record();
    int version = record.state().open() ? 0 : record.signedVersion();
    Exports exports = workspace.lab().exports();
    workspace.export(
        "Export the report",
        Exports.pdfName(record, version),
        (session, file) -> {
          if (version > 0) {
            exports.pdf(session, exports.signed(record.id(), version), file);
          } else {
            exports.preliminaryPdf(
                session, record, workspace.lab().reports().preliminary(open.stored()), file);
          }
        });
  }

  public void exportHl7() {
    CaseRecord record = open.record();
    Shell shell = workspace.shell();
    shell
        .picker()
        .folder("Where to write the HL7 message")
        .ifPresent(
            folder ->
                workspace.change(
                    "Writing the HL7 message",
                    session -> workspace.lab().exports().hl7(session, record, folder),
                    files ->
                        shell.notices().done("Wrote " + Words.count(files.size(), "message"))));
  }

  public void showHistory() {
    long id = open.record().id();
    workspace
        .shell()
        .tasks()
        .quick(
            "Reading the case's history",
            _ -> workspace.lab().auditing().ofCase(id),
            entries ->
                workspace
                    .shell()
                    .sheet(
                        "History of this case",
                        Tables.fitted(
                            AuditTable.of(FXCollections.observableArrayList(entries)), 12))
                    .width(1000)
                    .show());
  }

  private CaseFlow flow() {
    return workspace.lab().flow();
  }

  private void ask(String title, String advice, String button, Reasoned step) {
    ReasonSheet.ask(
        workspace.shell(),
        title,
        advice,
        button,
        why -> open.step((session, seen) -> step.take(session, seen, why)));
  }
}
