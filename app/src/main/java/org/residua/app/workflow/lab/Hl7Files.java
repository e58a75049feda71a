package org.residua.app.workflow.lab;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.residua.app.output.Output;
import org.residua.app.records.LabSettings;
import org.residua.app.records.SignedRecord;
import org.residua.app.records.SignedReport;
import org.residua.app.records.Store;
import org.residua.app.report.Hl7Message;

/** The HL7 messages of one step in a report's life, under names that say nothing of the patient. */
record Hl7Files(List<Message> messages) {
  record Message(String name, String text) {}

  static Hl7Files preliminary(SignedRecord draft, byte[] pdf) {
    String text = Hl7Message.of(draft, Hl7Message.Status.PRELIMINARY, pdf, draft.settings());
    return new Hl7Files(List.of(new Message("case" + draft.caseId() + "-preliminary.hl7", text)));
  }

  /** What a signature sends or, if the case is voided, what takes it back. */
  static Hl7Files of(Store store, SignedReport report, boolean voided) {
    LabSettings settings = store.settings().read();
    SignedRecord frozen = store.signatures().recordOf(report);
    if (voided) {
      return new Hl7Files(
          List.of(withdrawal(frozen, store.cases().get(report.caseId()).note(), settings)));
    }
    List<Message> messages = new ArrayList<>();
    Hl7Message.Status status = Hl7Message.Status.FINAL;
    if (report.version() > 1) {
      SignedRecord before =
          store
              .signatures()
              .recordOf(store.signatures().of(report.caseId()).get(report.version() - 2));
      if (before.patient() == frozen.patient()
          && before.identity().accession().equals(frozen.identity().accession())) {
        status = Hl7Message.Status.CORRECTED;
      } else {
        // A correction would go to the new chart, and leave the result standing in the old one.
        messages.add(withdrawal(before, "it was filed under the wrong patient or order", settings));
      }
    }
    String text = Hl7Message.of(frozen, status, store.signatures().pdf(report), settings);
    messages.add(new Message(stem(frozen) + ".hl7", text));
    return new Hl7Files(messages);
  }

  private static Message withdrawal(SignedRecord frozen, String reason, LabSettings settings) {
    return new Message(
        stem(frozen) + "_voided.hl7", Hl7Message.withdrawal(frozen, reason, settings));
  }

  private static String stem(SignedRecord frozen) {
    return "case" + frozen.caseId() + "-v" + frozen.version();
  }

  List<Path> write(Path folder) {
    Output output = new Output();
    messages.forEach(
        each ->
            output.add(folder.resolve(each.name()), each.text().getBytes(StandardCharsets.UTF_8)));
    output.write();
    return messages.stream().map(each -> folder.resolve(each.name())).toList();
  }

  String names() {
    return messages.stream().map(Message::name).collect(Collectors.joining(", "));
  }
}
