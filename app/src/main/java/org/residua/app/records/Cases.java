package org.residua.app.records;

import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.ledger.Alteration;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Mismatches;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.Stainings;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.ledger.TubeStaining;
import org.residua.app.records.signing.Specimens;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.MrdResult;

/** The life of a case from screening to signing. Each step is one change, with its audit entry. */
public final class Cases {
  /** A finished screening of exactly these source files, already in the file store. */
  public record Screened(
      List<SourceFile> sources,
      @Nullable Long modelId,
      String screeningHash,
      MrdResult result,
      @Nullable TubeStaining staining) {
    public Screened(
        List<SourceFile> sources, @Nullable Long modelId, String screeningHash, MrdResult result) {
      this(sources, modelId, screeningHash, result, null);
    }
  }

  private final Database database;

  Cases(Database database) {
    this.database = database;
  }

  public CaseRecord get(long id) {
    return database.read(handle -> CaseRows.get(handle, id));
  }

  /** A case's files, in the order in which they are pooled. */
  public List<SourceFile> sources(long id) {
    return database.read(handle -> CaseRows.sources(handle, id));
  }

  /** The cases that wait to be screened, oldest first. */
  public List<CaseRecord> unscreened() {
    return database.read(handle -> CaseRows.where(handle, "c.state = 'IMPORTED' ORDER BY c.id"));
  }

  /** Stores a first screening, unless another PC was quicker or a further file has joined. */
  public CaseRecord screened(long id, Screened screened) {
    return database.change(
        AuditEntry.AUTOMATIC,
        change -> {
          CaseRecord now = CaseRows.get(change.handle(), id);
          return now.state() == CaseState.IMPORTED
                  && CaseRows.sources(change.handle(), id).equals(screened.sources())
              ? store(change, id, screened)
              : now;
        });
  }

  /** Replaces the analysis, edits and all. The earlier one stays in the store. */
  public CaseRecord rescreened(Session session, CaseRecord seen, Screened screened) {
    return step(
        session,
        CaseAction.RESCREEN,
        seen,
        (change, now) -> {
          change.run("UPDATE lab_case SET analyst = ? WHERE id = ?", session.login(), now.id());
          store(change, now.id(), screened);
        });
  }

  /** Says why a case could not be screened. It stays imported, to be tried again. */
  public CaseRecord unscreenable(long id, String problem) {
    return database.change(
        AuditEntry.AUTOMATIC,
        change -> {
          CaseRecord now = CaseRows.get(change.handle(), id);
          if (now.state() != CaseState.IMPORTED || now.problem().equals(problem)) {
            return now;
          }
          change.run("UPDATE lab_case SET problem = ? WHERE id = ?", problem, id);
          change.audit("not screened", id, problem);
          return CaseRows.revise(change, id);
        });
  }

  /** Stores the whole list of edits, which is in the file store, and the result that it gives. */
  public CaseRecord edited(
      Session session, CaseRecord seen, String editsHash, @Nullable MrdResult result, String what) {
    return step(
        session,
        CaseAction.EDIT,
        seen,
        (change, now) -> {
          StoredAnalysis analysis = StoredAnalysis.of(now);
          change.run(
              "UPDATE analysis SET edits_hash = ?, edited = ? WHERE id = ?",
              editsHash,
              result == null ? null : Json.write(result),
              analysis.id());
          MrdResult after = result == null ? analysis.automatic() : result;
          change.audit(
              Alteration.EDITED,
              now.id(),
              what + ". Now: " + StoredAnalysis.summary(after),
              editsHash);
        });
  }

  /** Says why this user made the edits for which they have given no reason yet. */
  public CaseRecord explain(Session session, CaseRecord seen, String reason) {
    String why = Refusal.required(reason, "a reason");
    return step(
        session,
        CaseAction.EDIT,
        seen,
        (change, now) -> change.audit(Alteration.EXPLAINED, now.id(), why));
  }

  /** Hands a case to the reviewers. Whoever submits it is its analyst. */
  public CaseRecord submit(Session session, CaseRecord seen) {
    return step(
        session,
        CaseAction.SUBMIT,
        seen,
        (change, now) -> {
          change.run("UPDATE lab_case SET analyst = ? WHERE id = ?", session.login(), now.id());
          enter(change, now, CaseState.SUBMITTED, "");
        });
  }

  public CaseRecord sendBack(Session session, CaseRecord seen, String note) {
    return step(
        session,
        CaseAction.RETURN,
        seen,
        (change, now) -> enter(change, now, CaseState.RETURNED, Refusal.required(note, "a note")));
  }

  /** Reopens a signed case for a new version. The signed one stays as it is. */
  public CaseRecord amend(Session session, CaseRecord seen, String reason) {
    return step(
        session,
        CaseAction.AMEND,
        seen,
        (change, now) -> Specimens.reopen(change, now, Refusal.required(reason, "a reason")));
  }

  /** Withdraws a case for good. Nothing is deleted, and its files can be imported again. */
  public CaseRecord makeVoid(Session session, CaseRecord seen, String reason) {
    return step(
        session,
        CaseAction.VOID,
        seen,
        (change, now) -> {
          enter(change, now, CaseState.VOIDED, Refusal.required(reason, "a reason"));
          Specimens.withdraw(change, now, reason.strip());
          CaseRows.reidentify(change, now.id());
          Mismatches.recheckAround(change, List.of(now));
        });
  }

  private CaseRecord step(
      Session session, CaseAction action, CaseRecord seen, BiConsumer<Change, CaseRecord> work) {
    User user = session.require(action.verb() + " a case");
    return database.change(
        session.login(),
        change -> {
          CaseRecord now = CaseRows.unchanged(change, seen);
          Policy.require(user, action, now);
          work.accept(change, now);
          return CaseRows.revise(change, seen.id());
        });
  }

  private static CaseRecord store(Change change, long id, Screened screened) {
    long analysis =
        change.insert(
            "analysis",
            "case_id, model_id, screening_hash, automatic",
            id,
            screened.modelId(),
            screened.screeningHash(),
            Json.write(screened.result()));
    change.run(
        "UPDATE lab_case SET state = 'ANALYSED', analysis_id = ?, problem = '' WHERE id = ?",
        analysis,
        id);
    change.audit(
        Alteration.ANALYSED,
        id,
        StoredAnalysis.summary(screened.result()),
        screened.screeningHash());
    TubeStaining staining = screened.staining();
    if (staining != null) {
      Stainings.put(change, id, staining);
    }
    return CaseRows.revise(change, id);
  }

  private static void enter(Change change, CaseRecord now, CaseState state, String note) {
    change.run(
        "UPDATE lab_case SET state = ?, note = ? WHERE id = ?", state.name(), note, now.id());
    change.audit(state.toString(), now.id(), note);
  }
}
