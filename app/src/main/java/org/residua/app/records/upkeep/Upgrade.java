package org.residua.app.records.upkeep;

import java.util.List;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Mismatch;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Mismatches;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Json;

/** The part of bringing older cases up to date that SQL cannot do. A kill only postpones it. */
public final class Upgrade {
  private static final String DUE =
      "c.id IN (SELECT case_id FROM upgrade_due ORDER BY case_id LIMIT 500)";

  private Upgrade() {}

  public static void finish(Database database, FileStore files) {
    while (database.read(
        h ->
            h.select("SELECT 1 FROM upgrade_due LIMIT 1").mapTo(int.class).findOne().isPresent())) {
      database.apply(
          AuditEntry.AUTOMATIC,
          change -> {
            CaseRows.where(change.handle(), DUE).forEach(each -> upgrade(change, files, each));
            change.run(
                "DELETE FROM upgrade_due WHERE case_id IN"
                    + " (SELECT case_id FROM upgrade_due ORDER BY case_id LIMIT 500)");
          });
    }
  }

  private static void upgrade(Change change, FileStore files, CaseRecord old) {
    // Overrulings used to be kept by their wording alone.
    if (change
            .handle()
            .select("SELECT count(*) FROM overruling WHERE case_id = ?", old.id())
            .mapTo(int.class)
            .one()
        > 0) {
      for (Mismatch each : Mismatches.all(change, old)) {
        change.run(
            "UPDATE overruling SET mismatch_key = ? WHERE case_id = ? AND mismatch = ?",
            each.keyFor(old.id()),
            old.id(),
            each.words());
      }
    }
    if (old.state().open()) {
      Mismatches.recheck(change, List.of(old));
      return;
    }
    Identity signed =
        change
            .handle()
            .select(
                "SELECT record_hash FROM report WHERE case_id = ? AND version = ?",
                old.id(),
                old.signedVersion())
            .mapTo(String.class)
            .findOne()
            .filter(hash -> old.state() == CaseState.SIGNED && files.damage(hash).isEmpty())
            .map(hash -> SignedRecord.read(files, hash).identity())
            .orElse(old.identity());
    change.run("UPDATE lab_case SET frozen_details = ? WHERE id = ?", Json.write(signed), old.id());
    if (!signed.equals(old.identity())) {
      change.audit("signed details restored", old.id(), signed.changesFrom(old.identity()));
      CaseRows.reidentify(change, old.id());
    }
  }
}
