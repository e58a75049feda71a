package org.residua.app.records.filing;

import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.filing.Filing.Arrival;
import org.residua.app.records.filing.Filing.Fate;
import org.residua.app.records.filing.Filing.Filed;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.PatientRows;
import org.residua.app.records.identity.Placeholders;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Mismatches;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.WordIds;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Json;
import org.residua.app.records.storage.Refusal;

/** Decides, inside a change, whether a file is a duplicate, joins a case or starts one. */
final class Admission {
  private Admission() {}

  static Filed add(Change change, User user, Arrival arrival) {
    Optional<CaseRecord> holder = holderOf(change.handle(), arrival.hash());
    if (holder.isPresent()) {
      return new Filed(Fate.DUPLICATE, holder.get());
    }
    arrival
        .sheetLine()
        .ifPresent(
            listing -> {
              spend(change, listing.line(), arrival.hash());
              WaitingLines.ranWithout(change, listing.sheet(), arrival.acquisition());
            });
    Identity who = WordIds.trusted(change.handle(), arrival.said().identity());
    List<CaseRecord> siblings = sameSample(change.handle(), who, arrival.acquisition());
    Optional<CaseRecord> open =
        siblings.stream()
            .filter(each -> Policy.allows(user, CaseAction.ADD_FILE, each))
            .filter(each -> oneDraw(each, arrival, change.today()))
            .filter(each -> !arrival.overlapping().contains(each.id()))
            .filter(each -> !holdsEvents(change.handle(), each.id(), arrival.fingerprint()))
            .findFirst();
    Refiling refiling = new Refiling(change, user, CaseAction.ADD_FILE);
    long patient = refiling.patientFor(who);
    long sample =
        siblings.isEmpty()
            ? PatientRows.addSample(change, patient, who)
            : refiling.sampleWith(open.orElse(siblings.getFirst()), who);
    long id = open.map(CaseRecord::id).orElseGet(() -> addCase(change, sample, arrival));
    change.run(
        "UPDATE lab_case SET state = 'IMPORTED', analysis_id = NULL, problem = '' WHERE id = ?",
        id);
    String name = arrival.acquisition().fileName();
    change.insert(
        "source",
        "case_id, source_hash, name, fingerprint, reading",
        id,
        arrival.hash(),
        name,
        arrival.fingerprint(),
        Json.write(arrival.reading()));
    arrival.said().claims().forEach(claim -> keep(change, id, claim, claim.origin()));
    String undone =
        open.filter(held -> held.analysis() != null)
            .map(held -> ". The case was " + held.state() + ", and is to be screened anew")
            .orElse("");
    change.audit(
        "imported", id, name + ": " + who.changesFrom(Identity.UNKNOWN) + undone, arrival.hash());
    CaseRecord filed = CaseRows.reidentify(change, id);
    refiling.finish(id, "");
    Mismatches.recheckAround(change, List.of(filed));
    return new Filed(
        open.isPresent() ? Fate.JOINED : Fate.NEW_CASE, CaseRows.get(change.handle(), id));
  }

  /** The cases of the same sample: one accession, one known patient, and nothing that disagrees. */
  static List<CaseRecord> sameSample(Handle handle, Identity who, Acquisition run) {
    if (!Placeholders.isNumbered(Field.ACCESSION, who.accession())) {
      return List.of();
    }
    long patient = PatientRows.find(handle, who).map(PatientRows.Patient::id).orElse(-1L);
    return CaseRows.withAccession(handle, who.accession()).stream()
        .filter(each -> each.patient() == patient && each.acquisition().near(run))
        .filter(each -> each.identity().purpose() == who.purpose())
        .filter(
            each ->
                !CaseRows.liveDetails(handle, each.id())
                    .contradicts(
                        who,
                        Field.PATIENT_NAME,
                        Field.BORN,
                        Field.SEX,
                        Field.SPECIMEN,
                        Field.COLLECTED,
                        Field.TIME_POINT))
        .toList();
  }

