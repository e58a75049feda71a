package org.residua.app.ui.assay;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.ControlChart;
import org.residua.app.plot.LineChart;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotGrid;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.workflow.lab.Assays;

/**
 * The runs of normal controls on one cytometer: T-cell levels show drift, and CLL calls background.
 */
final class ControlCharts extends VBox {
  private final Workspace workspace;
  private final Latest reader;
  private final PlotGrid grid;
  private final ObjectProperty<String> cytometer = new SimpleObjectProperty<>("");
  private Map<String, List<Assays.ControlRun>> runs = Map.of();

  ControlCharts(Workspace workspace) {
    super(8);
    this.workspace = workspace;
    reader = workspace.shell().tasks().latest("Reading the control runs");
    grid = new PlotGrid(workspace.shell(), null);
    getStyleClass().add("panel");
    cytometer.subscribe((_, _) -> plot());
    sceneProperty().subscribe((_, _) -> load());
    workspace.whileShowing(this, this::load);
  }

  private void load() {
    if (getScene() != null) {
      reader.submit(_ -> workspace.lab().assays().controlRuns(), this::show);
    }
  }

  private void show(Map<String, List<Assays.ControlRun>> found) {
    runs = found;
    if (found.isEmpty()) {
      String how =
          "Import a normal control, and set its purpose to Normal control under Edit patient and"
              + " sample.";
      getChildren()
          .setAll(
              List.of(Controls.grow(Pages.empty(Feather.ACTIVITY, "No control runs yet", how))));
      return;
    }
    List<String> names = List.copyOf(found.keySet());
    cytometer.set(names.contains(cytometer.get()) ? cytometer.get() : names.getFirst());
    Node menu =
        Controls.named(
            Choices.menu(cytometer, names, each -> each.isEmpty() ? "Unnamed cytometer" : each),
            "Cytometer");
    Label key =
        Controls.label(
            "Each marker's median on T cells, in model units (2.3 to a decade). Limits appear after"
                + " five runs.",
            "caption");
    getChildren().setAll(Controls.row(menu, key), Controls.grow(grid));
    plot();
  }

  private void plot() {
    List<Assays.ControlRun> own = runs.getOrDefault(cytometer.get(), List.of());
    if (own.isEmpty()) {
      return;
    }
    List<LocalDate> days = own.stream().map(each -> each.run().date()).toList();
    List<LineChart> charts = new ArrayList<>();
    charts.add(
        ControlChart.counts(
            "Cells called CLL",
            days,
            own.stream().mapToDouble(each -> each.result().cllCells()).toArray(),
            own.getLast().result().limits().lodCells()));
    own.stream()
        .flatMap(each -> each.tCellLevels().keySet().stream())
        .distinct()
        .forEach(
            marker ->
                charts.add(
                    ControlChart.levels(
                        marker,
                        days,
                        own.stream()
                            .mapToDouble(
                                each -> each.tCellLevels().getOrDefault(marker, Double.NaN))
                            .toArray())));
    grid.show(charts);
  }
}
