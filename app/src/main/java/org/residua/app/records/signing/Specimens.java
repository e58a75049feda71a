package org.residua.app.records.signing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;

/** A specimen's tubes, and the steps that take them all. */
public final class Specimens {
  private static final String WRITTEN = "interpretation edited";

  private final Database database;

  private final FileStore files;

  public Specimens(Database database, FileStore files) {
    this.database = database;
    this.files = files;
  }

  /** A case's specimen, with the case as the caller saw it. */
  public SpecimenRecord of(CaseRecord seen) {
    return database.read(
        handle -> {
          List<CaseRecord> tubes =
              seen.state() == CaseState.VOIDED
                  ? List.of(seen)
                  : Stream.concat(
                          Stream.of(seen),
                          tubes(handle, seen).stream().filter(tube -> tube.id() != seen.id()))
                      .sorted(Comparator.comparingLong(CaseRecord::id))
                      .toList();
          Interpretation saved = stored(handle, seen).orElseGet(() -> inherited(handle, tubes));
          return new SpecimenRecord(tubes, saved, saved);
        });
  }

  /** Keeps a reviewer's draft, unless someone else has changed it meanwhile. */
  public SpecimenRecord save(Session session, SpecimenRecord edited) {
    User user = session.require("write an interpretation", Role.REVIEWER);
    database.apply(
        session.login(),
        change -> {
          List<CaseRecord> tubes = tubes(change.handle(), edited.level());
          for (CaseRecord tube :
              tubes.isEmpty()
                  ? List.of(CaseRows.get(change.handle(), edited.level().id()))
                  : tubes) {
            Policy.require(user, CaseAction.INTERPRET, tube);
          }
          write(change, edited);
        });
    return new SpecimenRecord(edited.tubes(), edited.interpretation(), edited.interpretation());
  }

  /** Leaves a note for the reviewer on a tube. It is never printed. */
  public CaseRecord handOver(Session session, CaseRecord seen, String note) {
    User user = session.require("leave a note");
    String text = Refusal.brief(note, "a note");
    return database.change(
        session.login(),
        change -> {
          Policy.require(user, CaseAction.EDIT, CaseRows.unchanged(change, seen));
          change.run("UPDATE lab_case SET handover = ? WHERE id = ?", text, seen.id());
          change.audit("note left", seen.id(), text);
          return CaseRows.revise(change, seen.id());
        });
  }

  /** The last signed reports of a specimen's tubes, which the next version replaces. */
  public List<SignedRecord> lastSigned(SpecimenRecord specimen) {
    return database.read(handle -> lastSigned(handle, specimen.tubes()));
  }

  static void write(Change change, SpecimenRecord edited) {
    CaseRecord level = edited.level();
    Interpretation was = edited.saved();
    Interpretation now = edited.interpretation();
    if (stored(change.handle(), level).filter(held -> !held.equals(was)).isPresent()) {
      throw new Refusal.Conflict(
          "the interpretation was changed elsewhere; open the case again to see the change");
    }
    long specimen = level.membership().specimen();
    change.run("DELETE FROM interpretation WHERE sample_id = ?", specimen);
    change.run("INSERT INTO interpretation VALUES (?, ?)", specimen, Json.write(now));
    if (now.level() != was.level() && edited.tubes().size() > 1) {
      change.audit("level chosen", level.id(), edited.nameOf(level));
    }
    // Drafts are saved as they are typed, so a run of saves by one author is one entry.
    boolean told =
        change
            .handle()
            .select(
                "SELECT action || ' by ' || actor FROM audit WHERE case_id = ? ORDER BY seq DESC"
                    + " LIMIT 1",
                level.id())
            .mapTo(String.class)
            .one()
            .equals(WRITTEN + " by " + change.actor());
    if (!now.own().equals(was.own()) && !told) {
      change.audit(WRITTEN, level.id(), "");
    }
  }

  private static Optional<Interpretation> stored(Handle handle, CaseRecord tube) {
    return handle
        .select(
            "SELECT content FROM interpretation WHERE sample_id = ?", tube.membership().specimen())
        .mapTo(String.class)
        .findOne()
        .map(json -> Json.read(json, Interpretation.class));
  }

  /** The comments of tubes that were signed one by one, which an amendment must not lose. */
  private Interpretation inherited(Handle handle, List<CaseRecord> tubes) {
    List<SignedRecord> signed = lastSigned(handle, tubes);
    String comment =
        signed.stream()
            .map(SignedRecord::comment)
            .distinct()
            .collect(Collectors.joining("\n"))
            .strip();
    if (comment.isEmpty()) {
      return Interpretation.UNTOUCHED;
    }
    SignedRecord first = signed.getFirst();
    var basis =
        new Interpretation.Basis(
            first.patient(), List.of(first.analysis().current()), null, List.of());
    return Interpretation.UNTOUCHED.with(
        Interpretation.Part.COMMENT, new Interpretation.Passage(comment, basis));
  }

  private List<SignedRecord> lastSigned(Handle handle, List<CaseRecord> tubes) {
    String query = "SELECT record_hash FROM report WHERE case_id = ? AND version = ?";
    return tubes.stream()
        .flatMap(
            tube ->
                handle
                    .select(query, tube.id(), tube.signedVersion())
                    .mapTo(String.class)
                    .list()
                    .stream())
        .distinct()
        .map(hash -> SignedRecord.read(files, hash))
        .toList();
  }

  public static List<CaseRecord> tubes(Handle handle, CaseRecord of) {
    return CaseRows.where(
        handle,
        "c.sample_id = ? AND c.state <> 'VOIDED' ORDER BY c.id",
        of.membership().specimen());
  }

  /** Reopens every signed tube of a case's specimen. The caller revises the case itself. */
  public static void reopen(Change change, CaseRecord asked, String why) {
    for (CaseRecord tube : tubes(change.handle(), asked)) {
      change.run("UPDATE lab_case SET amendment = ? WHERE id = ?", why, tube.id());
      if (tube.state() == CaseState.SIGNED) {
        change.run("UPDATE lab_case SET state = 'AMENDED', note = ? WHERE id = ?", why, tube.id());
        change.audit(CaseState.AMENDED.toString(), tube.id(), why);
      } else {
        change.audit("specimen reopened", tube.id(), why);
      }
      CaseRows.reidentify(change, tube.id());
    }
  }

  /** Takes back the result that a tube just voided was part of, and reopens the tubes beside it. */
  public static void withdraw(Change change, CaseRecord voided, String why) {
    List<Long> own = List.of(voided.id());
    for (Dispatch standing : Orders.standing(change.handle(), own)) {
      for (long id : new Orders(change, own).withdraw(standing, why)) {
        CaseRecord tube = CaseRows.get(change.handle(), id);
        if (tube.state() == CaseState.SIGNED) {
          reopen(change, tube, "Case " + voided.id() + " of this specimen was voided: " + why);
        }
      }
    }
  }
}
