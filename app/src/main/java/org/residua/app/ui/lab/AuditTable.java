package org.residua.app.ui.lab;

import javafx.collections.ObservableList;
import javafx.scene.control.TableView;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.report.ChangeWording;
import org.residua.app.ui.widget.Tables;
import org.residua.app.ui.widget.Words;

/** Entries of the audit trail, for the whole lab or for one case. */
public final class AuditTable {
  private AuditTable() {}

  public static TableView<AuditEntry> of(ObservableList<AuditEntry> entries) {
    TableView<AuditEntry> table = Tables.table("Audit trail", "No entries.", entries);
    Tables.text(table, "When", 160, entry -> Words.moment(entry.happened()));
    Tables.text(table, "Who", 190, entry -> ChangeWording.person(entry.actor()));
    Tables.text(table, "What", 170, entry -> Words.capital(entry.action()));
    Tables.text(
        table,
        "Case",
        55,
        entry -> entry.caseId() == AuditEntry.NO_CASE ? "" : "" + entry.caseId());
    Tables.text(table, "Detail", 480, AuditEntry::detail);
    table.getColumns().forEach(column -> column.setSortable(false));
    return table;
  }
}
