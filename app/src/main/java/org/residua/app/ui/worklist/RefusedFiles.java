package org.residua.app.ui.worklist;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.ui.lab.Intake;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.Imported;

/** The files that did not become cases, and why. They stay in sight until they are dismissed. */
final class RefusedFiles extends VBox {
  private static final int SHOWN = 3;

  private final Shell shell;
  private final Intake intake;

  RefusedFiles(Shell shell, Intake intake) {
    super(6);
    this.shell = shell;
    this.intake = intake;
    setPadding(new Insets(0, 0, 10, 0));
    Controls.when(Bindings.isNotEmpty(intake.refused()), this);
    intake.refused().subscribe(this::fill);
    fill();
  }

  private void fill() {
    List<Imported.Refused> all = intake.refused();
    getChildren().setAll(all.stream().limit(SHOWN).map(this::row).toList());
    if (all.size() > SHOWN) {
      getChildren()
          .add(
              Controls.row(
                  Controls.label("and " + Words.count(all.size() - SHOWN, "more file"), "muted"),
                  Controls.button("Show all", this::showAll),
                  Controls.button("Dismiss all", all::clear)));
    }
  }

  private void showAll() {
    VBox reasons = Controls.column();
    intake
        .refused()
        .forEach(
            file -> reasons.getChildren().add(Controls.paragraph(Advice.sentence(file.reason()))));
    shell
        .sheet(
            Words.count(intake.refused().size(), "file") + " not imported",
            Controls.scrolling(reasons))
        .width(860)
        .show();
  }

  private Node row(Imported.Refused file) {
    String remedy = file.doubt().isPresent() ? "" : " Put that right, then import it again.";
    HBox row =
        Controls.row(
            Controls.grow(
                Controls.callout(
                    "Not imported. " + Advice.sentence(file.reason()) + remedy, Tone.CAUTION)));

    file.doubt()
        .ifPresent(
            _ -> row.getChildren().add(Controls.button("Answer…", () -> intake.answer(file))));
    row.getChildren()
        .add(Controls.iconButton("Dismiss", Feather.X, () -> intake.refused().remove(file)));
    return row;
  }
}
