package org.residua.app.report;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.staff.LabSettings;
import org.residua.app.records.staff.Setting;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/**
 * One OBX of a result.
 *
 * @param code its identifier, text and coding system
 * @param type the HL7 data type of its value
 * @param value the value's components or, for text, its lines
 * @param note what goes with it in an NTE, or empty
 */
record Observation(List<String> code, String type, List<String> value, String unit, String note) {
  /** HL7's way to erase a field, since an empty one leaves the old value standing. */
  static final String ERASED = "\"\"";

  /** What a result is sent as. The settings name the codes. */
  static List<Observation> allOf(SignedRecord report, byte[] pdf, LabSettings settings) {
    MrdResult result = report.analysis().current();
    Codes codes = new Codes(settings, new ArrayList<>());
    String coded = settings.get(Setting.HL7_VERSION).equals("2.6") ? "CWE" : "CE";
    // A chart must not ask its reader for a review that the laboratory has finished.
    String title =
        result.category() == Category.NEEDS_REVIEW
            ? ResultWording.signedHeadline(result)
            : ResultWording.title(result.category());
    codes.add("CATEGORY", "MRD category", coded, "", List.of(result.category().id(), title, "L"));
    codes.text(
        "TEXT",
        "MRD result",
        report.wording().stream()
            .map(words -> words.endsWith(".") ? words : words + ".")
            .collect(Collectors.joining(" ")));
    if (result.hasOtherClone() && result.category().counted() && result.hasDenominator()) {
      codes.add(
          "OTHER-CLONE",
          "Other B-cell clone",
          "SN",
          "%",
          comparison(ResultWording.share(result, result.otherCloneCells())));
    }
    String level = ResultWording.level(result);
    if (!level.isEmpty()) {
      codes.all.add(
          new Observation(
              Hl7Message.components(settings, Setting.HL7_PERCENT_CODE),
              "SN",
              comparison(level),
              "%",
              result.category() == Category.DETECTED_BELOW_LLOQ
                  ? "POSITIVE: CLL cells are present, but too few to quantify."
                  : ""));
    }
    if (result.category().detected()) {
      codes.number("CELLS", "CLL cells", "{cells}", String.valueOf(result.cllCells()));
    }
    if (result.category().counted() && result.hasDenominator()) {
      codes.number("WBC", "Leukocytes", "{cells}", String.valueOf(result.leukocytes()));
    }
    // The first release sent limits with every count.
    boolean limits = report.specimen() == null ? result.hasDenominator() : result.hasLimits();
    if (limits && (result.category().detected() || result.cllBelowLimit())) {
      codes.number("LOD", "Limit of detection", "%", ResultWording.lod(result));
      codes.number("LLOQ", "Limit of quantification", "%", ResultWording.lloq(result));
    }
    codes.number("OF-B", "CLL cells of B cells", "%", report.narrative().ofBCells());
    codes.number("ABSOLUTE", "CLL cells in blood", "/uL", report.narrative().perMicrolitre());
    codes.text("PHENOTYPE", "Phenotype", report.narrative().phenotype());
    codes.text("FINDINGS", "Findings", report.narrative().findings());
    codes.add(
        "PDF",
        "Report",
        "ED",
        "",
        List.of("", "AP", "PDF", "Base64", Base64.getEncoder().encodeToString(pdf)));
    return codes.all;
  }

  /** What a receiver knows the observation by. */
  String key() {
    return code.getFirst() + "^" + code.getLast();
  }

  /** The same observation, saying only this. */
  Observation saying(String words) {
    return new Observation(code, type, List.of(words), "", "");
  }

  private static List<String> comparison(String level) {
    return List.of(level.startsWith("<") ? "<" : "", level.replaceAll("[<%]", ""));
  }

  /** Collects observations under the lab's local codes. */
  private record Codes(LabSettings settings, List<Observation> all) {
    void add(String code, String meaning, String type, String unit, List<String> value) {
      all.add(
          new Observation(
              List.of(settings.get(Setting.HL7_CODE_PREFIX) + code, meaning, "L"),
              type,
              value,
              unit,
              ""));
    }

    void number(String code, String meaning, String unit, String number) {
      if (!number.isEmpty()) {
        add(code, meaning, "NM", unit, List.of(number.replace("%", "")));
      }
    }

    void text(String code, String meaning, String text) {
      if (!text.isBlank()) {
        add(code, meaning, "TX", "", text.lines().toList());
      }
    }
  }
}
