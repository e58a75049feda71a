package org.residua.app.report;

import ca.uhn.hl7v2.DefaultHapiContext;
import ca.uhn.hl7v2.HL7Exception;
import ca.uhn.hl7v2.HapiContext;
import ca.uhn.hl7v2.model.Segment;
import ca.uhn.hl7v2.model.Type;
import ca.uhn.hl7v2.model.v251.datatype.CE;
import ca.uhn.hl7v2.model.v251.datatype.ED;
import ca.uhn.hl7v2.model.v251.datatype.NM;
import ca.uhn.hl7v2.model.v251.datatype.SN;
import ca.uhn.hl7v2.model.v251.datatype.TX;
import ca.uhn.hl7v2.model.v251.group.ORU_R01_ORDER_OBSERVATION;
import ca.uhn.hl7v2.model.v251.message.ORU_R01;
import ca.uhn.hl7v2.model.v251.segment.OBX;
import ca.uhn.hl7v2.util.Terser;
import ca.uhn.hl7v2.validation.impl.ValidationContextFactory;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.Collectors;
import org.residua.app.records.Field;
import org.residua.app.records.Identity;
import org.residua.app.records.LabSettings;
import org.residua.app.records.Setting;
import org.residua.app.records.SignedRecord;
import org.residua.app.records.Specimen;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** A report as an HL7 v2 ORU^R01 message, made from its frozen record. */
public final class Hl7Message {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMddHHmmssZ", Locale.ROOT).withZone(ZoneOffset.UTC);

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
  private final SignedRecord report;
  private final Status status;
  private final LabSettings settings;

  private Hl7Message(SignedRecord report, Status status, LabSettings settings) {
    this.report = report;
    this.status = status;
    this.settings = settings;
    order = message.getPATIENT_RESULT().getORDER_OBSERVATION();
  }

  /** The message of a result, with its PDF. The settings are today's, as receivers change. */
  public static String of(SignedRecord report, Status status, byte[] pdf, LabSettings settings) {
    return new Hl7Message(report, status, settings).encode(message -> message.result(pdf));
  }

  /** The message that takes a result back. It repeats no figure. */
  public static String withdrawal(SignedRecord report, String reason, LabSettings settings) {
    return new Hl7Message(report, Status.VOIDED, settings).encode(each -> each.withdraw(reason));
  }

  @FunctionalInterface
  private interface Body {
    void addTo(Hl7Message message) throws HL7Exception;
  }

  private String encode(Body body) {
    try (HapiContext hapi = new DefaultHapiContext(ValidationContextFactory.noValidation())) {
      hapi.getParserConfiguration().setEscaping(new Hl7Escaping());
      message.setParser(hapi.getPipeParser());
      header();
      patient();
      request();
      body.addTo(this);
      return message.encode();
    } catch (HL7Exception | IOException e) {
      throw new IllegalStateException("the HL7 message could not be written", e);
    }
  }

  private void header() throws HL7Exception {
    Segment msh = message.getMSH();
    set(msh, 1, "|");
    set(msh, 2, "^~\\&");
    set(msh, 3, Product.NAME);
    set(msh, 4, settings.get(Setting.HL7_SENDING_FACILITY));
    set(msh, 5, settings.get(Setting.HL7_RECEIVING_APPLICATION));
    set(msh, 6, settings.get(Setting.HL7_RECEIVING_FACILITY));
    set(msh, 7, STAMP.format(Instant.now()));
    set(msh, 9, "ORU", "R01", "ORU_R01");
    // The same for a message sent twice, so that the receiver can drop the repeat.
    String stamp = Long.toString(Instant.parse(report.signed()).getEpochSecond(), 36);
    set(msh, 10, report.caseId() + "." + report.version() + status.order + stamp);
    set(msh, 11, report.simulated() ? "T" : "P");
    set(msh, 12, settings.get(Setting.HL7_VERSION));
    set(msh, 18, "UNICODE UTF-8");
  }

  private void patient() throws HL7Exception {
    Segment pid = message.getPATIENT_RESULT().getPATIENT().getPID();
    Identity who = report.identity();
    set(pid, 1, "1");
    set(pid, 3, who.patientId(), "", "", "", who.patientId().isEmpty() ? "" : "MR");
    // Only a comma says for sure which part is the family name.
    set(pid, 5, who.patientName().split(" *, *", 2));
    set(pid, 7, day(Field.BORN));
  }

