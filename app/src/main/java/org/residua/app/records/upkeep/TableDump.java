package org.residua.app.records.upkeep;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.ledger.AuditTrail;

/** Whole tables in and out of either database, for backups and moves. */
final class TableDump {
  private static final int BATCH = 2000;

  private TableDump() {}

  private static List<String> columns(Handle handle, String table) {
    return handle
        .select("SELECT * FROM " + table + " WHERE 1 = 0")
        .scanResultSet(
            (rows, _) -> {
              ResultSetMetaData about = rows.get().getMetaData();
              List<String> names = new ArrayList<>();
              for (int column = 1; column <= about.getColumnCount(); column++) {
                names.add(about.getColumnName(column));
              }
              return names;
            });
  }

  /** Every row, as its values in the order of the table's columns. Close it after use. */
  static Stream<List<@Nullable Object>> rows(Handle handle, String table) {
    return handle
        .select("SELECT * FROM " + table)
        .setFetchSize(BATCH)
        .map((row, _) -> values(row))
        .stream();
  }

  /** Fills a table of a newly migrated database. */
  static void fill(Handle handle, String table, Iterator<List<@Nullable Object>> rows) {
    if (table.equals("audit_head")) {
      handle.execute("DELETE FROM audit_head");
    }
    String marks = String.join(", ", Collections.nCopies(columns(handle, table).size(), "?"));
    while (rows.hasNext()) {
      try (PreparedBatch batch =
          handle.prepareBatch("INSERT INTO " + table + " VALUES (" + marks + ")")) {
        for (int row = 0; row < BATCH && rows.hasNext(); row++) {
          List<@Nullable Object> values = rows.next();
          for (int column = 0; column < values.size(); column++) {
            Object value = values.get(column);
            // Bound one by one, as a column's values differ in Java type from row to row.
            batch.bind(column, (Argument) (at, statement, _) -> statement.setObject(at, value));
          }
          batch.add();
        }
        batch.execute();
      }
    }
  }

  /** The hashes of all the files that the audit trail vouches for, which is all that are used. */
  static Set<String> files(Handle handle) {
    Set<String> hashes = new TreeSet<>();
    AuditTrail.forEach(handle, entry -> hashes.addAll(entry.files()));
    return hashes;
  }

  private static List<@Nullable Object> values(ResultSet row) throws SQLException {
    List<@Nullable Object> values = new ArrayList<>();
    for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
      values.add(row.getObject(column));
    }
    return values;
  }
}
