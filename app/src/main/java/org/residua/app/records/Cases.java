package org.residua.app.records;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** The life of a case from screening to signing. Each step is one change, with its audit entry. */
public final class Cases {
  /** The actor of what the program does unasked. */
  static final String AUTOMATIC = "(automatic)";

  /** A finished screening of exactly these source files, already in the file store. */
  public record Screened(
      List<SourceFile> sources, @Nullable Long modelId, String screeningHash, MrdResult result) {}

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
        AUTOMATIC,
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
    User user = session.require("screen a case again");
    return step(
        session,
        seen,
        (change, now) -> {
          requireChangeable(user, now);
          change.run("UPDATE lab_case SET analyst = ? WHERE id = ?", user.login(), now.id());
          store(change, now.id(), screened);
        });
  }

  /** Says why a case could not be screened. It stays imported, to be tried again. */
  public CaseRecord unscreenable(long id, String problem) {
    return database.change(
        AUTOMATIC,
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
    User user = session.require("edit a case");
    return step(
        session,
        seen,
        (change, now) -> {
          requireChangeable(user, now);
          StoredAnalysis analysis = analysisOf(now);
          change.run(
              "UPDATE analysis SET edits_hash = ?, edited = ? WHERE id = ?",
              editsHash,
              result == null ? null : Json.write(result),
              analysis.id());
          MrdResult after = result == null ? analysis.automatic() : result;
          change.audit("edited", now.id(), what + ". Now: " + summary(after), editsHash);
        });
  }

  /** Hands a case to the reviewers. Whoever submits it is its analyst. */
  public CaseRecord submit(Session session, CaseRecord seen) {
    session.require("submit a case");
    return step(
        session,
        seen,
        (change, now) -> {
          requireState(now, "submitted", CaseState.ANALYSED, CaseState.RETURNED, CaseState.AMENDED);
          change.run("UPDATE lab_case SET analyst = ? WHERE id = ?", session.login(), now.id());
          enter(change, now, CaseState.SUBMITTED, "");
        });
  }

  public CaseRecord sendBack(Session session, CaseRecord seen, String note) {
    session.require("return a case", Role.REVIEWER);
    return step(
        session,
        seen,
        (change, now) -> {
          requireState(now, "returned", CaseState.SUBMITTED, CaseState.AMENDED);
          enter(change, now, CaseState.RETURNED, Refusal.required(note, "a note"));
        });
  }

  /** Reopens a signed case for a new version. The signed one stays as it is. */
  public CaseRecord amend(Session session, CaseRecord seen, String reason) {
    session.require("amend a report", Role.REVIEWER);
    String why = Refusal.required(reason, "a reason");
    return step(
        session,
        seen,
        (change, now) -> {
          if (!now.membership().late()) {
            requireState(now, "amended", CaseState.SIGNED);
          }
          Specimens.reopen(change, now, why);
        });
  }

  /** Withdraws a case for good. Nothing is deleted, and its files can be imported again. */
  public CaseRecord makeVoid(Session session, CaseRecord seen, String reason) {
    if (seen.signedVersion() > 0 || seen.state() == CaseState.SUBMITTED) {
      session.require("void a submitted or signed case", Role.REVIEWER);
    } else {
      session.require("void a case");
    }
    return step(
        session,
        seen,
        (change, now) -> {
          if (now.state() == CaseState.VOIDED || now.signedVersion() != seen.signedVersion()) {
            throw new Refusal("case " + now.id() + " is " + now.state());
          }
          enter(change, now, CaseState.VOIDED, Refusal.required(reason, "a reason"));
          Specimens.withdraw(change, now, reason.strip());
          CaseRows.reidentify(change, now.id());
          CaseRows.recheckAccession(change, now.identity().accession(), now.id());
        });
  }

  /** Whether this user may edit the case: a submitted one is the reviewers' alone. */
  public static boolean mayChange(User user, CaseRecord now) {
    boolean withReviewers = now.state() == CaseState.SUBMITTED;
    return now.state().open() && (!withReviewers || user.has(Role.REVIEWER));
  }

  public static void requireChangeable(User user, CaseRecord now) {
    if (!mayChange(user, now)) {
      String remedy =
          switch (now.state()) {
            case SIGNED -> "; a reviewer can amend it";
            case SUBMITTED -> "; a reviewer can change or return it";
            default -> "";
          };
      throw new Refusal("case " + now.id() + " is " + now.state() + remedy);
    }
  }

  /** A case that was screened for want of a model, and not touched since, may have one now. */
  static void requeueWithoutModel(Change change) {
    String untouched =
        "c.state = 'ANALYSED' AND a.model_id IS NULL AND a.edited IS NULL AND c.analyst = ''";
    for (CaseRecord each : CaseRows.where(change.handle(), untouched)) {
      change.run(
          "UPDATE lab_case SET state = 'IMPORTED', analysis_id = NULL WHERE id = ?", each.id());
      change.audit("queued again", each.id(), "a model was approved");
      CaseRows.revise(change, each.id());
    }
  }

  static StoredAnalysis analysisOf(CaseRecord now) {
    StoredAnalysis analysis = now.analysis();
    if (analysis == null) {
      throw new Refusal("case " + now.id() + " has not been screened");
    }
    return analysis;
  }

  static String summary(MrdResult result) {
    return String.format(
        Locale.ROOT,
        "%s (%d of %d cells)",
        ResultWording.headline(result),
        result.cllCells(),
        result.leukocytes());
  }

  private CaseRecord step(Session session, CaseRecord seen, BiConsumer<Change, CaseRecord> work) {
    return database.change(
        session.login(),
        change -> {
          work.accept(change, CaseRows.unchanged(change, seen));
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
    change.audit("analysed", id, summary(screened.result()), screened.screeningHash());
    return CaseRows.revise(change, id);
  }

  private static void enter(Change change, CaseRecord now, CaseState state, String note) {
    change.run(
        "UPDATE lab_case SET state = ?, note = ? WHERE id = ?", state.name(), note, now.id());
    change.audit(state.toString(), now.id(), note);
  }

  private static void requireState(CaseRecord now, String step, CaseState... allowed) {
    if (!List.of(allowed).contains(now.state())) {
      throw new Refusal("case %d is %s, so it cannot be %s".formatted(now.id(), now.state(), step));
    }
  }
}
