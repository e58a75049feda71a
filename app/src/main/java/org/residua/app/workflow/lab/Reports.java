package org.residua.app.workflow.lab;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.records.signing.Signatures;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.CellsCsv;
import org.residua.app.report.ChangeWording;
import org.residua.app.report.Letterhead;
import org.residua.app.report.MrdReport;
import org.residua.app.report.Product;
import org.residua.app.report.ReportContent;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;
import org.residua.engine.work.Progress;

/** A specimen's PDF: preliminary, previewed and signed. All three come from the same code. */
public final class Reports {
  /** A step that was taken, and a warning if its HL7 message could not be written yet. */
  public record Done(CaseRecord record, Optional<String> warning) {}

  private final Store store;
  private final Exports exports;
  private final SpecimenReader reader;

  Reports(Store store, CaseWork cases, Exports exports, Supplier<Device> device) {
    this.store = store;
    this.exports = exports;
    reader = new SpecimenReader(store, cases, device);
  }

  /** A tube's specimen, with its other tubes read. */
  public OpenSpecimen specimen(OpenCase open, Progress progress) {
    return reader.read(open, Optional.empty(), progress);
  }

  /** The same, without reading again what has not changed since it was last opened. */
  public OpenSpecimen specimen(OpenCase open, OpenSpecimen known, Progress progress) {
    return reader.read(open, Optional.of(known), progress);
  }

  /** Keeps a reviewer's words and choice of tube, unless someone else has changed them. */
  public Interpretation save(Session session, SpecimenRecord edited) {
    return store.specimens().save(session, edited).saved();
  }

  /** An unsigned report of a tube's specimen, which says so on every page. */
  public byte[] preliminary(OpenCase open) {
    return preliminary(specimen(open, Progress.NONE));
  }

  public byte[] preliminary(OpenSpecimen open) {
    CaseRecord level = open.record().level();
    if (level.state() == CaseState.VOIDED) {
      throw new Refusal("case " + level.id() + " is voided");
    }
    OpenSpecimen sound = open.withoutStale();
    return pdf(
        sound,
        store.settings().read(),
        new ReportContent.Standing(
            0, false, open.record().amendment(), superseded(sound), List.of()));
  }

  /** Writes a message of an unsigned result, marked as preliminary. */
  public List<Path> preliminaryHl7(Session session, OpenCase tube, Path folder) {
    OpenSpecimen open = specimen(tube, Progress.NONE).withoutStale();
    return exports.preliminaryHl7(session, open, preliminary(open), folder);
  }

  /** What {@link #sign} would freeze, but for the time of signing and the word "Preliminary". */
  public byte[] preview(Session session, OpenSpecimen open) {
    User signer = session.require("preview a report");
    return open.tubes().size() < open.record().tubes().size()
        ? preliminary(open)
        : pdf(
            open,
            store.signatures().draft(signer, open.record(), Product.nameAndVersion(), open.words()),
            false);
  }

  /** Everything that stops this user from signing, in words. */
  public List<String> obstacles(Session session, OpenSpecimen open) {
    List<String> found = store.signatures().obstacles(session.require("sign"), open.record());
    return Stream.concat(found.stream(), outdated(open).stream()).toList();
  }

  /** What a signer should know first, though it does not stop them. */
  public List<String> cautions(Session session, OpenSpecimen open) {
    LabSettings settings = store.settings().read();
    return Cautions.of(
        open,
        session.user().name()
            + open.record().amendment()
            + settings.get(Setting.LAB_NAME)
            + settings.get(Setting.LAB_ADDRESS));
  }

  /** Signs a tube's specimen with its saved words. A comment that is not blank replaces its own. */
  public Done sign(Session session, OpenCase tube, char[] password, String comment) {
    OpenSpecimen open = specimen(tube, Progress.NONE);
    return sign(
        session,
        tube,
        comment.isBlank() ? open : open.writing(Interpretation.Part.COMMENT, comment),
        password);
  }

  /**
   * Freezes the labels, settings, model, words and PDF of a specimen as the signer saw it.
   *
   * @param inHand the tube whose record is given back
   */
  public Done sign(Session session, OpenCase inHand, OpenSpecimen open, char[] password) {
    for (OpenCase tube : open.tubes().values()) {
      if (!tube.record().result().equals(Optional.of(tube.analysis().result()))) {
        throw new Refusal("the result on show is not the stored one; screen the case again");
      }
    }
    CaseRecord level = open.record().level();
    List<String> outdated = outdated(open);
    if (!outdated.isEmpty() && level.state().open()) {
      throw new Refusal("case " + level.id() + " cannot be signed: " + String.join("; ", outdated));
    }
    if (!PatientHistory.of(store, level.patient())
        .before(level)
        .rows()
        .equals(open.subject().earlier())) {
      throw new Refusal.Conflict("the patient's earlier results have changed; open the case again");
    }
    store
        .signatures()
        .sign(
            session,
            open.record(),
            password,
            Product.nameAndVersion(),
            open.words(),
            frozen ->
                new Signatures.Documents(
                    pdf(open, frozen, true),
                    open.tubes().values().stream()
                        .collect(
                            Collectors.toMap(
                                tube -> tube.record().id(), tube -> labels(tube.analysis())))));
    return new Done(store.cases().get(inHand.record().id()), exports.deliver());
  }

