package org.residua.app.records.signing;

import java.util.Comparator;
import java.util.List;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Refusal;

/** The messages that are owed. One is posted with its signature, so a crash cannot lose it. */
public final class Outbox {
  /** Why a result is taken back after a move. */
  public static final String MISFILED = "it was filed under the wrong patient or order";

  private final Database database;
  private final FileStore files;

  public Outbox(Database database, FileStore files) {
    this.database = database;
    this.files = files;
  }

  /** Oldest first, the order in which they must arrive. */
  public List<Dispatch> waiting() {
    return database.read(handle -> Dispatch.where(handle, "waiting = 1"));
  }

  public void sent(Dispatch letter, String fileNames) {
    database.apply(
        AuditEntry.AUTOMATIC,
        change -> {
          change.run("UPDATE dispatch SET waiting = 0 WHERE id = ?", letter.id());
          change.audit("message written", letter.caseId(), fileNames);
        });
  }

  /** The last word on each order of these tubes, oldest first: all that a chart needs. */
  public List<Dispatch> latest(List<Long> tubes) {
    return database.read(
        handle ->
            tubes.stream()
                .flatMap(tube -> Dispatch.where(handle, "case_id = ?", tube).stream())
                .map(Dispatch::order)
                .distinct()
                .map(order -> Dispatch.where(handle, "order_number = ?", order).getLast())
                .sorted(Comparator.comparingLong(Dispatch::id))
                .toList());
  }

  /** What was said under the same order before, oldest first. */
  public List<Dispatch> before(Dispatch letter) {
    return database.read(
        handle ->
            Dispatch.where(
                handle,
                "order_number = ? AND happened < ?",
                letter.order(),
                letter.happened().toEpochMilli()));
  }

  public SignedRecord recordOf(Dispatch letter) {
    return SignedRecord.read(files, letter.recordHash());
  }

  /** Notes that an unsigned result goes out, so that later messages can put it right. */
  public Dispatch preliminary(Session session, SpecimenRecord seen, SignedRecord draft) {
    String hash = draft.store(files);
    return database.change(
        session.login(),
        change -> {
          seen.tubes().forEach(tube -> CaseRows.unchanged(change, tube));
          if (Orders.standing(change.handle(), seen.ids()).stream()
              .anyMatch(each -> each.kind() == Dispatch.Kind.SIGNED)) {
            throw new Refusal(
                "a preliminary message cannot replace a signed result; sign the amendment");
          }
          seen.ids().forEach(id -> change.audit("preliminary result sent", id, "", hash));
          return new Orders(change, seen.ids()).send(Dispatch.Kind.PRELIMINARY, draft, hash, files);
        });
  }
}
