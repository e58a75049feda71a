package org.residua.app.records.signing;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.assay.Models;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.Alteration;
import org.residua.app.records.ledger.AuditTrail;
import org.residua.app.records.ledger.CaseAction;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseRows;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Policy;
import org.residua.app.records.ledger.StoredAnalysis;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Settings;
import org.residua.app.records.staff.User;
import org.residua.app.records.staff.Users;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Database;
import org.residua.app.records.storage.FileStore;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** Signing, and the signed versions of each report. */
public final class Signatures {
  /** What the caller makes from the record about to be frozen: one PDF, and each tube's labels. */
  public record Documents(byte[] pdf, Map<Long, byte[]> labels) {}

  private static final String WORKING_ALONE =
      ". If you work alone, an administrator can set Second person signs to no, under Lab,"
          + " Settings, or with `residua lab set second-signer no`";

  private final Database database;
  private final FileStore files;
  private final Users users;
  private final Settings settings;

  public Signatures(Database database, FileStore files, Users users, Settings settings) {
    this.database = database;
    this.files = files;
    this.users = users;
    this.settings = settings;
  }

  /** Everything that stops this user from signing this specimen, in words. */
  public List<String> obstacles(User user, SpecimenRecord specimen) {
    Set<String> found = new LinkedHashSet<>();
    if (!user.has(Role.REVIEWER)) {
      found.add("only a reviewer can sign");
    }
    boolean commented =
        specimen
            .interpretation()
            .passage(Interpretation.Part.COMMENT)
            .filter(own -> !own.text().isEmpty())
            .isPresent();
    if (specimen.tubes().stream().anyMatch(tube -> tube.membership().late())) {
      found.add(
          "a tube arrived after the specimen's report was signed; amend the report to add it");
      return List.copyOf(found);
    }
    boolean secondSigner = settings.read().secondSigner();
    for (CaseRecord tube : specimen.tubes()) {
      String name =
          specimen.tubes().size() == 1 ? "the case" : "case " + tube.id() + " of this specimen";
      boolean submitted = tube.state() == CaseState.SUBMITTED || tube.state() == CaseState.AMENDED;
      if (!tube.state().open() || tube.analysis() == null) {
        found.add(name + (tube.state().open() ? " has not been screened" : " is " + tube.state()));
      } else if (secondSigner && !submitted) {
        found.add(name + " has not been submitted by its analyst");
      } else if (secondSigner && tube.analystUnknown()) {
        found.add(
            name
                + " was submitted without an account, so its analyst must log in and submit it"
                + " again"
                + WORKING_ALONE);
      } else if (secondSigner && tube.analyst().equals(user.login())) {
        found.add("the signer must be someone other than the analyst" + WORKING_ALONE);
      }
      if (found.isEmpty()) {
        Policy.objection(user, CaseAction.SIGN, tube).ifPresent(found::add);
      }
      tube.mismatches().forEach(mismatch -> found.add("mismatch: " + mismatch));
      if (!commented
          && new AuditTrail(database).alterations(tube).stream().anyMatch(Alteration::owesReason)) {
        found.add("the result was changed after it was submitted; say why in the comment");
      }
      // The first release let a person choose categories that are barred now.
      tube.result()
          .filter(MrdResult::overridden)
          .flatMap(result -> result.objectionTo(result.category()))
          .ifPresent(
              why ->
                  found.add(
                      "the category that was set by hand cannot stand; go back to the automatic"
                          + " result. "
                          + why));
      SigningTime.objection(database, tube, Instant.now()).ifPresent(found::add);
    }
    CaseRecord level = specimen.level();
    if (!level.identity().hasTwoIdentifiers()) {
      found.add("two identifiers are needed, such as patient ID and name or accession");
    }
    if (!level.identity().has(Field.SPECIMEN)) {
      found.add("the specimen type is needed");
    }
    if (!commented
        && level.result().filter(each -> each.category() == Category.NEEDS_REVIEW).isPresent()) {
      found.add(
          "a result that needs review is resolved, or signed as indeterminate with a comment");
    }
    found.addAll(new Concordance(specimen).obstacles(commented));
    return List.copyOf(found);
  }

  /** The record that signing would freeze now. */
  public SignedRecord draft(
      User signer, SpecimenRecord specimen, String software, Narrative words) {
    CaseRecord level = specimen.level();
    return database.read(
        handle -> {
          List<SignedRecord.Supporting> tubes =
              specimen.levelFirst().stream().map(tube -> frozen(handle, tube, signer)).toList();
          SignedRecord.Supporting first = tubes.getFirst();
          return new SignedRecord(
              SignedRecord.FORMAT,
              level.id(),
              1
                  + handle
                      .select(
                          "SELECT max(signed_version) FROM lab_case WHERE sample_id = ?",
                          level.membership().specimen())
                      .mapTo(int.class)
                      .one(),
              level.patient(),
              level.identity(),
              specimen.tubes().stream().anyMatch(tube -> tube.acquisition().simulated()),
              first.sources(),
              first.analysis(),
              wording(first.analysis().current()),
              first.modelHash(),
              software,
              Settings.read(handle),
              first.analyst(),
              signer.login(),
              signer.name(),
              Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
              words.comment(),
              specimen.amendment(),
              new SignedRecord.Whole(tubes.subList(1, tubes.size()), words));
        });
  }

