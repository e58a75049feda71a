package org.residua.app.ui.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.HeatMap;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.Category;
import org.residua.engine.tree.Expression;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationSummary;

/** The lab's latest results, and how the clones among them differ from normal B cells. */
final class CohortPane extends HBox {
  private static final int CASES = 500;
  private static final int CLONES = 30;

  private final Workspace workspace;
  private final ObservableList<CaseRecord> cases = FXCollections.observableArrayList();
  private final TextField search = Controls.search("Patient, accession or file");
  private final StackPane place = new StackPane();
  private final Latest reader;

  private record Cohort(List<CaseRecord> cases, Optional<HeatMap> phenotypes) {}

  CohortPane(Workspace workspace, Consumer<CaseRecord> chosen) {
    super(12);
    this.workspace = workspace;
    reader = workspace.shell().tasks().latest("Reading the cohort");
    TableView<CaseRecord> table = table(cases);
    Tables.onOpen(table, chosen);
    Button export =
        Controls.button(
            "Export CSV…",
            Feather.DOWNLOAD,
            () ->
                workspace.export(
                    "Export the cohort", "cohort.csv", workspace.lab().exports()::cohort));
    Label hint = Controls.label("Double-click a case to compare it", "caption");
    VBox left =
        Controls.card(
            "", Controls.row(search, hint, Controls.spacer(), export), Controls.grow(table));
    VBox right = Controls.card("", Controls.grow(place));
    left.setPrefWidth(880);
    right.setPrefWidth(400);
    getChildren().addAll(Controls.grow(left), Controls.grow(right));
    search.textProperty().subscribe((_, _) -> load());
    sceneProperty().subscribe((_, _) -> load());
    workspace.whileShowing(this, this::load);
  }

  static TableView<CaseRecord> table(ObservableList<CaseRecord> rows) {
    TableView<CaseRecord> table = Tables.table("Screened cases", "No screened cases match.", rows);
    Tables.text(table, "Patient", 140, CaseWords::patient);
    Tables.text(table, "Patient ID", 105, row -> row.identity().patientId());
    Tables.text(table, "Accession", 105, row -> row.identity().accession());
    Tables.text(table, "Panel", 90, CaseWords::panel);
    Tables.text(table, "Collected", 105, row -> Words.day(row.date()))
        .setComparator(Comparator.comparing(CaseRecord::date));
    Tables.text(table, "Specimen", 125, row -> CaseWords.fact(row.identity(), Field.SPECIMEN));
    Tables.nodes(table, "Result", 180, row -> CaseWords.resultChip(row.result().orElseThrow()));
    Tables.number(
        table,
        "Level",
        85,
        row -> row.result().orElseThrow().percent(),
        row -> CaseWords.level(row.result().orElseThrow()));
    return table;
  }

  /** The newest screened cases that match. */
  static List<CaseRecord> screened(Workspace workspace, String search) {
    return workspace.lab().index().screened(search, CASES);
  }

  private void load() {
    String text = search.getText();
    if (getScene() != null) {
      reader.submit(
          _ -> {
            List<CaseRecord> found = screened(workspace, text);
            return new Cohort(found, phenotypes(found));
          },
          this::show);
    }
  }

  private void show(Cohort cohort) {
    cases.setAll(cohort.cases());
    Node map =
        cohort
            .phenotypes()
            .<Node>map(this::sized)
            .orElseGet(
                () ->
                    Pages.empty(
                        Feather.GRID,
                        "No clones",
                        "Each clone among these cases gets a row here."));
    place.getChildren().setAll(List.of(map));
  }

  private Node sized(HeatMap map) {
    PlotView view = new PlotView(workspace.shell(), map);
    view.setMaxHeight(60 + 36 * map.rows().size());
    StackPane.setAlignment(view, Pos.TOP_CENTER);
    return view;
  }

  private Optional<HeatMap> phenotypes(List<CaseRecord> found) {
    List<String> rows = new ArrayList<>();
    List<Map<String, Double>> shifts = new ArrayList<>();
    for (CaseRecord record : found) {
      Category category = record.result().orElseThrow().category();
      if (rows.size() < CLONES
          && (category.detected()
              || category == Category.NEEDS_REVIEW
              || category == Category.OTHER_CLONE)) {
        for (PopulationSummary clone : workspace.lab().cases().populationsOf(record)) {
          if (!clone.phenotype().markers().isEmpty()) {
            String atypical = clone.role() == PopulationRole.CLL ? "" : " (not typical)";
            rows.add(CaseWords.patient(record) + ", " + Words.day(record.date()) + atypical);
            shifts.add(
                clone.phenotype().markers().stream()
                    .collect(
                        Collectors.toMap(
                            Expression::marker,
                            each -> each.shift() / Math.log(10),
                            (a, _) -> a,
                            LinkedHashMap::new)));
          }
        }
      }
    }
    List<String> markers =
        shifts.stream().flatMap(row -> row.keySet().stream()).distinct().toList();
    double[][] values =
        shifts.stream()
            .map(
                row ->
                    markers.stream()
                        .mapToDouble(marker -> row.getOrDefault(marker, Double.NaN))
                        .toArray())
            .toArray(double[][]::new);
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new HeatMap(
                "Clones against normal B cells (1 is tenfold)",
                rows,
                markers,
                values,
                1.5,
                "Dimmer",
                "Brighter"));
  }
}
