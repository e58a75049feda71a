package org.residua.app.records;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** Signing, and the signed versions of each report. */
public final class Signatures {
  /** The documents of a signing, which the caller makes from the record about to be frozen. */
  public record Documents(byte[] pdf, byte[] labels) {}

  private final Database database;
  private final FileStore files;
  private final Users users;
  private final Settings settings;

  Signatures(Database database, FileStore files, Users users, Settings settings) {
    this.database = database;
    this.files = files;
    this.users = users;
    this.settings = settings;
  }

  /** Everything that stops this user from signing this case with this comment, in words. */
  public List<String> obstacles(User user, CaseRecord now, String comment) {
    List<String> found = new ArrayList<>();
    Policy.objection(user, CaseAction.SIGN, now).ifPresent(found::add);
    boolean submitted = now.state() == CaseState.SUBMITTED || now.state() == CaseState.AMENDED;
    boolean secondSigner = settings.read().secondSigner();
    if (secondSigner && !submitted && now.state().open()) {
      found.add("the case has not been submitted by its analyst");
    } else if (secondSigner && now.analyst().equals(user.login())) {
      found.add("the signer must be someone other than the analyst");
    }
    if (!now.identity().hasTwoIdentifiers()) {
      found.add("two identifiers are needed, such as patient ID and name or accession");
    }
    if (!now.identity().has(Field.SPECIMEN)) {
      found.add("the specimen type is needed");
    }
    now.mismatches().forEach(mismatch -> found.add("mismatch: " + mismatch));
    if (comment.isBlank()
        && now.result().filter(each -> each.category() == Category.NEEDS_REVIEW).isPresent()) {
      found.add(
          "a result that needs review is resolved, or signed as indeterminate with a comment");
    }
    if (comment.isBlank()
        && new AuditTrail(database).alterations(now).stream().anyMatch(Alteration::owesReason)) {
      found.add("the result was changed after it was submitted; say why in the comment");
    }
    SigningTime.objection(database, now, Instant.now()).ifPresent(found::add);
    return found;
  }

  /** The record that signing would freeze now. */
  public SignedRecord draft(User signer, CaseRecord now, String software, String comment) {
    StoredAnalysis analysis = Cases.analysisOf(now);
    Long model = analysis.modelId();
    return database.read(
        handle ->
            new SignedRecord(
                SignedRecord.FORMAT,
                now.id(),
                now.signedVersion() + 1,
                now.patient(),
                now.identity(),
                now.acquisition().simulated(),
                CaseRows.sources(handle, now.id()),
                analysis,
                wording(analysis.current()),
                model == null ? "" : Models.get(handle, model).hash(),
                software,
                Settings.read(handle),
                now.analyst().isEmpty() ? signer.login() : now.analyst(),
                signer.login(),
                signer.name(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                Refusal.brief(comment, "a comment"),
                now.amendment()));
  }

  /**
   * Signs the case as its signer saw it. The documents reach the disk first, and one transaction
   * then refers to them, so a crash leaves the case either signed whole or not at all.
   */
  public SignedReport sign(
      Session session,
      CaseRecord seen,
      char[] password,
      String software,
      String comment,
      Function<SignedRecord, Documents> printer) {
    User signer = session.require("sign", Role.REVIEWER);
    CaseRecord now = database.change(signer.login(), change -> CaseRows.unchanged(change, seen));
    List<String> obstacles = obstacles(signer, now, comment);
    if (!obstacles.isEmpty()) {
      throw new Refusal("case " + now.id() + " cannot be signed: " + String.join("; ", obstacles));
    }
    users.authenticate(signer.login(), password);
    SignedRecord frozen = draft(signer, now, software, comment);
    frozen.sources().forEach(source -> files.verified(source.hash()));
    Documents documents = printer.apply(frozen);
    SignedReport report =
        new SignedReport(
            now.id(),
            frozen.version(),
            files.put(documents.pdf()),
            files.put(documents.labels()),
            files.put(Json.write(frozen).getBytes(StandardCharsets.UTF_8)),
            signer.login(),
            Instant.parse(frozen.signed()));
    database.apply(signer.login(), change -> commit(change, seen, report, frozen));
    return report;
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

  private static void commit(
      Change change, CaseRecord seen, SignedReport report, SignedRecord frozen) {
    long id = CaseRows.unchanged(change, seen).id();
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
        "UPDATE lab_case SET state = 'SIGNED', signed_version = ?, analyst = ?, note = ''"
            + " WHERE id = ?",
        report.version(),
        frozen.analyst(),
        id);
    change.audit(
        "signed",
        id,
        "version " + report.version() + ": " + Cases.summary(frozen.analysis().current()),
        report.pdfHash(),
        report.labelsHash(),
        report.recordHash());
    Outbox.post(change, id, report.version(), false);
    CaseRows.revise(change, id);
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
