package org.residua.app.records.upkeep;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.filing.Patients;
import org.residua.app.records.ledger.AuditTrail;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.work.Progress;
import org.residua.fcs.BadFileException;

/** Checks the audit chain, then the stored files and the signed records against the chain. */
public final class Integrity {

  private static final String VOUCHED_ROWS =
      """
      SELECT 'imported', case_id, source_hash FROM source
      UNION ALL SELECT 'signed', case_id, pdf_hash || ' ' || labels_hash || ' ' || record_hash
        || ' by ' || signer FROM report
      UNION ALL SELECT 'model added', 0, model_hash FROM model
      """;
  private static final String SIGNED_CASES =
      "SELECT c.*, r.record_hash FROM ("
          + CaseRows.SELECT
          + ") c JOIN report r ON r.case_id = c.id AND r.version = c.signed_version"
          + " WHERE c.state = 'SIGNED' ORDER BY c.id";
  private static final Set<String> VOUCHING = Set.of("imported", "signed", "model added");

  private record Fact(String action, long caseId, String files) {}

  private final List<String> problems = new ArrayList<>();
  private final Set<String> files = new LinkedHashSet<>();
  private final Set<Fact> audited = new LinkedHashSet<>();
  private final Map<Long, Long> keptFor = new HashMap<>();
  private AuditSeal.Link last = new AuditSeal.Link(0, "");

  private final FileStore store;

  private Integrity(FileStore store) {
    this.store = store;
  }

  public static Verification check(Database database, FileStore store, Progress progress) {
    Upgrade.finish(database, store);
    Integrity check = new Integrity(store);
    // Read first: a seal is written after its entry, so the snapshot then holds that entry.
    Optional<AuditSeal.Link> sealed = database.seal().read();
    long entries = database.snapshot(handle -> check.records(handle, sealed));
    int done = 0;
    for (String hash : check.files) {
      progress.report("Checking stored files", done++ / (double) check.files.size());
      try {
        store.damage(hash).ifPresent(check.problems::add);
      } catch (Refusal | BadFileException e) {
        check.problems.add(String.valueOf(e.getMessage()));
      }
    }
    return new Verification(entries, done, check.last.hash(), List.copyOf(check.problems));
  }

  private long records(Handle handle, Optional<AuditSeal.Link> sealed) {
    long entries = AuditTrail.forEach(handle, this::follow);
    if (sealed.isEmpty()) {
      problems.add("the audit trail's seal, " + AuditSeal.FILE + ", is missing or unreadable");
    } else if (!AuditSeal.inChain(handle, sealed.get()) || !AuditSeal.head(handle).equals(last)) {
      problems.add("the last entries of the audit trail have been removed or replaced");
    }
    handle
        .select(VOUCHED_ROWS)
        .map((row, _) -> new Fact(row.getString(1), row.getLong(2), row.getString(3)))
        .forEach(
            fact -> {
              if (!audited.remove(fact)) {
                problems.add(describe(fact) + " is in the records but not in the audit trail");
              }
            });
    audited.forEach(
        fact -> problems.add(describe(fact) + " is in the audit trail but not in the records"));
    handle
        .select(
            "SELECT m.merged_id, m.kept_id FROM patient_merge m JOIN audit a ON a.seq = m.audit_seq"
                + " WHERE a.action = ?",
            Patients.MERGED)
        .map((row, _) -> Map.entry(row.getLong(1), row.getLong(2)))
        .forEach(merge -> keptFor.put(merge.getKey(), merge.getValue()));
    handle
        .select(SIGNED_CASES)
        .setFetchSize(1000)
        .map((row, _) -> Map.entry(CaseRows.of(row), row.getString("record_hash")))
        .forEach(signed -> compare(signed.getKey(), signed.getValue()));
    return entries;
  }

  /** Lists and trends read the live rows, so those of a signed case must be the frozen ones. */
  private void compare(CaseRecord live, String recordHash) {
    if (files.contains(recordHash) && store.damage(recordHash).isEmpty()) {
      SignedRecord frozen = SignedRecord.read(store, recordHash);
      if (keptFor.getOrDefault(frozen.patient(), frozen.patient()) != live.patient()
          || !frozen.identity().equals(live.identity())
          || !frozen.analysisOf(live.id()).equals(live.analysis())) {
        problems.add("case " + live.id() + " differs from what was signed");
      }
    }
  }

  private void follow(AuditEntry entry) {
    if (entry.seq() != last.seq() + 1) {
      problems.add("audit entries are missing between " + last.seq() + " and " + entry.seq());
    } else if (!entry.hashAfter(last.hash()).equals(entry.hash())) {
      problems.add("audit entry " + entry.seq() + " has been changed");
    }
    last = new AuditSeal.Link(entry.seq(), entry.hash());
    files.addAll(entry.files());
    if (VOUCHING.contains(entry.action())) {
      String signer = entry.action().equals("signed") ? " by " + entry.actor() : "";
      audited.add(
          new Fact(entry.action(), entry.caseId(), String.join(" ", entry.files()) + signer));
    }
  }

  private static String describe(Fact fact) {
    return switch (fact.action()) {
      case "signed" -> "a signed report of case " + fact.caseId();
      case "imported" -> "a source file of case " + fact.caseId();
      default -> "the model " + fact.files();
    };
  }
}
