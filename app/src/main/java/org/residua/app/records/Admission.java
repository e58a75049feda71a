package org.residua.app.records;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.Filing.Arrival;
import org.residua.app.records.Filing.Fate;
import org.residua.app.records.Filing.Filed;

/** Decides, inside a change, whether a file is a duplicate, joins a case or starts one. */
final class Admission {
  private Admission() {}

  static Filed add(Change change, Arrival arrival) {
    Optional<CaseRecord> holder = holderOf(change.handle(), arrival.hash());
    if (holder.isPresent()) {
      return new Filed(Fate.DUPLICATE, holder.get());
    }
    Identity who = arrival.identity();
    List<CaseRecord> siblings =
        sameSample(change.handle(), who).stream()
            .filter(each -> each.acquisition().near(arrival.acquisition()))
            .toList();
    Optional<CaseRecord> open =
        siblings.stream()
            .filter(each -> each.state().open() && poolable(each.acquisition(), arrival))
            .filter(each -> !arrival.overlapping().contains(each.id()))
            .filter(each -> !holdsEvents(change.handle(), each.id(), arrival.fingerprint()))
            .findFirst();
    long sample = sampleFor(change, who, siblings);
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
    for (Claim claim : arrival.claims()) {
      Field field = claim.field();
      String fieldName = field == null ? "" : field.name();
      change.insert(
          "claim", "case_id, origin, field, content", id, claim.origin(), fieldName, claim.text());
    }
    change.audit("imported", id, name + ": " + who.changesFrom(Identity.UNKNOWN), arrival.hash());
    CaseRecord filed = CaseRows.reidentify(change, id);
    CaseRows.recheckAccession(change, who.accession(), id);
    return new Filed(open.isPresent() ? Fate.JOINED : Fate.NEW_CASE, filed);
  }

  /** The cases of the same draw: one accession, one known patient, and nothing that disagrees. */
  static List<CaseRecord> sameSample(Handle handle, Identity who) {
    return CaseRows.withAccession(handle, who.accession()).stream()
        .filter(each -> who.patientKey().isPresent())
        .filter(each -> each.identity().patientKey().equals(who.patientKey()))
        .filter(each -> each.identity().purpose() == who.purpose())
        .filter(
            each ->
                !each.identity()
                    .contradicts(
                        who,
                        Field.PATIENT_NAME,
                        Field.BORN,
                        Field.SPECIMEN,
                        Field.COLLECTED,
                        Field.TIME_POINT))
        .toList();
  }

  /** A file that is itself in doubt stays apart, as pooled events cannot be taken out again. */
  private static boolean poolable(Acquisition held, Arrival arrival) {
    Acquisition next = arrival.acquisition();
    return held.panel().equals(next.panel())
        && held.cytometer().equals(next.cytometer())
        && held.simulated() == next.simulated()
        && arrival.claims().stream().allMatch(c -> c.against(arrival.identity()).isEmpty());
  }

  private static boolean holdsEvents(Handle handle, long id, String fingerprint) {
    String count = "SELECT count(*) FROM source WHERE case_id = ? AND fingerprint = ?";
    return handle.select(count, id, fingerprint).mapTo(int.class).one() > 0;
  }

  private static long sampleFor(Change change, Identity who, List<CaseRecord> siblings) {
    long patient = PatientRows.findOrAdd(change, who);
    if (siblings.isEmpty()) {
      return PatientRows.addSample(change, patient, who);
    }
    CaseRecord first = siblings.getFirst();
    long sample = PatientRows.sampleOf(change.handle(), first.id());
    Identity fuller = first.identity().orElse(who);
    if (!fuller.equals(first.identity())) {
      PatientRows.writeSample(change, sample, patient, fuller);
      siblings.forEach(each -> CaseRows.reidentify(change, each.id()));
    }
    return sample;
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
