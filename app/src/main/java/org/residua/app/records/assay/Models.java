package org.residua.app.records.assay;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.Requeue;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Refusal;

/** The versions of each assay's model. */
public final class Models {
  private final Database database;

  public Models(Database database) {
    this.database = database;
  }

  /** Every model, by assay and then newest first. */
  public List<StoredModel> list() {
    return database.read(Models::list);
  }

  /** Each model's title by its id. */
  public Map<Long, String> titles() {
    return list().stream().collect(Collectors.toMap(StoredModel::id, StoredModel::title));
  }

  public StoredModel get(long id) {
    return database.read(handle -> get(handle, id));
  }

  /** The newest open cases that were screened without a model, oldest first. */
  public List<CaseRecord> uncovered() {
    String which =
        "c.state = 'ANALYSED' AND a.model_id IS NULL AND s.purpose <> 'SET_UP' ORDER BY c.id DESC"
            + " LIMIT 200";
    return database.read(handle -> CaseRows.where(handle, which)).reversed();
  }

  /** Files a stored model file as the assay's next version, a draft. */
  public StoredModel add(Session session, String assay, String hash, String panel) {
    session.require("add a model");
    String name = Refusal.required(assay, "an assay name");
    return database.change(
        session.login(),
        change -> {
          int version = 1;
          for (StoredModel held : list(change.handle())) {
            if (held.hash().equals(hash)) {
              throw new Refusal("the lab already has this model, as " + held.title());
            }
            version += held.assay().equals(name) ? 1 : 0;
          }
          long id =
              change.insert(
                  "model",
                  "assay, version, model_hash, state, panel, added_by, added, approved_by,"
                      + " validation",
                  name,
                  version,
                  hash,
                  StoredModel.State.DRAFT.name(),
                  panel,
                  session.login(),
                  change.now().toEpochMilli(),
                  "",
                  "");
          StoredModel added = get(change.handle(), id);
          change.audit("model added", added.title(), hash);
          return added;
        });
  }

  /** Keeps the figures of a validation run, which reports quote, so approval covers them too. */
  public StoredModel recordValidation(Session session, long id, String figures) {
    User user = session.require("record a validation");
    return database.change(session.login(), change -> validated(change, user, id, figures));
  }

  static StoredModel validated(Change change, User user, long id, String figures) {
    StoredModel was = get(change.handle(), id);
    if (was.state() != StoredModel.State.DRAFT
        && !user.has(Role.REVIEWER)
        && !user.has(Role.ADMINISTRATOR)) {
      throw new Refusal(
          was.title()
              + " has been approved, so only a reviewer or administrator can change its"
              + " validation");
    }
    change.run("UPDATE model SET validation = ? WHERE id = ?", figures, id);
    change.audit("model validated", was.title() + ": " + figures);
    return get(change.handle(), id);
  }

  /** Puts a model into use, and retires the version that was in use. */
  public StoredModel approve(Session session, long id, String evidence) {
    session.require("approve a model", Role.REVIEWER, Role.ADMINISTRATOR);
    return database.change(
        session.login(),
        change -> {
          StoredModel model = get(change.handle(), id);
          change.run(
              "UPDATE model SET state = 'RETIRED' WHERE assay = ? AND state = 'APPROVED'",
              model.assay());
          change.run(
              "UPDATE model SET state = 'APPROVED', approved_by = ? WHERE id = ?",
              session.login(),
              id);
          change.audit("model approved", model.title() + ": " + evidence);
          Requeue.withoutModel(change);
          return get(change.handle(), id);
        });
  }

  public StoredModel retire(Session session, long id) {
    session.require("retire a model", Role.REVIEWER, Role.ADMINISTRATOR);
    return database.change(
        session.login(),
        change -> {
          change.run("UPDATE model SET state = 'RETIRED' WHERE id = ?", id);
          StoredModel model = get(change.handle(), id);
          change.audit("model retired", model.title());
          return model;
        });
  }

  public static StoredModel get(Handle handle, long id) {
    return handle
        .select("SELECT * FROM model WHERE id = ?", id)
        .map((row, _) -> model(row))
        .findOne()
        .orElseThrow(() -> new Refusal("there is no model " + id));
  }

  private static List<StoredModel> list(Handle handle) {
    return handle
        .select("SELECT * FROM model ORDER BY assay, version DESC")
        .map((row, _) -> model(row))
        .list();
  }

  private static StoredModel model(ResultSet row) throws SQLException {
    return new StoredModel(
        row.getLong("id"),
        row.getString("assay"),
        row.getInt("version"),
        row.getString("model_hash"),
        StoredModel.State.valueOf(row.getString("state")),
        row.getString("panel"),
        row.getString("added_by"),
        Instant.ofEpochMilli(row.getLong("added")),
        row.getString("approved_by"),
        row.getString("validation"));
  }
}
