package org.residua.app.ui.sign;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.residua.app.plot.Plot;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.report.ReportPlots;
import org.residua.app.report.ReportTube;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Verdict;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Tone;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.lab.OpenSpecimen;

/** A specimen's tubes side by side, where the reviewer chooses the one that gives the level. */
final class TubesView extends ScrollPane {
  private static final double PLOT = 190;

  private final Workspace workspace;
  private final Editing editing;
  private final Latest plotter;
  private final HBox columns = new HBox(10);

  TubesView(Workspace workspace, Editing editing) {
    this.workspace = workspace;
    this.editing = editing;
    plotter = workspace.shell().tasks().latest("Plotting the tubes");
    columns.setPadding(new Insets(10));
    setFitToWidth(true);
    setContent(columns);
  }

  void show(OpenSpecimen open) {
    plotter.submit(
        _ ->
            open.subject().tubes().stream()
                .collect(
                    Collectors.toMap(
                        ReportTube::name, tube -> new ReportPlots(tube).ofClone(open.template()))),
        plots ->
            columns
                .getChildren()
                .setAll(
                    open.record().tubes().stream()
                        .map(tube -> column(open, tube, plots))
                        .toList()));
  }

  private Node column(OpenSpecimen open, CaseRecord tube, Map<String, List<Plot>> plots) {
    SpecimenRecord specimen = open.record();
    String name = specimen.nameOf(tube);
    Button choose = Controls.button("Use for the level", () -> editing.takeLevelFrom(tube));
    choose.setAccessibleText("Take the level from " + name);
    choose.setDisable(!editing.allowed() || tube.analysis() == null);
    Button review =
        Controls.button(
            "Open",
            () -> {
              workspace.desk().open(tube);
              workspace.routes().review();
            });
    review.setAccessibleText("Open " + name);
    Node level =
        tube.id() == specimen.level().id() ? Controls.chip("Gives the level", Tone.INFO) : choose;
    VBox column =
        Controls.card(
            "",
            Controls.row(
                Controls.label(name, "subheading"),
                Tables.tipped(tube.acquisition().fileName(), "caption"),
                Controls.spacer(),
                CaseWords.stateChip(tube)),
            Controls.row(level, Controls.spacer(), review),
            tube.result()
                .<Node>map(Verdict::new)
                .orElseGet(() -> Controls.paragraph(tube.summary(), "muted")),
            Controls.paragraph(
                Words.joined(
                    CaseWords.panel(tube),
                    open.tube(tube)
                        .map(
                            each ->
                                String.join(
                                    ", ", each.analysis().screening().sample().panel().markers()))
                        .orElse("")),
                "caption"));
    List<Plot> own = plots.getOrDefault(name, List.of());
    int across = specimen.tubes().size() > 2 ? 1 : 2;
    for (int first = 0; first < own.size(); first += across) {
      HBox row = new HBox();
      for (Plot plot : own.subList(first, Math.min(first + across, own.size()))) {
        PlotView view = new PlotView(workspace.shell(), plot);
        view.setMinSize(0, PLOT);
        view.setPrefSize(PLOT, PLOT);
        row.getChildren().add(Controls.grow(view));
      }
      column.getChildren().add(row);
    }
    column.setMinWidth(260);
    column.setPrefWidth(400);
    return Controls.grow(column);
  }
}
