package org.residua.app.records.storage;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One write transaction. It holds the lab's single write lock, so what it reads stays true. */
public final class Change {
  private final Handle handle;
  private final String actor;
  private final Instant now;
  private long seq;
  private String hash;

  public Change(Handle handle, String actor) {
    this.handle = handle;
    this.actor = actor;
    if (handle.execute("UPDATE audit_head SET seq = seq WHERE retired = 0") != 1) {
      throw new Refusal("this lab has moved to PostgreSQL; close Residua and open it again");
    }
    now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    AuditSeal.Link head = AuditSeal.head(handle);
    seq = head.seq();
    hash = head.hash();
  }

  public Handle handle() {
    return handle;
  }

  public String actor() {
    return actor;
  }

  public Instant now() {
    return now;
  }

  public LocalDate today() {
    return LocalDate.ofInstant(now, ZoneId.systemDefault());
  }

  /** The number of the audit entry that was written last. */
  public long lastEntry() {
    return seq;
  }

  public void run(String sql, @Nullable Object... values) {
    handle.execute(sql, values);
  }

  /** Adds a row whose first column is a new id. Ids are ours, so rows move between databases. */
  public long insert(String table, String columns, @Nullable Object... values) {
    long id =
        handle.select("SELECT coalesce(max(id), 0) + 1 FROM " + table).mapTo(long.class).one();
    String marks = ", ?".repeat(values.length);
    run("INSERT INTO " + table + " (id, " + columns + ") VALUES (" + id + marks + ")", values);
    return id;
  }

  /** Appends to the audit trail, vouching for the stored files named. */
  public void audit(String action, long caseId, String detail, String... files) {
    seq++;
    AuditEntry entry = new AuditEntry(seq, now, actor, action, caseId, detail, List.of(files), "");
    hash = entry.hashAfter(hash);
    run(
        "INSERT INTO audit VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        seq,
        now.toEpochMilli(),
        actor,
        action,
        caseId,
        detail,
        String.join(" ", files),
        hash);
  }

  public void audit(String action, String detail, String... files) {
    audit(action, AuditEntry.NO_CASE, detail, files);
  }

  public void finish() {
    run("UPDATE audit_head SET seq = ?, hash = ?", seq, hash);
  }
}