  /** Withdraws a case and, if it was signed, takes its message back. */
  public Done makeVoid(Session session, CaseRecord seen, String reason) {
    return new Done(store.cases().makeVoid(session, seen, reason), exports.deliver());
  }

  private List<String> outdated(OpenSpecimen open) {
    return Stream.concat(
            open.tubes().values().stream()
                .flatMap(tube -> strayDiagnosis(tube).stream())
                .distinct(),
            open.stale().stream()
                .map(
                    part ->
                        "the result, the patient or an earlier result changed after the %s section was written; keep, change or redraft it"
                            .formatted(part.title().toLowerCase(Locale.ROOT))))
        .toList();
  }

  /** Either of the two samples may have been moved to another patient, or voided, since. */
  private Optional<String> strayDiagnosis(OpenCase open) {
    boolean sound =
        open.diagnostic().isEmpty()
            || CaseScreener.guidedOnlyBy(
                open.diagnostic(), store.worklist().ofPatient(open.record().patient()));
    return sound
        ? Optional.empty()
        : Optional.of(
            "the diagnostic sample that guided it is voided or another patient's; screen it again");
  }

  private byte[] pdf(OpenSpecimen open, SignedRecord frozen, boolean signed) {
    Instant time = Instant.parse(frozen.signed());
    Map<String, Instant> analysts = new LinkedHashMap<>();
    for (CaseRecord tube : open.record().tubes()) {
      String analyst = tube.analyst().isEmpty() ? frozen.signer() : tube.analyst();
      Instant submitted =
          store.audit().ofCase(tube.id()).reversed().stream()
              .filter(entry -> entry.action().equals("submitted") && entry.actor().equals(analyst))
              .map(AuditEntry::happened)
              .findFirst()
              .orElse(time);
      analysts.merge(analyst, submitted, BinaryOperator.maxBy(Comparator.naturalOrder()));
    }
    List<ReportContent.Signature> signatures = new ArrayList<>();
    analysts.forEach(
        (login, when) ->
            signatures.add(
                new ReportContent.Signature(
                    "Analysed by", ChangeWording.person(store.users().nameOf(login)), when)));
    signatures.add(
        new ReportContent.Signature(
            signed ? "Reviewed and approved by" : "To be signed by", frozen.signerName(), time));
    return pdf(
        open,
        frozen.settings(),
        new ReportContent.Standing(
            frozen.version(), signed, frozen.amendment(), superseded(open), signatures));
  }

  /** Words that were signed for another patient are not repeated. */
  private static List<List<String>> superseded(OpenSpecimen open) {
    return open.previous().stream()
        .filter(before -> before.patient() == open.record().level().patient())
        .flatMap(
            before ->
                Arrays.stream(Interpretation.Part.values())
                    .filter(
                        part ->
                            !before.narrative().of(part).isEmpty()
                                && !before.narrative().of(part).equals(open.words().of(part)))
                    .map(
                        part ->
                            List.of(
                                part.title() + ", version " + before.version(),
                                before.narrative().of(part))))
        .distinct()
        .toList();
  }

  private byte[] pdf(OpenSpecimen open, LabSettings settings, ReportContent.Standing standing) {
    String logo = settings.get(Setting.LAB_LOGO);
    boolean viewed = open.template().sections().contains(ReportTemplate.Section.MODEL_PLOTS);
    return MrdReport.pdf(
        new ReportContent(
            Letterhead.of(settings, logo.isEmpty() ? new byte[0] : store.files().read(logo)),
            open.subject(),
            open.words(),
            open.template(),
            viewed ? open.views().get() : List.of(),
            open.record().tubes().stream()
                .flatMap(tube -> tube.mismatches().stream())
                .distinct()
                .toList(),
            standing));
  }

  private static byte[] labels(Analysis analysis) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out =
        new GZIPOutputStream(bytes, 1 << 16) {
          {
            def.setLevel(Deflater.BEST_SPEED);
          }
        }) {
      CellsCsv.write(analysis, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
