package org.residua.app.ui.review;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.report.PopulationTable;
import org.residua.app.ui.shell.Latest;
import org.residua.app.ui.shell.Tasks;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.engine.layout.Statistic;
import org.residua.engine.prepare.Gates;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.TreeStatistics;

/** Every population's figures, under the plots. They follow a gate while it is dragged. */
final class StatisticsPane extends BorderPane {
  private static final int LISTED_CASES = 500;

  private final CaseModel model;
  private final TableView<List<String>> table =
      Tables.table("Table of statistics", "Counting…", FXCollections.observableArrayList());
  private final Label hint = Tables.tipped("", "caption");
  private @Nullable TreeStatistics statistics;

  /** Each row begins with its population's name. */
  private record Figured(List<String> titles, List<List<String>> rows) {}

  StatisticsPane(CaseModel model) {
    this.model = model;
    table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);

    table.getStyleClass().add("statistics");
    MenuButton columns = new MenuButton("Columns");
    model.follow(
        () -> columns.getItems().setAll(Stream.of(Statistic.values()).map(this::choice).toList()),
        model.layout.statistics);
    setTop(
        Controls.styled(
            Controls.row(
                columns,
                hint,
                Controls.spacer(),
                Controls.button("Copy table", Feather.COPY, this::copy),
                Controls.button("Save as CSV…", () -> save(List.of(model.open.record()))),
                Controls.button("Several cases…", this::chooseCases)),
            "tool-strip"));
    setCenter(table);
    setMinHeight(110);
    Latest counter = model.shell().tasks().latest("Working out the statistics");
    model.followShown(
        shown -> {
          OptionalDouble white = model.open.record().identity().whiteCount();
          List<Statistic> wanted =
              model.layout.statistics.get().stream()
                  .filter(each -> each != Statistic.PER_MICROLITRE || white.isPresent())
                  .toList();
          hint.setText(
              white.isPresent()
                  ? ""
                  : "For cells/µL, enter the white count with the sample's details (E).");
          if (model.viewing.statistics.get()) {
            counter.submit(_ -> figured(shown.analysis(), wanted, white), this::show);
          }
        },
        model.layout.statistics,
        model.viewing.statistics,
        model.open.recordProperty());
  }

  private synchronized TreeStatistics statistics(Analysis analysis) {
    if (statistics == null) {
      statistics = new TreeStatistics(analysis.screening().sample());
    }
    return statistics;
  }

  private Figured figured(Analysis analysis, List<Statistic> wanted, OptionalDouble white) {
    List<TreeStatistics.Measure> measures = statistics(analysis).measures(wanted);
    return new Figured(
        Stream.concat(Stream.of("Population"), measures.stream().map(TreeStatistics.Measure::title))
            .toList(),
        statistics(analysis).of(analysis, white).stream()
            .map(
                line ->
                    Stream.concat(
                            Stream.of(
                                "  ".repeat(analysis.tree().depth(line.population()))
                                    + line.population().name()),
                            measures.stream()
                                .map(
                                    measure ->
                                        PopulationTable.shown(analysis.result(), line, measure)))
                        .toList())
            .toList());
  }

  private void show(Figured figured) {
    if (!figured.titles.equals(table.getColumns().stream().map(TableColumn::getText).toList())) {
      table.getItems().clear();
      table.getColumns().clear();
      for (String title : figured.titles) {
        int place = table.getColumns().size();
        TableColumn<List<String>, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue().get(place)));
        column.setPrefWidth(place == 0 ? 220 : Math.max(76, 22 + 6.6 * title.length()));
        column.setSortable(false);
        column.setReorderable(false);
        column.getStyleClass().add(place == 0 ? "name" : "numeric");
        table.getColumns().add(column);
      }
    }
    boolean first = table.getItems().isEmpty();
    table.getItems().setAll(figured.rows);
    if (first) {
      // The gates before the leukocytes are a scroll away.
      figured.rows.stream()
          .filter(row -> row.getFirst().strip().equals(Gates.LEUKOCYTES))
          .findFirst()
          .ifPresent(table::scrollTo);
    }
  }

  private MenuItem choice(Statistic statistic) {
    CheckMenuItem item = new CheckMenuItem(statistic.title());
    List<Statistic> now = model.layout.statistics.get();
    item.setSelected(now.contains(statistic));
    item.setOnAction(
        _ ->
            model.layout.statistics.set(
                Stream.of(Statistic.values())
                    .filter(each -> now.contains(each) != (each == statistic))
                    .toList()));
    return item;
  }

  private void copy() {
    Analysis analysis = model.open.analysis();
    CaseRecord record = model.open.record();
    List<Statistic> wanted = model.layout.statistics.get();
    model
        .shell()
        .tasks()
        .quick(
            "Copying the statistics",
            _ -> PopulationTable.text(record, analysis, statistics(analysis), wanted),
            text -> {
              Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
              model.shell().notices().done("Copied the statistics");
            });
  }

  private void chooseCases() {
    model
        .shell()
        .tasks()
        .quick(
            "Listing the cases",
            _ -> model.workspace.lab().index().screened("", LISTED_CASES),
            cases -> {
              TableView<CaseRecord> list =
                  Tables.table("Cases", "", FXCollections.observableArrayList(cases));
              Tables.number(list, "Case", 60, CaseRecord::id, each -> String.valueOf(each.id()));
              Tables.text(list, "Accession", 130, each -> each.identity().accession());
              Tables.text(list, "Date", 110, each -> each.date().toString());
              Tables.text(list, "File", 240, each -> each.acquisition().fileName());
              list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
              // The day's run is what is usually wanted.
              cases.stream()
                  .filter(each -> each.date().equals(model.open.record().date()))
                  .forEach(list.getSelectionModel()::select);
              model
                  .shell()
                  .sheet(
                      "Statistics of several cases",
                      Controls.paragraph(
                          "Choose cases with Shift or Ctrl held. Each gives its own populations and"
                              + " gates.",
                          "muted"),
                      list)
                  .width(680)
                  .readyWhen(Bindings.isNotEmpty(list.getSelectionModel().getSelectedItems()))
                  .action(
                      "Save as CSV…",
                      () -> save(List.copyOf(list.getSelectionModel().getSelectedItems())))
                  .show();
            });
  }

  private void save(List<CaseRecord> cases) {
    Session session = model.workspace.session();
    List<Long> ids = cases.stream().map(CaseRecord::id).sorted().toList();
    Tasks tasks = model.shell().tasks();
    model
        .shell()
        .picker()
        .save(
            "Save the statistics",
            (ids.size() == 1 ? "case-" + ids.getFirst() : "cases") + ".statistics.csv")
        // Behind the saves of any edits, which the cases are then read with.
        .ifPresent(
            file ->
                tasks.quick(
                    "Saving the corrections",
                    _ -> session.unattended(),
                    author ->
                        tasks.run(
                            "Saving " + file.getFileName(),
                            progress -> {
                              model.workspace.lab().statistics().write(author, ids, file, progress);
                              return "Saved " + file.getFileName();
                            },
                            model.shell().notices()::done)));
  }
}
