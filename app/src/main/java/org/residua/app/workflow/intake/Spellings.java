package org.residua.app.workflow.intake;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Placeholders;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.storage.Refusal;
import org.residua.fcs.TextTable;

/** What sheets, keywords and name patterns call each fact, and how people type its value. */
public final class Spellings {
  /** The halves of a name, which some sheets and cytometers keep apart. */
  static final List<String> SURNAME = List.of("last name", "surname", "family name");

  static final List<String> GIVEN = List.of("first name", "given name", "forename");

  /** What is left of a letter that was read, or saved, in the wrong character set. */
  private static final Pattern GARBLED =
      Pattern.compile("[\\x{FFFD}\\x{80}-\\x{9F}]|[ÃÂÅÐÑ][\\x{A1}-\\x{BF}]|\\?\\p{L}");

  /** How exports keep a spreadsheet from dropping leading zeros: ="0012345". */
  private static final Pattern QUOTED = Pattern.compile("^=\"(.*)\"$");

  private Spellings() {}

  /** A fact's names, the best first. Case, spaces and punctuation do not count. */
  static List<String> of(Field field) {
    return switch (field) {
      case PATIENT_ID ->
          List.of(
              "patient id",
              "mrn",
              "medical record number",
              "hospital number",
              "patient number",
              "patient no",
              "subject id",
              "pid",
              "patient",
              "subject");
      case PATIENT_NAME -> List.of("patient name", "full name", "name");
      case BORN -> List.of("date of birth", "birth date", "dob", "born", "patient dob");
      case ACCESSION ->
          List.of(
              "accession",
              "accession number",
              "accession no",
              "accession id",
              "lab number",
              "sample id",
              "specimen id",
              "case number",
              "sample");
      case SPECIMEN -> List.of("specimen type", "sample type", "specimen", "material", "tissue");
      case COLLECTED ->
          List.of(
              "collected",
              "collection date",
              "date collected",
              "sample date",
              "draw date",
              "collected on",
              "date");
      case RECEIVED -> List.of("received", "received date", "date received", "receipt date");
      case THERAPY -> List.of("therapy", "treatment", "regimen");
      case TIME_POINT -> List.of("time point", "visit");
      case PURPOSE -> List.of("purpose", "role", "kind");
      case SEX -> List.of("sex", "gender", "patient sex");
      case CLINICIAN ->
          List.of(
              "clinician",
              "requested by",
              "requesting clinician",
              "physician",
              "ordering physician",
              "doctor",
              "consultant");
      case WHITE_COUNT -> List.of("white count", "wbc", "wcc", "white cell count", "wbc count");
    };
  }

  /** The fact that goes by this name. */
  static Optional<Field> fieldNamed(String name) {
    String wanted = TextTable.key(name);
    return Arrays.stream(Field.values())
        .filter(field -> of(field).stream().anyMatch(each -> TextTable.key(each).equals(wanted)))
        .findFirst();
  }

  /** The fact that a column or keyword of this name holds, or holds a part of. */
  public static Optional<Field> field(String name) {
    boolean half =
        Stream.concat(SURNAME.stream(), GIVEN.stream())
            .map(TextTable::key)
            .anyMatch(TextTable.key(name)::equals);
    return half ? Optional.of(Field.PATIENT_NAME) : fieldNamed(name);
  }

  /** A typed value in the form that {@link Identity} keeps, or a refusal that says why not. */
  public static String value(Field field, String typed, Dates.Order order) {
    String text = QUOTED.matcher(typed.replace('\u00a0', ' ').strip()).replaceFirst("$1");
    if (Placeholders.isOne(field, text)) {
      return "";
    }
    if (field != Field.THERAPY
        && (GARBLED.matcher(text).find() || (field == Field.PATIENT_NAME && text.contains("?")))) {
      throw new Refusal("'" + text + "' has lost a letter to the wrong character set");
    }
    return switch (field) {
      case BORN, COLLECTED, RECEIVED -> Dates.parse(text, order).toString();
      case SPECIMEN -> specimen(text).name();
      case PURPOSE -> purpose(text).name();
      // A word processor turns a hyphen into a dash, which would make another patient.
      case PATIENT_ID, ACCESSION -> text.replaceAll("\\p{Pd}", "-");
      default -> text;
    };
  }

  /** The known facts with the typed ones in their place. An empty value clears a fact. */
  public static Identity typedOver(Identity known, Map<Field, String> typed, Dates.Order order) {
    Identity who = known;
    for (Map.Entry<Field, String> fact : typed.entrySet()) {
      if (!fact.getValue().equals(known.get(fact.getKey()))) {
        who = who.with(fact.getKey(), value(fact.getKey(), fact.getValue(), order));
      }
    }
    return who;
  }

  public static Specimen specimen(String text) {
    return Specimen.spelt(text)
        .orElseThrow(() -> new Refusal("'" + text + "' is not blood, marrow or other"));
  }

  private static Purpose purpose(String text) {
    return switch (TextTable.key(text)) {
      case "followup", "mrd", "patient", "monitoring" -> Purpose.FOLLOW_UP;
      case "diagnosis", "diagnostic", "dx", "baseline", "pretreatment" -> Purpose.DIAGNOSIS;
      case "control", "normal", "normalcontrol", "qc" -> Purpose.CONTROL;
      default -> throw new Refusal("'" + text + "' is not follow-up, diagnosis or control");
    };
  }
}
