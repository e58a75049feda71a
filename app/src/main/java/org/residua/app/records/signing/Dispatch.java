package org.residua.app.records.signing;

import java.time.Instant;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * One thing that a chart is told about one order.
 *
 * @param order the lab's number for the order, which no other patient or accession ever gets
 * @param recordHash the stored record of the result that is sent or withdrawn
 * @param reason why it is withdrawn, or empty
 * @param happened at least a second after the one before, as receivers order messages by it
 */
public record Dispatch(
    long id,
    long caseId,
    Kind kind,
    String order,
    String recordHash,
    String reason,
    Instant happened) {
  /** Stored records hold these names. */
  public enum Kind {
    PRELIMINARY,
    SIGNED,
    WITHDRAWN
  }

  static List<Dispatch> where(Handle handle, String condition, Object... values) {
    return handle
        .select("SELECT * FROM dispatch WHERE " + condition + " ORDER BY id", values)
        .map(
            (row, _) ->
                new Dispatch(
                    row.getLong("id"),
                    row.getLong("case_id"),
                    Kind.valueOf(row.getString("kind")),
                    row.getString("order_number"),
                    row.getString("record_hash"),
                    row.getString("reason"),
                    Instant.ofEpochMilli(row.getLong("happened"))))
        .list();
  }
}
