package org.residua.app.workflow.lab;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.output.Output;
import org.residua.app.records.Store;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.signing.Dispatch;
import org.residua.app.records.signing.Outbox;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.report.Hl7Message;

/** The HL7 messages of one step in a report's life, under names that say nothing of the patient. */
record Hl7Files(List<Message> messages) {
  record Message(String name, String text) {}

  /** Of signatures and withdrawals. */
  static Hl7Files of(Store store, List<Dispatch> letters) {
    return new Hl7Files(
        letters.stream()
            .flatMap(each -> Stream.concat(misfiled(store, each).stream(), Stream.of(each)))
            .map(
                each ->
                    message(
                        store,
                        each,
                        each.kind() == Dispatch.Kind.SIGNED
                            ? store.signatures().pdf(store.outbox().recordOf(each))
                            : new byte[0]))
            .toList());
  }

  /** The first release kept a result's order through a move, so no withdrawal is on record. */
  private static Optional<Dispatch> misfiled(Store store, Dispatch letter) {
    Identity now = store.outbox().recordOf(letter).identity();
    return store.outbox().before(letter).reversed().stream()
        .findFirst()
        .filter(last -> !store.outbox().recordOf(last).filedAs(now))
        .map(
            last ->
                new Dispatch(
                    last.id(),
                    last.caseId(),
                    Dispatch.Kind.WITHDRAWN,
                    last.order(),
                    last.recordHash(),
                    Outbox.MISFILED,
                    letter.happened().minusSeconds(1)));
  }

  static Message message(Store store, Dispatch letter, byte[] pdf) {
    SignedRecord report = store.outbox().recordOf(letter);
    List<Dispatch> before =
        store.outbox().before(letter).stream()
            .filter(each -> store.outbox().recordOf(each).filedAs(report.identity()))
            .toList();
    boolean signedBefore = before.stream().anyMatch(each -> each.kind() == Dispatch.Kind.SIGNED);
    Hl7Message.Status status =
        switch (letter.kind()) {
          case PRELIMINARY -> Hl7Message.Status.PRELIMINARY;
          case SIGNED -> signedBefore ? Hl7Message.Status.CORRECTED : Hl7Message.Status.FINAL;
          case WITHDRAWN -> Hl7Message.Status.VOIDED;
        };
    List<SignedRecord> earlier = before.stream().map(store.outbox()::recordOf).distinct().toList();
    String version =
        letter.kind() == Dispatch.Kind.SIGNED || signedBefore
            ? "v" + report.version()
            : "preliminary";
    return new Message(
        "case"
            + report.firstCase()
            + "-"
            + version
            + (letter.kind() == Dispatch.Kind.WITHDRAWN ? "_voided" : "")
            + ".hl7",
        Hl7Message.of(letter, report, status, pdf, earlier, store.settings().read()));
  }

  Hl7Files and(Message last) {
    return new Hl7Files(Stream.concat(messages.stream(), Stream.of(last)).toList());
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