  private void request() throws HL7Exception {
    Segment obr = order.getOBR();
    set(obr, 1, "1");
    set(obr, 2, report.identity().accession());
    set(obr, 3, "CASE" + report.caseId(), Product.NAME);
    set(obr, 4, code(Setting.HL7_ORDER_CODE));
    set(obr, 7, day(Field.COLLECTED));
    set(obr, 14, day(Field.RECEIVED));
    set(obr, 15, report.identity().specimen().map(Hl7Message::source).orElse(""));
    set(obr, 22, STAMP.format(Instant.parse(report.signed())));
    set(obr, 25, status.order);
    if (status != Status.PRELIMINARY) {
      Terser.set(obr, 32, 0, 1, 1, report.signer());
      Terser.set(obr, 32, 0, 1, 2, report.signerName());
    }
    note(report.simulated() ? "SIMULATED DATA: not a patient's result." : "");
    note(Letterhead.statementOf(report.settings()));
  }

  private void result(byte[] pdf) throws HL7Exception {
    MrdResult result = report.analysis().current();
    note(report.amendment().isEmpty() ? "" : "Amended: " + report.amendment());
    note(report.comment());
    for (Flag flag : result.flags()) {
      note(flag.message());
    }
    String category = result.category().id();
    String title = ResultWording.title(result.category());
    observe(local("CATEGORY", "MRD category"), new CE(message), "", category, title, "L");
    observe(local("TEXT", "MRD result"), new TX(message), "", sentences());
    String level = ResultWording.level(result);
    if (!level.isEmpty()) {
      String comparator = level.startsWith("<") ? "<" : "";
      observe(code(Setting.HL7_PERCENT_CODE), new SN(message), "%", comparator, number(level));
    }
    if (result.category().detected()) {
      observe(local("CELLS", "CLL cells"), new NM(message), "{cells}", "" + result.cllCells());
    }
    if (result.category().counted() && result.hasDenominator()) {
      String lod = number(ResultWording.lod(result));
      String lloq = number(ResultWording.lloq(result));
      observe(local("WBC", "Leukocytes"), new NM(message), "{cells}", "" + result.leukocytes());
      observe(local("LOD", "Limit of detection"), new NM(message), "%", lod);
      observe(local("LLOQ", "Limit of quantification"), new NM(message), "%", lloq);
    }
    String encoded = Base64.getEncoder().encodeToString(pdf);
    observe(local("PDF", "Report"), new ED(message), "", "", "AP", "PDF", "Base64", encoded);
  }

  private void withdraw(String reason) throws HL7Exception {
    observe(local("TEXT", "MRD result"), new TX(message), "", "Result withdrawn: " + reason);
  }

  private void observe(String[] code, Type kind, String unit, String... value) throws HL7Exception {
    int number = order.getOBSERVATIONReps();
    OBX obx = order.getOBSERVATION(number).getOBX();
    obx.getObservationValue(0).setData(kind);
    set(obx, 1, String.valueOf(number + 1));
    set(obx, 2, kind.getName());
    set(obx, 3, code);
    set(obx, 5, value);
    set(obx, 6, unit, "", unit.isEmpty() ? "" : "UCUM");
    set(obx, 11, status.observation);
  }

  private void note(String text) throws HL7Exception {
    for (String line : text.lines().toList()) {
      int number = order.getNTEReps();
      set(order.getNTE(number), 1, String.valueOf(number + 1));
      set(order.getNTE(number), 3, line);
    }
  }

  private String sentences() {
    return report.wording().stream()
        .map(words -> words.endsWith(".") ? words : words + ".")
        .collect(Collectors.joining(" "));
  }

  private String[] code(Setting setting) {
    return settings.get(setting).split("\\^", -1);
  }

  private String[] local(String code, String meaning) {
    return new String[] {settings.get(Setting.HL7_CODE_PREFIX) + code, meaning, "L"};
  }

  private String day(Field field) {
    return report.identity().get(field).replace("-", "");
  }

  private static String number(String percent) {
    return percent.replaceAll("[<%]", "");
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
    for (int i = 0; i < components.length; i++) {
      if (!components[i].isEmpty()) {
        Terser.set(segment, field, 0, i + 1, 1, components[i]);
      }
    }
  }
}
