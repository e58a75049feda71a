package org.residua.app.records.ledger;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.PlainWords;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;

/** Reads cases, and keeps up the columns that are derived from them. */
public final class CaseRows {
  public static final String SELECT =
      """
      SELECT c.*, s.patient_id, s.accession, s.specimen, s.collected, s.received, s.therapy,
        s.time_point, s.purpose, s.sex, s.clinician, s.white_count, p.identifier, p.name, p.born,
        (SELECT count(*) FROM lab_case t WHERE t.sample_id = s.id AND t.state <> 'VOIDED') AS tubes,
        (SELECT count(*) FROM lab_case t WHERE t.sample_id = s.id AND t.state = 'SIGNED') AS closed,
        coalesce((SELECT m.assay FROM model m WHERE m.id = a.model_id), '') AS assay,
        a.model_id, a.screening_hash, a.edits_hash, a.automatic, a.edited
      FROM lab_case c JOIN sample s ON s.id = c.sample_id JOIN patient p ON p.id = s.patient_id
        LEFT JOIN analysis a ON a.id = c.analysis_id
      """;

  /** Open cases sort by urgency and then oldest first; closed ones follow, newest first. */
  private static final long RANK = 1L << 40;

  private static final long CLOSED = 8 * RANK;

  private CaseRows() {}

  public static CaseRecord get(Handle handle, long id) {
    return where(handle, "c.id = ?", id).stream()
        .findFirst()
        .orElseThrow(() -> new Refusal("there is no case " + id));
  }

  public static List<CaseRecord> where(Handle handle, String condition, Object... values) {
    return handle.select(SELECT + "WHERE " + condition, values).map((row, _) -> of(row)).list();
  }

  /** The case as it stands, unless it has changed since its author saw it. */
  public static CaseRecord unchanged(Change change, CaseRecord seen) {
    CaseRecord now = get(change.handle(), seen.id());
    if (now.revision() != seen.revision()) {
      throw new Refusal.Conflict(
          "case %d was changed elsewhere after you opened it; open it again to see the change"
              .formatted(seen.id()));
    }
    return now;
  }

  public static List<SourceFile> sources(Handle handle, long id) {
    return handle
        .select("SELECT name, source_hash FROM source WHERE case_id = ? ORDER BY id", id)
        .map((row, _) -> new SourceFile(row.getString(1), row.getString(2)))
        .list();
  }

  /** The details of a case's sample and patient today, which a closed case does not follow. */
  public static Identity liveDetails(Handle handle, long id) {
    return handle.select(SELECT + "WHERE c.id = ?", id).map((row, _) -> identity(row)).one();
  }

  /** Ends a change to a case: a new revision, its place in the worklist, its details if closed. */
  public static CaseRecord revise(Change change, long id) {
    CaseRecord now = get(change.handle(), id);
    if (ControlDays.keep(change, now)) {
      now = get(change.handle(), id);
    }
    change.run(
        "UPDATE lab_case SET revision = revision + 1, by_urgency = ?, by_level = ?,"
            + " by_collected = ?, frozen_details = ? WHERE id = ?",
        now.state().open() ? now.urgency() * RANK + id : CLOSED - id,
        now.result()
            .map(
                each ->
                    each.category() == Category.OTHER_CLONE
                        ? each.otherClonePercent()
                        : each.percent())
            .filter(Double::isFinite)
            .orElse(-1.0),
        now.date().toString(),
        now.state().open() ? "" : Json.write(now.identity()),
        id);
    return get(change.handle(), id);
  }

  /** Ends a change to whose sample a case is: its mismatches and search terms, then a revision. */
  public static CaseRecord reidentify(Change change, long id) {
    CaseRecord now = get(change.handle(), id);
    Identity who = now.identity();
    change.run(
        "UPDATE lab_case SET mismatch = ?, by_patient = ?, by_accession = ? WHERE id = ?",
        now.state().open() ? String.join("\n", Mismatches.inWords(change, now)) : "",
        String.join(" ", PlainWords.of(who.patientName() + " " + who.patientId())),
        who.accession().toLowerCase(Locale.ROOT),
        id);
    StringJoiner text = new StringJoiner(" ");
    text.add(who.patientId()).add(who.patientName()).add(who.accession());
    sources(change.handle(), id)
        .forEach(file -> text.add(file.name().replaceFirst("\\.\\w+$", "")));
    change.run("DELETE FROM search_term WHERE case_id = ?", id);
    try (PreparedBatch terms =
        change.handle().prepareBatch("INSERT INTO search_term VALUES (?, ?)")) {
      PlainWords.terms(text.toString()).forEach(term -> terms.add(term, id));
      terms.execute();
    }
    return revise(change, id);
  }

  public static List<CaseRecord> withAccession(Handle handle, String accession) {
    return accession.isEmpty()
        ? List.of()
        : where(handle, "s.accession_key = ? ORDER BY c.id", accession.toLowerCase(Locale.ROOT))
            .stream()
            .filter(each -> each.state() != CaseState.VOIDED)
            .toList();
  }

  public static CaseRecord of(ResultSet row) throws SQLException {
    String acquired = row.getString("acquired");
    CaseState state = CaseState.valueOf(row.getString("state"));
    String frozen = row.getString("frozen_details");
    return new CaseRecord(
        row.getLong("id"),
        row.getLong("revision"),
        state,
        row.getLong("patient_id"),
        state.open() || frozen.isEmpty() ? identity(row) : Json.read(frozen, Identity.class),
        new Acquisition(
            row.getString("file_name"),
            row.getString("panel"),
            row.getString("cytometer"),
            acquired.isEmpty() ? null : LocalDateTime.parse(acquired),
            row.getLong("simulated") == 1),
        Instant.ofEpochMilli(row.getLong("imported")),
        analysis(row),
        row.getString("analyst"),
        row.getInt("signed_version"),
        row.getString("note"),
        row.getString("amendment"),
        row.getString("problem"),
        row.getString("mismatch").lines().toList(),
        SpecimenPlace.of(row));
  }

  private static Identity identity(ResultSet row) throws SQLException {
    Map<Field, String> facts = new EnumMap<>(Field.class);
    for (Field field : Field.values()) {
      String column =
          switch (field) {
            case PATIENT_ID -> "identifier";
            case PATIENT_NAME -> "name";
            default -> field.name().toLowerCase(Locale.ROOT);
          };
      facts.put(field, row.getString(column));
    }
    return new Identity(facts);
  }

  private static @Nullable StoredAnalysis analysis(ResultSet row) throws SQLException {
    String automatic = row.getString("automatic");
    if (automatic == null) {
      return null;
    }
    String edited = row.getString("edited");
    long model = row.getLong("model_id");
    return new StoredAnalysis(
        row.getLong("analysis_id"),
        model == 0 ? null : model,
        row.getString("screening_hash"),
        row.getString("edits_hash"),
        Json.read(automatic, MrdResult.class),
        edited == null ? null : Json.read(edited, MrdResult.class));
  }
}
