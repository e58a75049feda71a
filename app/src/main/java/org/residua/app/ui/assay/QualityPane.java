package org.residua.app.ui.assay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.ControlChart;
import org.residua.app.plot.LineChart;
import org.residua.app.records.ledger.JudgedRun;
import org.residua.app.records.ledger.RunSeries;
import org.residua.app.report.QualityReport;
import org.residua.app.report.QualitySheet;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Shell;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.engine.result.MrdResult;

/** Levey-Jennings charts of one panel on one cytometer, beside its runs and reagent lots. */
final class QualityPane extends VBox {
  private final Workspace workspace;
  private final Shell shell;
  private final Latest reader;
  private final PlotGrid grid;
  private final VBox side = new VBox(8);
  private final ObjectProperty<RunSeries> series =
      new SimpleObjectProperty<>(new RunSeries("", ""));
  private final ObjectProperty<Boolean> patients = new SimpleObjectProperty<>(false);
  private final ObjectProperty<Boolean> separation = new SimpleObjectProperty<>(false);
  private final Label key = Controls.paragraph("", "caption");
  private Map<RunSeries, QualitySheet> sheets = Map.of();

  QualityPane(Workspace workspace) {
    super(8);
    this.workspace = workspace;
    shell = workspace.shell();
    reader = shell.tasks().latest("Reading the control runs");
    grid = new PlotGrid(shell, null);
    side.setPadding(new Insets(0, 10, 0, 0));
    getStyleClass().add("panel");
    Stream.of(series, patients, separation).forEach(choice -> choice.subscribe(this::draw));
    sceneProperty().subscribe((_, _) -> load());
    workspace.whileShowing(this, this::load);
  }

  private void load() {
    if (getScene() != null) {
      reader.submit(progress -> workspace.lab().quality().sheets(progress), this::show);
    }
  }

  private void show(List<QualitySheet> found) {
    sheets = found.stream().collect(Collectors.toMap(QualitySheet::series, sheet -> sheet));
    if (found.isEmpty()) {
      getChildren()
          .setAll(
              List.of(
                  Controls.grow(
                      Pages.empty(Feather.ACTIVITY, "No runs yet", QualityLists.HOW_TO_ADD))));
      return;
    }
    if (!sheets.containsKey(series.get())) {
      series.set(found.getFirst().series());
      patients.set(found.getFirst().controls().isEmpty());
    }
    Map<RunSeries, QualitySheet> known = sheets;
    ComboBox<RunSeries> menu =
        Choices.menu(
            series,
            found.stream().map(QualitySheet::series).toList(),
            each -> known.containsKey(each) ? known.get(each).title() : "");
    menu.setMaxWidth(640);
    HBox tools =
        Controls.row(
            Controls.named(menu, "Cytometer and panel"),
            Choices.segments(
                patients, List.of(false, true), own -> own ? "Patient tubes" : "Control runs"),
            Choices.segments(
                separation, List.of(false, true), index -> index ? "Separation" : "Level"),
            Controls.spacer(),
            Controls.button("Export PDF", Feather.DOWNLOAD, this::export));
    getChildren()
        .setAll(
            tools,
            Controls.grow(
                new HBox(
                    12,
                    Controls.grow(Controls.column(Controls.grow(grid), key)),
                    Controls.width(Controls.scrolling(side), 330))));
    draw();
  }

  private void export() {
    QualitySheet sheet = Objects.requireNonNull(sheets.get(series.get()));
    shell.save("Export the charts", "quality.pdf", _ -> QualityReport.pdf(sheet));
  }

  private void draw() {
    QualitySheet sheet = sheets.get(series.get());
    if (sheet == null) {
      return;
    }
    List<JudgedRun> runs =
        QualityReport.latest(patients.get() ? sheet.patients() : sheet.controls());
    List<LineChart> charts = new ArrayList<>(sheet.charts(runs, separation.get()));
    if (!patients.get() && !separation.get() && !runs.isEmpty()) {
      List<MrdResult> results =
          runs.stream().map(each -> each.run().tube().result().orElseThrow()).toList();
      charts.add(
          ControlChart.counts(
              runs.stream().map(each -> each.run().order().day()).toList(),
              results.stream().mapToDouble(MrdResult::cllCells).toArray(),
              results.getLast().limits().lodCells()));
    }
    grid.show(charts);
    key.setText(
        separation.get()
            ? "The stain index is the distance between cells with and without a marker, over twice"
                + " the spread of those without. Higher is better."
            : ControlChart.KEY);
    QualityLists lists = new QualityLists(workspace, sheet);
    side.getChildren()
        .setAll(lists.lots(), patients.get() ? lists.patients(runs) : lists.controls(runs));
  }
}
