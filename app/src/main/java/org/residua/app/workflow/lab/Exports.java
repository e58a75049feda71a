package org.residua.app.workflow.lab;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import javax.print.PrintService;
import org.residua.app.output.Output;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.signing.Dispatch;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Refusal;
import org.residua.app.report.CohortTable;
import org.residua.app.report.Csv;
import org.residua.app.report.FileNames;
import org.residua.app.report.Printing;
import org.residua.app.report.Product;
import org.residua.app.report.StatisticsCsv;
import org.residua.app.workflow.Failures;
import org.residua.app.workflow.files.Anonymous;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Sha256;

/** What leaves the lab: signed PDFs, HL7 messages, the cohort table and the audit trail. */
public final class Exports {
  private static final List<String> AUDIT =
      List.of("entry", "time", "actor", "action", "case", "detail", "files", "hash");

  private final Store store;

  Exports(Store store) {
    this.store = store;
  }

  /** A harmless file name for a case's report, such as A27-0012-case12-v1.pdf. */
  public static String pdfName(CaseRecord of, int signedVersion) {
    String version = signedVersion == 0 ? "preliminary" : "v" + signedVersion;
    return FileNames.safe(of.identity().accession() + "-case" + of.id()) + "-" + version + ".pdf";
  }

  /** A signed version of a case's report; version 0 stands for the latest. */
  public SignedReport signed(long caseId, int version) {
    List<SignedReport> all = store.signatures().of(caseId);
    // A tube that joined at an amendment lacks the versions before it.
    return all.reversed().stream()
        .filter(each -> version == 0 || each.version() == version)
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(
                    "case "
                        + caseId
                        + " has no signed report"
                        + (version == 0 ? "" : " of version " + version)));
  }

  /** Writes the very bytes that were signed. */
  public void pdf(Session session, SignedReport report, Path file) {
    session.require("export a report");
    Output.write(target(file), store.signatures().pdf(report));
    store.audit().note(session, "report exported", report.caseId(), "version " + report.version());
  }

  void statistics(
      Session session, List<Long> cases, List<StatisticsCsv.TubeFigures> tubes, Path file) {
    session.require("export statistics");
    Output.write(target(file), out -> StatisticsCsv.write(tubes, out));
    cases.forEach(id -> store.audit().note(session, "statistics exported", id, ""));
  }

  public void preliminaryPdf(Session session, CaseRecord of, byte[] pdf, Path file) {
    session.require("export a report");
    Output.write(target(file), pdf);
    store.audit().note(session, "report exported", of.id(), "preliminary");
  }

  /** Writes the cell labels that were signed: event, leukocyte, probability and CLL. */
  public void labels(Session session, SignedReport report, Path file) {
    session.require("export labels");
    byte[] packed = store.files().read(report.labelsHash());
    Output.write(
        target(file),
        out -> {
          try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            in.transferTo(out);
          }
        });
    store.audit().note(session, "labels exported", report.caseId(), "version " + report.version());
  }

  /** Writes a case's events as FCS 3.1, with its calls as extra channels. */
  public void events(
      Session session, CaseRecord of, EventTable analysed, boolean deidentified, Path file) {
    session.require("export events");
    // The lab keeps its own copy, but an export is no substitute for the instrument's file.
    if (Files.isRegularFile(file) && store.filing().lastHolderOf(Sha256.of(file)).isPresent()) {
      throw new BadFileException(file, "is a source file, and would be overwritten");
    }
    EventTable events = deidentified ? Anonymous.copy(analysed, of.identity()) : analysed;
    Output.write(target(file), out -> FcsWriter.write(events, out));
    store.audit().note(session, "events exported", of.id(), deidentified ? "de-identified" : "");
  }

  /** Writes the last message of each order that a case has had: its report, or a withdrawal. */
  public List<Path> hl7(Session session, CaseRecord of, Path folder) {
    session.require("export a message");
    List<Dispatch> letters =
        store.outbox().latest(store.specimens().of(of).ids()).stream()
            .filter(each -> each.kind() != Dispatch.Kind.PRELIMINARY)
            .toList();
    if (letters.isEmpty()) {
      throw new Refusal("case " + of.id() + " has no signed report");
    }
    Hl7Files messages = Hl7Files.of(store, letters);
    List<Path> written = messages.write(folder);
    store.audit().note(session, "message written", of.id(), messages.names());
    return written;
  }

  /** Writes a message of an unsigned result, marked as preliminary. */
  List<Path> preliminaryHl7(Session session, OpenSpecimen open, byte[] pdf, Path folder) {
    User user = session.require("export a message");
    SpecimenRecord specimen = open.record();
    if (specimen.tubes().stream()
            .anyMatch(
                each ->
                    !each.state().open() || !each.mismatches().isEmpty() || each.analysis() == null)
        || !specimen.level().identity().hasTwoIdentifiers()) {
      throw new Refusal(
          "a preliminary message needs an open case, two identifiers and no mismatch");
    }
    SignedRecord draft =
        store.signatures().draft(user, specimen, Product.nameAndVersion(), open.words());
    Dispatch letter = store.outbox().preliminary(session, specimen, draft);
    // After a move, the chart that had an earlier one must lose it.
    List<Dispatch> withdrawals =
        store.outbox().latest(specimen.ids()).stream()
            .filter(each -> each.kind() == Dispatch.Kind.WITHDRAWN)
            .toList();
    Hl7Files messages = Hl7Files.of(store, withdrawals).and(Hl7Files.message(store, letter, pdf));
    List<Path> written = messages.write(folder);
    store.audit().note(session, "message written", specimen.level().id(), messages.names());
    return written;
  }

  /** Sends a report to a printer. The version is 0 for a preliminary one. */
  public void print(
      Session session, CaseRecord of, int version, byte[] pdf, PrintService printer, int copies) {
    session.require("print a report");
    Printing.print(pdf, printer, copies);
    store
        .audit()
        .note(
            session,
            "report printed",
            of.id(),
            (version == 0 ? "preliminary" : "version " + version) + ", on " + printer.getName());
  }

  /** Writes the messages that are owed to the lab's HL7 folder, or says why they must wait. */
  public synchronized Optional<String> deliver() {
    try {
      for (Dispatch letter : store.outbox().waiting()) {
        String folder = store.settings().read().get(Setting.HL7_FOLDER);
        if (folder.isEmpty()) {
          break;
        }
        // An unmounted share must not be made anew on this PC, where nobody would look.
        if (!Files.isDirectory(Path.of(folder))) {
          throw new Refusal(folder + " cannot be reached");
        }
        Hl7Files messages = Hl7Files.of(store, List.of(letter));
        messages.write(Path.of(folder));
        store.outbox().sent(letter, messages.names());
      }
      return Optional.empty();
    } catch (Refusal | BadFileException e) {
      return Optional.of("An HL7 message is waiting to be written: " + Failures.describe(e));
    }
  }

  /** Writes one row for each case that is not voided. */
  public void cohort(Session session, Path file) {
    session.require("export the cohort");
    Map<Long, String> models = store.models().titles();
    Csv.write(
        target(file),
        CohortTable.HEADER,
        csv ->
            store
                .worklist()
                .forEach(
                    each -> {
                      if (each.state() != CaseState.VOIDED) {
                        csv.row(CohortTable.row(each, models));
                      }
                    }));
    store.audit().note(session, "cohort exported", AuditEntry.NO_CASE, "");
  }

  public void audit(Session session, Path file) {
    session.require("export the audit trail");
    store.audit().note(session, "audit exported", AuditEntry.NO_CASE, "");
    Csv.write(target(file), AUDIT, csv -> store.audit().forEach(entry -> csv.row(row(entry))));
  }

  private Path target(Path file) {
    return store.outside(file);
  }

  private static List<?> row(AuditEntry entry) {
    return List.of(
        entry.seq(),
        entry.happened(),
        entry.actor(),
        entry.action(),
        entry.caseId(),
        entry.detail(),
        String.join(" ", entry.files()),
        entry.hash());
  }
}
