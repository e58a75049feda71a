package org.residua.app.records;

import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.filing.StoredReading;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Reconciled;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.Narrative;
import org.residua.app.records.signing.Signatures;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Session;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.work.Progress;

/** Cases with made-up files and results, for tests of the store alone. */
record MadeUpCases(Store store, Staff staff) {
  MadeUpCases(Store store) {
    this(store, Staff.of(store));
  }

  static Identity who(String patient, String name, String accession) {
    return new Identity(
        Map.of(
            Field.PATIENT_ID, patient,
            Field.PATIENT_NAME, name,
            Field.ACCESSION, accession,
            Field.SPECIMEN, Specimen.BLOOD.name()));
  }

  static MrdResult result(int cllCells) {
    return MrdResult.of(600_000, 500_000, cllCells, Limits.DEFAULT, List.of());
  }

  String put(String content) {
    return store.files().put(content.getBytes(StandardCharsets.UTF_8));
  }

  Filing.Filed file(String content, String panel, Identity who, Claim... claims) {
    List<Claim> all = new ArrayList<>(Claim.Voice.SHEET.says(who));
    all.addAll(List.of(claims));
    Acquisition run =
        new Acquisition("tube.fcs", panel, "Canto", LocalDateTime.of(2026, 11, 3, 9, 0), false);
    return store
        .filing()
        .add(
            staff.technician(),
            new Filing.Arrival(
                put(content),
                content.substring(0, Math.min(8, content.length())),
                Set.of(),
                run,
                Reconciled.of(all),
                Optional.empty(),
                StoredReading.PLAIN));
  }

  CaseRecord screen(CaseRecord imported, int cllCells) {
    List<SourceFile> sources = store.cases().sources(imported.id());
    return store
        .cases()
        .screened(
            imported.id(), new Cases.Screened(sources, null, put("" + sources), result(cllCells)));
  }

  CaseRecord analysed(Identity who, int cllCells, Claim... claims) {
    return screen(file(UUID.randomUUID().toString(), "ERIC", who, claims).into(), cllCells);
  }

  CaseRecord submitted(Identity who, int cllCells, Claim... claims) {
    return store.cases().submit(staff.technician(), analysed(who, cllCells, claims));
  }

  /** Signs the tube's whole specimen. */
  SignedReport sign(Session signer, CaseRecord seen, String comment) {
    return sign(signer, seen, comment, Staff.password(), () -> {});
  }

  /** The action runs while the PDF is made. */
  SignedReport sign(
      Session signer, CaseRecord seen, String comment, char[] password, Runnable meanwhile) {
    SpecimenRecord read = store.specimens().of(seen);
    SpecimenRecord specimen =
        comment.isBlank()
            ? read
            : read.with(
                read.interpretation()
                    .with(
                        Interpretation.Part.COMMENT,
                        new Interpretation.Passage(comment, read.basis(null))));
    return store
        .signatures()
        .sign(
            signer,
            specimen,
            password,
            "Residua",
            Narrative.commenting(comment.strip()),
            frozen -> {
              meanwhile.run();
              return new Signatures.Documents(
                  ("PDF of " + frozen.caseId() + " v" + frozen.version())
                      .getBytes(StandardCharsets.UTF_8),
                  specimen.ids().stream()
                      .collect(
                          Collectors.toMap(id -> id, _ -> new byte[] {(byte) frozen.version()})));
            });
  }

  SignedReport signed(Identity who) {
    return sign(staff.reviewer(), submitted(who, 100), "");
  }

  CaseRecord reread(long id) {
    return store.cases().get(id);
  }

  List<String> problems() {
    return store.verify(Progress.NONE).problems();
  }

  /** What someone with the database's own tools could do. */
  void tamper(String table, String sql) {
    List<String> unguard =
        store.server().isPresent()
            ? List.of("DROP TRIGGER IF EXISTS %1$s_append_only ON %1$s")
            : List.of("DROP TRIGGER IF EXISTS %s_no_update", "DROP TRIGGER IF EXISTS %s_no_delete");
    unguard.forEach(drop -> execute(drop.formatted(table)));
    execute(sql);
  }

  void execute(String sql) {
    store.database().transaction(handle -> handle.execute(sql));
  }
}
