package org.residua.app.ui.lab;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.workflow.office.CaseFlow;

/** Lets a reviewer put two patients together who are one person. */
final class MergeSheet {
  private MergeSheet() {}

  static void show(Workspace workspace, CaseInHand open) {
    CaseRecord record = open.record();
    workspace
        .shell()
        .tasks()
        .quick(
            "Looking for the same patient",
            _ -> workspace.lab().flow().lookAlikes(record),
            alike -> show(workspace, open, alike));
  }

  private static void show(Workspace workspace, CaseInHand open, List<CaseRecord> alike) {
    TextField other =
        new TextField(alike.size() == 1 ? alike.getFirst().identity().patientId() : "");
    TextField reason = new TextField();
    CheckBox keepOwn = new CheckBox("Keep this case's patient ID, and not the other");
    Form facts = new Form().fact("This patient", open.record().identity().person());
    if (!alike.isEmpty()) {
      facts.fact(
          "Looks like",
          alike.stream().map(each -> each.identity().person()).collect(Collectors.joining("\n")));
    }
    workspace
        .shell()
        .sheet(
            "Merge two patients",
            Controls.paragraph(
                "The samples and results of both go under one ID."
                    + " Signed reports keep the details that were signed.",
                "muted"),
            facts,
            new Form().field("Other patient's ID", other).field("Reason", reason),
            keepOwn)
        .width(520)
        .readyWhen(other.textProperty().isNotEmpty().and(reason.textProperty().isNotEmpty()))
        .submit(
            "Merge patients",
            () -> {
              String id = other.getText();
              CaseFlow flow = workspace.lab().flow();
              boolean own = keepOwn.isSelected();
              String why = reason.getText();
              return open.step(
                  (session, seen) ->
                      own
                          ? flow.mergeIntoPatient(session, seen, id, why)
                          : flow.mergePatient(session, seen, id, why));
            },
            _ -> workspace.shell().notices().done("Merged the two patients"))
        .show();
  }
}
