package org.residua.app.records.staff;

import java.util.Arrays;
import java.util.Locale;
import org.residua.app.records.storage.Refusal;

/** Something that an administrator can set, with its default and the form of its values. */
public enum Setting {
  LAB_NAME("", "(?s).{0,120}", "the lab's name, at the head of each report"),
  LAB_ADDRESS("", "(?s).{0,300}", "address and contact lines under the name"),
  LAB_LOGO("", "([0-9a-f]{64})?", "a PNG or JPEG picture for the letterhead"),
  PAPER("A4", "A4|Letter", "A4 or Letter"),
  VALIDATION("", "(?s).{0,500}", "the reference of the lab's own validation of the assay"),
  STATEMENT("", "(?s).{0,400}", "the lab's statement in place of the research-use one"),
  LOD_CELLS("20", "[1-9]\\d{1,3}", "cells at the limit of detection, 10 or more"),
  LLOQ_CELLS("50", "[1-9]\\d{1,3}", "cells at the limit of quantification, 10 or more"),
  VALIDATED_LIMIT("0.001", "0\\.0*[1-9]\\d{0,3}", "the lowest LOD to print, in percent"),
  SECOND_SIGNER("yes", "yes|no", "whether the signer must differ from the analyst: yes or no"),
  IDLE_MINUTES("15", "[1-9]\\d{0,2}", "minutes without input before the window locks"),
  NAME_PATTERN("", ".{0,200}", "how files are named, such as {patient}_{accession}_{specimen}_*"),
  DATE_ORDER("", "|dmy|mdy", "how to read a date such as 01/02/2027: dmy or mdy"),
  WATCHED_FOLDER("", ".{0,1000}", "a folder whose new files are imported once complete"),
  HL7_FOLDER("", ".{0,1000}", "a folder that gets a message for each signed or voided report"),
  HL7_VERSION("2.5.1", "2\\.(3\\.1|4|5|5\\.1|6)", "2.3.1, 2.4, 2.5, 2.5.1 or 2.6"),
  HL7_SENDING_FACILITY("", ".{0,100}", "MSH-4"),
  HL7_RECEIVING_APPLICATION("", ".{0,100}", "MSH-5"),
  HL7_RECEIVING_FACILITY("", ".{0,100}", "MSH-6"),
  HL7_PATIENT_AUTHORITY(
      "", ".{0,200}", "who assigns patient IDs (PID-3.4), as NAME or NAME^OID^ISO"),
  HL7_ACCESSION_AUTHORITY(
      "", ".{0,200}", "who assigns accessions (OBR-2), as NAME or NAME^OID^ISO"),
  HL7_ORDER_CODE("CLLMRD^CLL MRD by flow cytometry^L", Setting.CODE, "OBR-4, as CODE^TEXT^SYSTEM"),
  HL7_PERCENT_CODE(
      "67128-9^Abnormal leukocytes/Leukocytes in Specimen by Flow cytometry (FC)^LN",
      Setting.CODE,
      "OBX-3 of the percentage, as CODE^TEXT^SYSTEM"),
  HL7_CODE_PREFIX("MRD-", "[\\w.-]{0,12}", "the start of the local code of each other OBX");

  private static final String CODE = "[^^]{1,20}\\^[^^]{0,150}\\^[^^]{0,20}";

  private final String standard;
  private final String form;
  private final String meaning;

  Setting(String standard, String form, String meaning) {
    this.standard = standard;
    this.form = form;
    this.meaning = meaning;
  }

  public static Setting named(String key) {
    return Arrays.stream(values())
        .filter(each -> each.key().equalsIgnoreCase(key))
        .findFirst()
        .orElseThrow(() -> new Refusal("there is no setting " + key));
  }

  /** The name in the store and on the command line, such as "lod-cells". */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String standard() {
    return standard;
  }

  public String meaning() {
    return meaning;
  }

  String checked(String value) {
    String text = usual(value.strip());
    if (!text.matches(form)) {
      throw new Refusal(key() + " cannot be '" + value + "': it is " + meaning);
    }
    return text;
  }

  /** A choice in any letter case, and a percentage with its sign or a decimal comma. */
  private String usual(String text) {
    return switch (this) {
      case VALIDATED_LIMIT -> text.replace(',', '.').replaceFirst(" ?%$", "");
      case PAPER, SECOND_SIGNER, DATE_ORDER ->
          Arrays.stream(form.split("\\|", -1))
              .filter(text::equalsIgnoreCase)
              .findAny()
              .orElse(text);
      default -> text;
    };
  }
}
