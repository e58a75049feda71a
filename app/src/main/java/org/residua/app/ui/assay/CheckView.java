package org.residua.app.ui.assay;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.CheckPlots;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.staff.Session;
import org.residua.app.report.CheckReport;
import org.residua.app.report.CheckWording;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.workflow.assay.Checks;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.check.AssayCheck;

/** A model's check: clear tubes by specimen type, and detection against level. */
final class CheckView extends VBox {
  private static final double CHARTS = 210;

  private final ObjectProperty<AssayCheck.Source> specimen = new SimpleObjectProperty<>();

  CheckView(
      Workspace workspace,
      StoredModel stored,
      AssayModel model,
      AssayCheck check,
      Runnable changed) {
    super(8);
    getStyleClass().add("panel");
    Shell shell = workspace.shell();
    HBox head =
        Controls.row(
            Controls.label("Check", "subheading"),
            Controls.chip("Simulation", Tone.NEUTRAL),
            Controls.spacer());
    getChildren().add(head);
    if (check.lacking() > 0) {
      Session session = workspace.session();
      Runnable run =
          () ->
              shell
                  .tasks()
                  .run(
                      "Checking " + stored.title(),
                      progress ->
                          new Checks(workspace.lab()).run(session, stored, List.of(), 0, progress),
                      _ -> changed.run());
      head.getChildren().add(Controls.button("Run the check", Feather.PLAY, run));
    }
    if (check.tubes().isEmpty()) {
      getChildren().add(Controls.paragraph(CheckWording.NONE, "muted"));
      return;
    }
    head.getChildren()
        .add(
            Controls.button(
                "Export PDF",
                Feather.DOWNLOAD,
                () ->
                    shell.save(
                        "Export the check",
                        "check.pdf",
                        _ -> new CheckReport(stored.title(), model, check).pdf())));
    getChildren().add(Controls.paragraph(CheckWording.nature(check), "muted"));
    CheckWording.cautions(model, check)
        .forEach(caution -> getChildren().add(Controls.callout(caution, Tone.CAUTION)));
    PlotGrid charts = new PlotGrid(shell, null);
    charts.setMinHeight(CHARTS);
    charts.setPrefHeight(CHARTS);
    StackPane levels = new StackPane();
    specimen.set(check.sources().getFirst());
    specimen.subscribe(
        now -> {
          charts.show(CheckPlots.detection(check, now));
          levels
              .getChildren()
              .setAll(List.of(grid(CheckWording.CLONE_HEADER, CheckWording.cloneRows(check, now))));
        });
    getChildren()
        .addAll(
            Controls.label("Clear tubes", "strong"),
            grid(CheckWording.CLEAR_HEADER, CheckWording.clearRows(check)),
            Controls.row(
                Controls.label("Tubes with a clone", "strong"),
                Controls.spacer(),
                check.sources().size() > 1
                    ? Choices.segments(specimen, check.sources(), AssayCheck.Source::title)
                    : new Region()),
            charts,
            Controls.disclosure(
                "Every level, and the method",
                Controls.column(levels, Controls.paragraph(CheckWording.method(), "caption"))));
  }

  private static Node grid(List<String> header, List<List<String>> rows) {
    GridPane grid = new GridPane(20, 4);
    grid.addRow(
        0, header.stream().map(text -> Controls.label(text, "caption")).toArray(Node[]::new));
    rows.forEach(
        row ->
            grid.addRow(grid.getRowCount(), row.stream().map(Tables::tipped).toArray(Node[]::new)));
    return grid;
  }
}