  /**
   * Pooled events cannot be taken out again, so it is not enough that nothing disagrees. Neither
   * side may be in doubt, and both must tell their day, by the cytometer or by the collection.
   */
  private static boolean oneDraw(CaseRecord held, Arrival arrival, LocalDate today) {
    Acquisition first = held.acquisition();
    Acquisition next = arrival.acquisition();
    Identity who = arrival.said().identity();
    boolean dated =
        (first.time() != null && next.time() != null)
            || (held.identity().has(Field.COLLECTED) && who.has(Field.COLLECTED));
    boolean known =
        Placeholders.isNumbered(Field.PATIENT_ID, who.patientId())
            || (who.has(Field.PATIENT_NAME) && who.has(Field.BORN));
    return dated
        && known
        && first.panel().equals(next.panel())
        && first.cytometer().equals(next.cytometer())
        && first.simulated() == next.simulated()
        && held.mismatches().isEmpty()
        && arrival.said().conflicts(next, today).isEmpty();
  }

  static void dispute(Change change, long id, String copy, List<Claim> said) {
    String whose = " for " + copy + ", which is the same file,";
    String held = "SELECT count(*) FROM claim WHERE case_id = ? AND origin = ? AND content = ?";
    List<Claim> fresh =
        said.stream()
            .filter(Claim::checked)
            .filter(
                c ->
                    change
                            .handle()
                            .select(held, id, c.origin() + whose, c.text())
                            .mapTo(int.class)
                            .one()
                        == 0)
            .toList();
    if (!fresh.isEmpty()) {
      fresh.forEach(claim -> keep(change, id, claim, claim.origin() + whose));
      change.audit(
          "copy refused",
          id,
          copy + ": " + Reconciled.of(said).identity().changesFrom(Identity.UNKNOWN));
      Mismatches.recheck(change, List.of(CaseRows.get(change.handle(), id)));
    }
  }

  private static void keep(Change change, long id, Claim claim, String origin) {
    if (claim.checked()) {
      change.insert(
          "claim",
          "case_id, voice, origin, field, content",
          id,
          claim.voice().name(),
          origin,
          claim.field().name(),
          claim.text());
    }
  }

  static Optional<String> fileOfLine(Handle handle, String line) {
    return handle
        .select("SELECT source_hash FROM sheet_line WHERE line_key = ?", line)
        .mapTo(String.class)
        .findOne();
  }

  static void spend(Change change, String line, String hash) {
    change.run("INSERT INTO sheet_line VALUES (?, ?) ON CONFLICT DO NOTHING", line, hash);
    if (!fileOfLine(change.handle(), line).equals(Optional.of(hash))) {
      throw new Refusal.Conflict(
          "a line of the sample sheet has just been used for another file; import again");
    }
  }

  private static boolean holdsEvents(Handle handle, long id, String fingerprint) {
    String count = "SELECT count(*) FROM source WHERE case_id = ? AND fingerprint = ?";
    return handle.select(count, id, fingerprint).mapTo(int.class).one() > 0;
  }

  private static long addCase(Change change, long sample, Arrival arrival) {
    Acquisition run = arrival.acquisition();
    return change.insert(
        "lab_case",
        "sample_id, revision, state, panel, cytometer, acquired, simulated, imported, file_name",
        sample,
        0,
        CaseState.IMPORTED.name(),
        run.panel(),
        run.cytometer(),
        Objects.toString(run.time(), ""),
        run.simulated() ? 1 : 0,
        change.now().toEpochMilli(),
        run.fileName());
  }

  static Optional<CaseRecord> holderOf(Handle handle, String hash) {
    return CaseRows.where(
            handle, "c.id IN (SELECT case_id FROM source WHERE source_hash = ?)", hash)
        .stream()
        .filter(each -> each.state() != CaseState.VOIDED)
        .findFirst();
  }
}
