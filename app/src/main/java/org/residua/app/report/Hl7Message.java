package org.residua.app.report;

import ca.uhn.hl7v2.DefaultHapiContext;
import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.HapiContext;
import ca.uhn.hl7v2.model.Segment;
import ca.uhn.hl7v2.model.v251.group.ORU_R01_OBSERVATION;
import ca.uhn.hl7v2.model.v251.group.ORU_R01_ORDER_OBSERVATION;
import ca.uhn.hl7v2.model.v251.message.ORU_R01;
import ca.uhn.hl7v2.model.v251.segment.OBX;
import ca.uhn.hl7v2.util.Terser;
import ca.uhn.hl7v2.validation.impl.ValidationContextFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.signing.Dispatch;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;

/** A report as an HL7 v2 ORU^R01 message, made from its frozen record. */
public final class Hl7Message {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMddHHmmssZ", Locale.ROOT).withZone(ZoneOffset.UTC);

  /** Table 0211 has "UNICODE UTF-8" only from version 2.5. */
  private static final Set<String> BEFORE_UTF_8 = Set.of("2.3.1", "2.4");

  /** A result's standing, with its codes for OBR-25 and OBX-11. */
  public enum Status {
    PRELIMINARY("P", "P"),
    FINAL("F", "F"),
    CORRECTED("C", "C"),
    /** Withdrawn: the receiver is to mark the earlier result as wrong. */
    VOIDED("X", "W");

    private final String order;
    private final String observation;

    Status(String order, String observation) {
      this.order = order;
      this.observation = observation;
    }
  }

  private final ORU_R01 message = new ORU_R01();
  private final ORU_R01_ORDER_OBSERVATION order;
  private final Dispatch letter;
  private final SignedRecord report;
  private final Status status;
  private final LabSettings settings;

  private Hl7Message(Dispatch letter, SignedRecord report, Status status, LabSettings settings) {
    this.letter = letter;
    this.report = report;
    this.status = status;
    this.settings = settings;
    order = message.getPATIENT_RESULT().getORDER_OBSERVATION();
  }

