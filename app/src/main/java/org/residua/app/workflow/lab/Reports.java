package org.residua.app.workflow.lab;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.residua.app.records.AuditEntry;
import org.residua.app.records.CaseRecord;
import org.residua.app.records.CaseState;
import org.residua.app.records.LabSettings;
import org.residua.app.records.Refusal;
import org.residua.app.records.Session;
import org.residua.app.records.Setting;
import org.residua.app.records.Signatures;
import org.residua.app.records.SignedRecord;
import org.residua.app.records.Store;
import org.residua.app.records.StoredModel;
import org.residua.app.records.User;
import org.residua.app.report.CellsCsv;
import org.residua.app.report.Letterhead;
import org.residua.app.report.ModelViews;
import org.residua.app.report.ModelWording;
import org.residua.app.report.MrdReport;
import org.residua.app.report.Product;
import org.residua.app.report.ReportContent;
import org.residua.engine.compute.Device;
import org.residua.engine.result.Analysis;

/** A case's PDF: preliminary, previewed and signed. All three come from the same code. */
public final class Reports {
  /** A step that was taken, and a warning if its HL7 message could not be written yet. */
  public record Done(CaseRecord record, Optional<String> warning) {}

  private final Store store;
  private final Exports exports;
  private final Supplier<Device> device;

  Reports(Store store, Exports exports, Supplier<Device> device) {
    this.store = store;
    this.exports = exports;
    this.device = device;
  }

  /** An unsigned report, which says so on every page. */
  public byte[] preliminary(OpenCase open) {
    CaseRecord now = open.record();
    if (now.state() == CaseState.VOIDED) {
      throw new Refusal("case " + now.id() + " is voided");
    }
    return pdf(
        open,
        store.settings().read(),
        new ReportContent.Standing(0, false, now.amendment(), "", List.of()));
  }

  /** What {@link #sign} would freeze, but for the time of signing and the word "Preliminary". */
  public byte[] preview(Session session, OpenCase open, String comment) {
    User signer = session.require("preview a report");
    return pdf(
        open,
        store.signatures().draft(signer, open.record(), Product.nameAndVersion(), comment),
        false);
  }

  /** Everything that stops this user from signing, in words. */
  public List<String> obstacles(Session session, OpenCase open, String comment) {
    List<String> found =
        store.signatures().obstacles(session.require("sign"), open.record(), comment);
    return Stream.concat(found.stream(), strayDiagnosis(open).stream()).toList();
  }

  /** Freezes the labels, settings, model and PDF of the case as the signer saw it. */
  public Done sign(Session session, OpenCase open, char[] password, String comment) {
    if (!open.record().result().equals(Optional.of(open.analysis().result()))) {
      throw new Refusal("the result on show is not the stored one; screen the case again");
    }
    Optional<String> stray = strayDiagnosis(open);
    if (stray.isPresent()) {
      throw new Refusal("case " + open.record().id() + " cannot be signed: " + stray.get());
    }
    store
        .signatures()
        .sign(
            session,
            open.record(),
            password,
            Product.nameAndVersion(),
            comment,
            frozen -> new Signatures.Documents(pdf(open, frozen, true), labels(open.analysis())));
    return new Done(store.cases().get(open.record().id()), exports.deliver());
  }

  /** Withdraws a case and, if it was signed, takes its message back. */
  public Done makeVoid(Session session, CaseRecord seen, String reason) {
    return new Done(store.cases().makeVoid(session, seen, reason), exports.deliver());
  }

  /** Either of the two samples may have been moved to another patient, or voided, since. */
  private Optional<String> strayDiagnosis(OpenCase open) {
    boolean sound =
        open.diagnostic().isEmpty()
            || CaseWork.guidedOnlyBy(
                open.diagnostic(), store.worklist().ofPatient(open.record().patient()));
    return sound
        ? Optional.empty()
        : Optional.of(
            "the diagnostic sample that guided it is voided or another patient's; screen it again");
  }

  private byte[] pdf(OpenCase open, SignedRecord frozen, boolean signed) {
    List<ReportContent.Signature> signatures = new ArrayList<>();
    Instant time = Instant.parse(frozen.signed());
    Instant analysed =
        store.audit().ofCase(frozen.caseId()).reversed().stream()
            .filter(
                entry ->
                    entry.action().equals("submitted") && entry.actor().equals(frozen.analyst()))
            .map(AuditEntry::happened)
            .findFirst()
            .orElse(time);
    signatures.add(
        new ReportContent.Signature(
            "Analysed by", store.users().nameOf(frozen.analyst()), analysed));
    signatures.add(
        new ReportContent.Signature(
            signed ? "Reviewed and approved by" : "To be signed by", frozen.signerName(), time));
    return pdf(
        open,
        frozen.settings(),
        new ReportContent.Standing(
            frozen.version(), signed, frozen.amendment(), frozen.comment(), signatures));
  }

  private byte[] pdf(OpenCase open, LabSettings settings, ReportContent.Standing standing) {
    CaseRecord now = open.record();
    String logo = settings.get(Setting.LAB_LOGO);
    List<List<String>> origin =
        new ArrayList<>(
            ModelWording.facts(
                open.analysis().screening().model(),
                open.model().map(StoredModel::title).orElse(""),
                open.model().map(StoredModel::validation).orElse(""),
                open.diagnostic()));
    if (!settings.get(Setting.VALIDATION).isEmpty()) {
      origin.add(List.of("Lab's validation", settings.get(Setting.VALIDATION)));
    }
    origin.add(List.of("Case", String.valueOf(now.id())));
    return MrdReport.pdf(
        new ReportContent(
            Letterhead.of(settings, logo.isEmpty() ? new byte[0] : store.files().read(logo)),
            now.identity(),
            open.analysis(),
            new ReportContent.Origin(
                store.cases().sources(now.id()), now.acquisition(), now.date(), origin),
            PatientHistory.of(store, now.patient()).before(now).listed(),
            ModelViews.of(open.analysis(), device.get()),
            now.mismatches(),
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