  /**
   * Signs the specimen as its signer saw it. The documents reach the disk first, and one
   * transaction then refers to them, so a crash leaves its tubes either all signed or none.
   *
   * @return the report of the tube that gives the level
   */
  public SignedReport sign(
      Session session,
      SpecimenRecord seen,
      char[] password,
      String software,
      Narrative words,
      Function<SignedRecord, Documents> printer) {
    User signer = session.require("sign", Role.REVIEWER);
    database.apply(signer.login(), change -> requireUnchanged(change, seen));
    List<String> obstacles = obstacles(signer, seen);
    if (!obstacles.isEmpty()) {
      throw new Refusal(
          "case " + seen.level().id() + " cannot be signed: " + String.join("; ", obstacles));
    }
    users.authenticate(signer.login(), password);
    SignedRecord frozen = draft(signer, seen, software, words);
    Stream.concat(
            frozen.sources().stream(),
            frozen.supporting().stream().flatMap(tube -> tube.sources().stream()))
        .forEach(source -> files.verified(source.hash()));
    Documents documents = printer.apply(frozen);
    String pdf = files.put(documents.pdf());
    String record = frozen.store(files);
    List<SignedReport> reports =
        seen.levelFirst().stream()
            .map(
                tube ->
                    new SignedReport(
                        tube.id(),
                        frozen.version(),
                        pdf,
                        files.put(Objects.requireNonNull(documents.labels().get(tube.id()))),
                        record,
                        signer.login(),
                        Instant.parse(frozen.signed())))
            .toList();
    database.apply(
        signer.login(),
        change -> {
          requireUnchanged(change, seen);
          Specimens.write(change, seen.with(seen.interpretation().levelFrom(frozen.caseId())));
          reports.forEach(report -> commit(change, report, frozen));
          new Orders(change, seen.ids()).send(Dispatch.Kind.SIGNED, frozen, record, files);

          seen.ids().forEach(id -> CaseRows.revise(change, id));
        });
    return reports.getFirst();
  }

  /** A case's signed versions, oldest first. */
  public List<SignedReport> of(long caseId) {
    return database.read(
        handle ->
            handle
                .select("SELECT * FROM report WHERE case_id = ? ORDER BY version", caseId)
                .map((row, _) -> report(row))
                .list());
  }

  /** The very bytes that were signed. */
  public byte[] pdf(SignedReport report) {
    return files.read(report.pdfHash());
  }

  /** The PDF that was signed with a record. */
  public byte[] pdf(SignedRecord frozen) {
    return pdf(
        of(frozen.caseId()).stream()
            .filter(each -> each.version() == frozen.version())
            .findFirst()
            .orElseThrow());
  }

  public SignedRecord recordOf(SignedReport report) {
    return SignedRecord.read(files, report.recordHash());
  }

  private static List<String> wording(MrdResult result) {
    return Stream.of(
            ResultWording.signedHeadline(result),
            ResultWording.detail(result),
            ResultWording.standing(result))
        .filter(sentence -> !sentence.isEmpty())
        .toList();
  }

  private static SignedRecord.Supporting frozen(Handle handle, CaseRecord tube, User signer) {
    StoredAnalysis analysis = StoredAnalysis.of(tube);
    Long model = analysis.modelId();
    return new SignedRecord.Supporting(
        tube.id(),
        CaseRows.sources(handle, tube.id()),
        analysis,
        model == null ? "" : Models.get(handle, model).hash(),
        tube.analyst().isEmpty() ? signer.login() : tube.analyst());
  }

  private static void requireUnchanged(Change change, SpecimenRecord seen) {
    seen.tubes().forEach(tube -> CaseRows.unchanged(change, tube));
    if (Specimens.tubes(change.handle(), seen.level()).stream()
        .anyMatch(tube -> !seen.ids().contains(tube.id()))) {
      throw new Refusal.Conflict("another tube has joined the specimen; open it again to see it");
    }
  }

  private static void commit(Change change, SignedReport report, SignedRecord frozen) {
    long id = report.caseId();
    change.insert(
        "report",
        "case_id, version, pdf_hash, labels_hash, record_hash, signer, signed",
        id,
        report.version(),
        report.pdfHash(),
        report.labelsHash(),
        report.recordHash(),
        report.signer(),
        report.signed().toEpochMilli());
    change.run(
        "UPDATE lab_case SET state = 'SIGNED', signed_version = ?, note = '', supporting = ?,"
            + " analyst = CASE analyst WHEN '' THEN ? ELSE analyst END WHERE id = ?",
        report.version(),
        id == frozen.caseId() ? 0 : 1,
        report.signer(),
        id);
    change.audit(
        "signed",
        id,
        "version "
            + report.version()
            + ": "
            + StoredAnalysis.summary(frozen.analysisOf(id).current()),
        report.pdfHash(),
        report.labelsHash(),
        report.recordHash());
  }

  private static SignedReport report(ResultSet row) throws SQLException {
    return new SignedReport(
        row.getLong("case_id"),
        row.getInt("version"),
        row.getString("pdf_hash"),
        row.getString("labels_hash"),
        row.getString("record_hash"),
        row.getString("signer"),
        Instant.ofEpochMilli(row.getLong("signed")));
  }
}