  /**
   * The message of a result, or of its withdrawal, which repeats no figure.
   *
   * @param earlier the results that went before it under the same order
   * @param settings today's, as receivers change
   */
  public static String of(
      Dispatch letter,
      SignedRecord report,
      Status status,
      byte[] pdf,
      List<SignedRecord> earlier,
      LabSettings settings) {
    try (HapiContext hapi = new DefaultHapiContext(ValidationContextFactory.noValidation())) {
      hapi.getParserConfiguration().setEscaping(new Hl7Escaping());
      Hl7Message writer = new Hl7Message(letter, report, status, settings);
      writer.message.setParser(hapi.getPipeParser());
      return writer.encode(pdf, earlier);
    } catch (HL7Exception e) {
      throw new IllegalStateException("the HL7 message could not be written", e);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<String> components(LabSettings settings, Setting setting) {
    return List.of(settings.get(setting).split("\\^", -1));
  }

  private String encode(byte[] pdf, List<SignedRecord> earlier) throws HL7Exception {
    header();
    patient();
    request();
    Map<String, Observation> charted = new LinkedHashMap<>();
    for (SignedRecord each :
        status == Status.VOIDED
            ? Stream.concat(Stream.of(report), earlier.stream()).toList()
            : earlier) {
      // It went out under the codes of its day or, if it waited, under today's.
      Stream.of(settings, each.settings())
          .flatMap(codes -> Observation.allOf(each, new byte[0], codes).stream())
          .forEach(sent -> charted.putIfAbsent(sent.key(), sent));
    }
    if (status == Status.VOIDED) {
      for (Observation each : charted.values()) {
        boolean says = each.code().getFirst().endsWith("TEXT");
        observe(
            each.saying(says ? "Result withdrawn: " + letter.reason() : Observation.ERASED),
            Observation.ERASED,
            status.observation);
      }
    } else {
      notes();
      String flag = flag().orElse(earlier.isEmpty() ? "" : Observation.ERASED);
      for (Observation each : Observation.allOf(report, pdf, settings)) {
        boolean judged =
            !Set.of("NM", "ED").contains(each.type()) || each.code().getFirst().endsWith("CELLS");
        observe(each, judged ? flag : "", status.observation);
        charted.remove(each.key());
      }
      for (Observation dropped : charted.values()) {
        observe(dropped.saying(Observation.ERASED), "", "D");
      }
    }
    String characters = "UNICODE UTF-8";
    if (BEFORE_UTF_8.contains(settings.get(Setting.HL7_VERSION))) {
      characters = message.encode().chars().allMatch(each -> each < 128) ? "ASCII" : "UNICODE";
    }
    set(message.getMSH(), 18, characters);
    return message.encode();
  }

  /** Any clone is abnormal, however small. Only a negative that nothing contradicts is normal. */
  private Optional<String> flag() {
    List<Category> all =
        Stream.concat(
                Stream.of(report.analysis()),
                report.supporting().stream().map(SignedRecord.Supporting::analysis))
            .map(tube -> tube.current().category())
            .toList();
    if (all.stream().anyMatch(each -> each.detected() || each == Category.OTHER_CLONE)) {
      return Optional.of("A");
    }
    return Optional.of("N")
        .filter(
            _ -> all.getFirst() == Category.NOT_DETECTED && !all.contains(Category.NEEDS_REVIEW));
  }

  private void header() throws HL7Exception {
    Segment msh = message.getMSH();
    set(msh, 1, "|");
    set(msh, 2, "^~\\&");
    set(msh, 3, Product.NAME);
    set(msh, 4, components(settings, Setting.HL7_SENDING_FACILITY));
    set(msh, 5, components(settings, Setting.HL7_RECEIVING_APPLICATION));
    set(msh, 6, components(settings, Setting.HL7_RECEIVING_FACILITY));
    set(msh, 7, STAMP.format(Instant.now()));
    set(msh, 9, "ORU", "R01", "ORU_R01");
    // The same for a message sent twice, so that the receiver can drop the repeat.
    String stamp = Long.toString(letter.happened().getEpochSecond(), 36);
    set(msh, 10, report.caseId() + "." + report.version() + status.order + stamp);
    set(msh, 11, report.simulated() ? "T" : "P");
    set(msh, 12, settings.get(Setting.HL7_VERSION));
  }

  private void patient() throws HL7Exception {
    Segment pid = message.getPATIENT_RESULT().getPATIENT().getPID();
    Identity who = report.identity();
    set(pid, 1, "1");
    if (who.has(Field.PATIENT_ID)) {
      set(pid, 3, who.patientId(), "", "", "", "MR");
      List<String> authority = components(settings, Setting.HL7_PATIENT_AUTHORITY);
      for (int part = 0; part < Math.min(3, authority.size()); part++) {
        Terser.set(pid, 3, 0, 4, part + 1, authority.get(part));
      }
    }
    set(pid, 5, familyAndGiven(who.patientName()));
    set(pid, 7, day(Field.BORN));
    set(
        pid,
        8,
        switch (who.get(Field.SEX)) {
          case "" -> "";
          case "Female" -> "F";
          case "Male" -> "M";
          default -> "U";
        });
  }

  private void request() throws HL7Exception {
    Segment obr = order.getOBR();
    Identity who = report.identity();
    set(obr, 1, "1");
    if (who.has(Field.ACCESSION)) {
      set(obr, 2, after(who.accession(), components(settings, Setting.HL7_ACCESSION_AUTHORITY)));
    }
    set(obr, 3, letter.order(), Product.NAME);
    set(obr, 4, components(settings, Setting.HL7_ORDER_CODE));
    set(obr, 7, day(Field.COLLECTED));
    set(obr, 14, day(Field.RECEIVED));
    set(obr, 15, who.specimen().map(Hl7Message::source).orElse(""));
    set(obr, 16, after("", familyAndGiven(who.get(Field.CLINICIAN))));
    set(obr, 22, STAMP.format(letter.happened()));
    set(obr, 25, status.order);
    if (letter.kind() == Dispatch.Kind.SIGNED && status != Status.VOIDED) {
      Terser.set(obr, 32, 0, 1, 1, report.signer());
      Terser.set(obr, 32, 0, 1, 2, report.signerName());
    }
    note(report.simulated() ? "SIMULATED DATA: not a patient's result." : "");
    note(Letterhead.statementOf(report.settings()));
  }

  private void notes() throws HL7Exception {
    note(report.amendment().isEmpty() ? "" : "Amended: " + report.amendment());
    note(report.narrative().replaces());
    note(report.comment());
    List<String> flags = report.analysis().current().flags().stream().map(Flag::message).toList();
    for (String each :
        Stream.concat(report.narrative().remarks().stream(), flags.stream()).distinct().toList()) {
      note(each);
    }
  }

  private void observe(Observation seen, String flag, String standing) throws HL7Exception {
    int number = order.getOBSERVATIONReps();
    ORU_R01_OBSERVATION group = order.getOBSERVATION(number);
    OBX obx = group.getOBX();
    set(obx, 1, String.valueOf(number + 1));
    set(obx, 2, seen.type());
    set(obx, 3, seen.code());
    if (seen.type().equals("TX")) {
      for (int line = 0; line < seen.value().size(); line++) {
        Terser.set(obx, 5, line, 1, 1, seen.value().get(line));
      }
    } else {
      set(obx, 5, seen.value());
    }
    set(obx, 6, seen.unit(), "", seen.unit().isEmpty() ? "" : "UCUM");
    set(obx, 8, flag);
    set(obx, 11, standing);
    if (!seen.note().isEmpty()) {
      set(group.getNTE(), 1, "1");
      set(group.getNTE(), 3, seen.note());
    }
  }

  private void note(String text) throws HL7Exception {
    for (String line : text.lines().toList()) {
      int number = order.getNTEReps();
      set(order.getNTE(number), 1, String.valueOf(number + 1));
      set(order.getNTE(number), 3, line);
    }
  }

  private String day(Field field) {
    return report.identity().get(field).replace("-", "");
  }

  /** Only a comma says for sure which part is the family name. */
  private static List<String> familyAndGiven(String name) {
    return List.of(name.split(" *[,،，] *", 2));
  }

  private static List<String> after(String first, List<String> rest) {
    return Stream.concat(Stream.of(first), rest.stream()).toList();
  }

  /** A code of HL7 table 0070. */
  private static String source(Specimen specimen) {
    return switch (specimen) {
      case BLOOD -> "BLD";
      case MARROW -> "MAR";
      case OTHER -> "ORH";
    };
  }

  private static void set(Segment segment, int field, String... components) throws HL7Exception {
    set(segment, field, List.of(components));
  }

  private static void set(Segment segment, int field, List<String> components) throws HL7Exception {
    for (int i = 0; i < components.size(); i++) {
      if (!components.get(i).isEmpty()) {
        Terser.set(segment, field, 0, i + 1, 1, components.get(i));
      }
    }
  }
}
