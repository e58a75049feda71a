package org.residua.app.records.storage;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.residua.fcs.Sha256;

/** One thing that happened, with the stored files that it vouches for and its link in the chain. */
public record AuditEntry(
    long seq,
    Instant happened,
    String actor,
    String action,
    long caseId,
    String detail,
    List<String> files,
    String hash) {
  /** The case of an entry about the lab itself. */
  public static final long NO_CASE = 0;

  /** The actor of what the program does unasked. */
  public static final String AUTOMATIC = "(automatic)";

  public static AuditEntry of(ResultSet row) throws SQLException {
    String files = row.getString("files");
    return new AuditEntry(
        row.getLong("seq"),
        Instant.ofEpochMilli(row.getLong("happened")),
        row.getString("actor"),
        row.getString("action"),
        row.getLong("case_id"),
        row.getString("detail"),
        files.isEmpty() ? List.of() : List.of(files.split(" ", -1)),
        row.getString("hash"));
  }

  /** Each field goes in behind its length, so that no text can pass for a neighbouring field. */
  public String hashAfter(String previous) {
    StringBuilder text = new StringBuilder();
    String named = String.join(" ", files);
    for (Object field :
        List.of(previous, seq, happened.toEpochMilli(), actor, action, caseId, detail, named)) {
      text.append(utf8(field).length).append(':').append(field);
    }
    return Sha256.of(utf8(text));
  }

  private static byte[] utf8(Object text) {
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}
