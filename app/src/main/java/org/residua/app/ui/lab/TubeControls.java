package org.residua.app.ui.lab;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.report.TrendRow;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Words;

/** The banner's way to a specimen's other tubes, and to the note for the reviewer. */
final class TubeControls {
  private TubeControls() {}

  static List<Node> of(Workspace workspace, CaseInHand open) {
    CaseRecord record = open.record();
    List<Node> controls = new ArrayList<>();
    String note = record.membership().handover();
    if (!note.isEmpty()) {
      controls.add(
          Controls.named(
              Controls.button("Note", Feather.MESSAGE_SQUARE, () -> askNote(workspace, open)),
              note));
    } else if (open.editable()) {
      Button leave =
          Controls.iconButton(
              "Leave a note for the reviewer",
              Feather.MESSAGE_SQUARE,
              () -> askNote(workspace, open));
      controls.add(leave);
    }
    if (record.membership().tubes() > 1 && record.state() != CaseState.VOIDED) {
      MenuButton tubes = new MenuButton(record.membership().tubes() + " tubes");
      tubes.setMinWidth(Region.USE_PREF_SIZE);
      workspace
          .shell()
          .tasks()
          .latest("Reading the specimen")
          .submit(
              _ -> workspace.lab().index().specimenOf(record),
              specimen -> list(workspace, tubes, specimen, record));
      controls.add(tubes);
    }
    return controls;
  }

  private static void list(
      Workspace workspace, MenuButton menu, SpecimenRecord specimen, CaseRecord shown) {
    menu.setText(specimen.nameOf(shown) + " of " + specimen.tubes().size());
    for (CaseRecord tube : specimen.tubes()) {
      String result =
          tube.result()
              .map(each -> TrendRow.words(each, !tube.state().open()))
              .orElse("Not screened");
      menu.getItems()
          .add(
              Controls.item(
                  Words.joined(
                      specimen.nameOf(tube),
                      CaseWords.panel(tube),
                      result,
                      tube.id() == specimen.level().id() ? "gives the level" : ""),
                  () -> workspace.desk().open(tube)));
    }
  }

  private static void askNote(Workspace workspace, CaseInHand open) {
    TextArea note = new TextArea(open.record().membership().handover());
    note.setWrapText(true);
    note.setPrefRowCount(4);
    note.setEditable(open.editable());
    note.setAccessibleText("Note");
    var sheet =
        workspace
            .shell()
            .sheet(
                "Note for the reviewer",
                Controls.paragraph(
                    "It shows on the worklist and beside the report, and is never printed or sent.",
                    "muted"),
                note);
    if (open.editable()) {
      sheet.submit(
          "Save note",
          () -> {
            String text = note.getText();
            return open.step(
                (session, seen) -> workspace.lab().flow().handOver(session, seen, text));
          },
          _ -> {});
    }
    sheet.show();
  }
}
