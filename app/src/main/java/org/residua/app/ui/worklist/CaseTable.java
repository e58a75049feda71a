package org.residua.app.ui.worklist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.shell.Advice;
import org.residua.app.ui.widget.Controls;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** The worklist's columns. */
final class CaseTable {
  private CaseTable() {}

  static TableView<CaseRecord> of(WorklistModel model) {
    TableView<CaseRecord> table =
        Controls.styled(
            Tables.table("Cases", "No cases match. Finished ones are under Signed.", model.rows),
            "tall");
    sorted(Tables.nodes(table, "Patient", 215, CaseTable::patient), WorklistQuery.Order.PATIENT);
    sorted(
        Tables.nodes(table, "Accession", 195, CaseTable::accession), WorklistQuery.Order.ACCESSION);
    sorted(
        Tables.nodes(table, "Collected", 150, CaseTable::collected), WorklistQuery.Order.COLLECTED);
    Tables.nodes(
        table, "Result", 180, row -> row.result().map(CaseWords::resultChip).orElseGet(Label::new));
    sorted(
        Tables.nodes(
            table,
            "Level",
            115,
            row -> Controls.label(row.result().map(CaseWords::level).orElse(""), "strong")),
        WorklistQuery.Order.LEVEL);
    Tables.nodes(table, "Attention", 320, CaseTable::attention);
    Tables.nodes(table, "Status", 115, CaseWords::stateChip);
    table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
    table.setSortPolicy(
        _ -> {
          TableColumn<CaseRecord, ?> by = table.getSortOrder().stream().findFirst().orElse(null);
          model.sortBy(
              by == null ? WorklistQuery.Order.URGENCY : (WorklistQuery.Order) by.getUserData(),
              by != null && by.getSortType() == TableColumn.SortType.DESCENDING);
          return true;
        });
    return table;
  }

  private static void sorted(
      TableColumn<CaseRecord, CaseRecord> column, WorklistQuery.Order order) {
    column.setSortable(true);
    column.setUserData(order);
  }

  private static Node patient(CaseRecord row) {
    String id = row.identity().patientName().isEmpty() ? "" : row.identity().patientId();
    VBox lines =
        lines(
            CaseWords.patient(row),
            Words.joined(id, row.acquisition().simulated() ? "Simulated" : ""));
    lines.getChildren().getFirst().getStyleClass().add("strong");
    return lines;
  }

  private static Node accession(CaseRecord row) {
    int tubes = row.state() == CaseState.VOIDED ? 1 : row.membership().tubes();
    return lines(
        Words.joined(row.identity().accession(), tubes > 1 ? tubes + " tubes" : ""),
        Words.joined(row.membership().assay(), row.acquisition().fileName()));
  }

  /** Another date stands in for an unknown day of collection, and says that it does. */
  private static Node collected(CaseRecord row) {
    String other = row.acquisition().time() == null ? "Imported " : "Run ";
    return lines(
        (row.identity().has(Field.COLLECTED) ? "" : other) + Words.day(row.date()),
        CaseWords.fact(row.identity(), Field.SPECIMEN));
  }

  private static VBox lines(String first, String second) {
    VBox lines = new VBox(1, Tables.tipped(first.isEmpty() ? "–" : first));
    if (!second.isEmpty()) {
      lines.getChildren().add(Tables.tipped(second, "caption"));
    }
    lines.setAlignment(Pos.CENTER_LEFT);
    return lines;
  }

  /** What to do about a case comes first, and then what is unusual about it. */
  private static Node attention(CaseRecord row) {
    List<String> notes = new ArrayList<>();
    MrdResult result = row.result().orElse(null);
    if (!row.state().open()) {
      boolean supporting = row.state() == CaseState.SIGNED && row.membership().supporting();
      return Tables.tipped(
          supporting ? "Another tube of the specimen gives its level." : row.note(), "caption");
    }
    notes.add(
        row.membership().late() ? "Arrived after the specimen was signed: amend its report." : "");
    notes.add(row.membership().handover().isEmpty() ? "" : "Note: " + row.membership().handover());
    notes.add(row.result().map(CaseWords::toAcquire).orElse(""));
    notes.addAll(
        List.of(
            row.problem(), row.note(), row.state() == CaseState.AMENDED ? row.amendment() : ""));
    notes.addAll(row.mismatches());
    if (result != null) {
      notes.add(
          result.hasOtherClone() && result.category().detected()
              ? "Also another B-cell clone"
              : "");
      if (!result.category().counted()) {
        notes.add(ResultWording.detail(result));
      }
      result.flags().stream()
          .filter(flag -> flag.kind().effect() != Flag.Effect.NOTE)
          .map(Flag::message)
          .filter(message -> notes.stream().noneMatch(note -> note.contains(message)))
          .toList()
          .forEach(notes::add);
    }
    notes.add(row.nearThreshold() ? "Near the 0.01% threshold" : "");
    notes.removeIf(String::isEmpty);
    Label label =
        Tables.tipped(
            notes.stream().map(Advice::sentence).collect(Collectors.joining(" ")), "small");
    if (!notes.isEmpty()) {
      label.setGraphic(new FontIcon(Feather.FLAG));
      label.setGraphicTextGap(7);
      label.setWrapText(true);
      label.setMaxHeight(34);
      label.getStyleClass().add("flagged");
    }
    return label;
  }
}
