package org.residua.app.records.assay;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.engine.layout.Template;

/** Every version of each assay's template of gates, plots and statistics. None is ever changed. */
public final class Templates {
  /** A case keeps the version that was the newest when a person first worked on it. */
  private static final String IN_FORCE =
      """
      AND (case_id = :case OR NOT EXISTS (SELECT 1 FROM audit WHERE audit.case_id = :case
        AND audit.seq <= analysis_template.after_seq AND action IN ('edited', 'submitted', 'signed')))
      """;

  private static final String OF_ASSAY =
      "SELECT version, author, saved, content FROM analysis_template WHERE assay = :assay ";

  private final Database database;

  public Templates(Database database) {
    this.database = database;
  }

  /** The version with which a case opens. */
  public TemplateVersion of(String assay, long caseId) {
    return database
        .read(
            handle ->
                handle
                    .createQuery(OF_ASSAY + IN_FORCE + " ORDER BY version DESC LIMIT 1")
                    .bind("assay", assay)
                    .bind("case", caseId)
                    .map((row, _) -> version(row))
                    .findOne())
        .orElse(TemplateVersion.NONE);
  }

  /** The newest first. */
  public List<TemplateVersion> versions(String assay) {
    return database.read(
        handle ->
            handle
                .createQuery(OF_ASSAY + "ORDER BY version DESC")
                .bind("assay", assay)
                .map((row, _) -> version(row))
                .list());
  }

  /** Adds the next version, made on a case that must still be open to change. */
  public TemplateVersion add(Session session, String assay, CaseRecord from, Template template) {
    User user = session.require("save a template");
    return database.change(
        session.login(),
        change -> {
          Policy.require(user, CaseAction.EDIT, CaseRows.get(change.handle(), from.id()));
          int number =
              1
                  + change
                      .handle()
                      .select(
                          "SELECT coalesce(max(version), 0) FROM analysis_template WHERE assay = ?",
                          assay)
                      .mapTo(int.class)
                      .one();
          change.insert(
              "analysis_template",
              "assay, version, author, saved, case_id, after_seq, content",
              assay,
              number,
              user.name(),
              change.now().toEpochMilli(),
              from.id(),
              AuditSeal.head(change.handle()).seq(),
              Json.write(template));
          change.audit(
              "template saved",
              "%s, version %d: %d gates, from case %d"
                  .formatted(
                      assay, number, template.gating().strategy().gates().size(), from.id()));
          return new TemplateVersion(number, user.name(), change.now(), template);
        });
  }

  private static TemplateVersion version(ResultSet row) throws SQLException {
    return new TemplateVersion(
        row.getInt(1),
        row.getString(2),
        Instant.ofEpochMilli(row.getLong(3)),
        Json.read(row.getString(4), Template.class));
  }
}
