package org.residua.app.ui.compare;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.plot.Trend;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.TrendRow;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.lab.ReasonSheet;
import org.residua.app.ui.lab.ResultTable;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.widget.Choices;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Form;
import org.residua.app.ui.widget.Pages;
import org.residua.app.ui.widget.Words;
import org.residua.app.workflow.intake.Dates;
import org.residua.app.workflow.lab.PatientHistory;

/** One patient's results over time, with those typed in from other labs. */
final class TrendPane extends VBox {
  private final CompareModel model;
  private final Workspace workspace;
  private final PlotView chart;
  private final StackPane place = new StackPane();
  private final ResultTable results;
  private List<ExternalResult> external = List.of();
  private final Latest reader;

  TrendPane(CompareModel model) {
    super(12);
    this.model = model;
    workspace = model.workspace;
    chart = new PlotView(workspace.shell());
    reader = workspace.shell().tasks().latest("Reading the patient's results");
    results = new ResultTable(workspace, () -> {});
    TableView<TrendRow> table = results.view();
    table.setPrefHeight(178);
    table.setMinHeight(178);
    var selected = table.getSelectionModel().selectedItemProperty();
    Button withdraw =
        Controls.button("Withdraw…", () -> outside(selected.get()).ifPresent(this::withdraw));
    withdraw.disableProperty().bind(selected.map(row -> outside(row).isEmpty()).orElse(true));
    HBox bar =
        Controls.row(
            Controls.label("Results", "subheading"),
            Controls.spacer(),
            withdraw,
            Controls.button("Add external result…", Feather.PLUS, this::add));
    getChildren()
        .addAll(
            Controls.grow(Controls.card("", Controls.grow(place))), Controls.card("", bar, table));
    model.samples.subscribe(this::load);
    sceneProperty().subscribe((_, _) -> load());
    workspace.whileShowing(this, this::load);
  }

  private void load() {
    if (getScene() != null) {
      model
          .first()
          .ifPresent(
              first ->
                  reader.submit(
                      _ -> workspace.lab().history(first.patient()), found -> show(first, found)));
    }
  }

  private void show(CaseRecord first, PatientHistory history) {
    external = history.external();
    results.show(history);
    List<Trend.Point> points = history.trend();
    if (points.isEmpty()) {
      String why = "None of this patient's results has a level or a limit of detection yet.";
      place.getChildren().setAll(List.of(Pages.empty(Feather.TRENDING_DOWN, "No trend", why)));
    } else {
      String simulated = first.acquisition().simulated() ? " (simulated)" : "";
      chart.show(
          Trend.of(CaseWords.patient(first) + simulated + ": signed and unsigned results", points));
      place.getChildren().setAll(List.of(chart));
    }
  }

  private Optional<ExternalResult> outside(TrendRow row) {
    return external.stream().filter(each -> TrendRow.of(each).equals(row)).findFirst();
  }

  private void add() {
    CaseRecord patient = model.first().orElseThrow();
    Session session = workspace.session();
    Dates.Order order = Dates.Order.of(workspace.settings());
    TextField date = new TextField();
    TextField percent = new TextField();
    TextField origin = new TextField();
    date.setPromptText("YYYY-MM-DD");
    percent.setPromptText("The level, or that assay's limit of detection");
    var specimen = new SimpleObjectProperty<>(Specimen.BLOOD);
    var detected = new SimpleObjectProperty<>(true);
    Form form =
        new Form()
            .field("Collected", date)
            .field("Specimen", Choices.menu(specimen, List.of(Specimen.values()), Specimen::title))
            .field(
                "Result",
                Choices.segments(
                    detected, List.of(true, false), yes -> yes ? "Detected" : "Below its LOD"))
            .field("Percent", percent)
            .field("Laboratory or method", origin);
    workspace
        .shell()
        .sheet("External result for " + CaseWords.patient(patient), form)
        .width(540)
        .submit(
            "Add result",
            () -> {
              String day = date.getText();
              Specimen from = specimen.get();
              boolean found = detected.get();
              double level = number(percent.getText());
              String where = origin.getText();
              return _ ->
                  workspace
                      .lab()
                      .outsideResults()
                      .add(
                          session,
                          patient,
                          new ExternalResult(
                              0, Dates.parse(day, order), from, found, level, where));
            },
            _ -> workspace.refresh())
        .show();
  }

  private static double number(String typed) {
    String text = typed.replace("%", "").replace(',', '.').strip();
    if (!text.matches("\\d*\\.?\\d+")) {
      throw new IllegalArgumentException("Type the percentage as a number, such as 0.02.");
    }
    return Double.parseDouble(text);
  }

  private void withdraw(ExternalResult result) {
    ReasonSheet.ask(
        workspace.shell(),
        "Withdraw the result of " + Words.day(result.collected()),
        "It leaves the trend, and stays in the audit trail.",
        "Withdraw result",
        reason -> {
          Session session = workspace.session();
          return _ -> {
            workspace.lab().outsideResults().withdraw(session, result.id(), reason);
            return result;
          };
        });
  }
}
