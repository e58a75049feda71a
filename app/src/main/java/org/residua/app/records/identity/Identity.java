package org.residua.app.records.identity;

import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.records.storage.Refusal;

/**
 * Whose sample this is. A fact that is not known is empty text. Dates are ISO text, and specimen
 * and purpose are the names of their constants.
 */
public record Identity(Map<Field, String> facts) {
  private static final Pattern SPACES = Pattern.compile("[\\p{Cc}\\p{Z}]+");

  public static final Identity UNKNOWN = new Identity(Map.of());

  /** The most characters in one fact. */
  public static final int LONGEST = 200;

  public Identity {
    Map<Field, String> known = new EnumMap<>(Field.class);
    facts.forEach((field, text) -> known.put(field, checked(field, text)));
    known.values().removeIf(String::isEmpty);
    known.remove(Field.PURPOSE, Purpose.FOLLOW_UP.name());
    facts = Collections.unmodifiableMap(known);
  }

  public String get(Field field) {
    return facts.getOrDefault(field, "");
  }

  /** A fact as people read it, such as "Bone marrow". */
  public String shown(Field field) {
    return switch (field) {
      case SPECIMEN -> specimen().map(Specimen::title).orElse("");
      case PURPOSE -> has(field) ? purpose().title() : "";
      default -> get(field);
    };
  }

  public boolean has(Field field) {
    return facts.containsKey(field);
  }

  public Identity with(Field field, String text) {
    Map<Field, String> changed = new HashMap<>(facts);
    changed.put(field, text);
    return new Identity(changed);
  }

  /** These facts, and the other's where these are silent. */
  public Identity orElse(Identity other) {
    Map<Field, String> both = new HashMap<>(other.facts);
    both.putAll(facts);
    return new Identity(both);
  }

  /** Whether every fact of the other is still here, so that at most blanks were filled in. */
  public boolean keeps(Identity was) {
    return facts.entrySet().containsAll(was.facts.entrySet());
  }

  /** The patient in a few words, such as "P1 (Ames, Ann, born 1950-04-03)". */
  public String person() {
    String more =
        Stream.of(patientName(), has(Field.BORN) ? "born " + get(Field.BORN) : "")
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(", "));
    return (has(Field.PATIENT_ID) ? patientId() : "without an ID")
        + (more.isEmpty() ? "" : " (" + more + ")");
  }

  /** Whether the two disagree on the patient or the accession. */
  public boolean speaksOfAnother(Identity other) {
    return contradicts(other, Field.PATIENT_ID, Field.PATIENT_NAME, Field.BORN, Field.ACCESSION);
  }

  /** Whether a text, such as a file's name, holds the patient ID or the accession. */
  public boolean isNamedIn(String text) {
    List<String> words = PlainWords.of(text);
    return Stream.of(Field.PATIENT_ID, Field.ACCESSION)
        // A bare number of a few digits may as well be the tube's.
        .filter(
            field -> Placeholders.isNumbered(field, get(field)) && !get(field).matches("\\d{1,3}"))
        .anyMatch(field -> Collections.indexOfSubList(words, PlainWords.of(get(field))) >= 0);
  }

  public String patientId() {
    return get(Field.PATIENT_ID);
  }

  public String patientName() {
    return get(Field.PATIENT_NAME);
  }

  public String accession() {
    return get(Field.ACCESSION);
  }

  public Optional<LocalDate> date(Field field) {
    return Optional.ofNullable(facts.get(field)).map(LocalDate::parse);
  }

  public Optional<Specimen> specimen() {
    return Optional.ofNullable(facts.get(Field.SPECIMEN)).map(Specimen::valueOf);
  }

  /** The leukocytes of the blood count, in thousand millions a litre, if that is known. */
  public OptionalDouble whiteCount() {
    return WhiteCount.parse(get(Field.WHITE_COUNT));
  }

  public Purpose purpose() {
    return Purpose.valueOf(facts.getOrDefault(Field.PURPOSE, Purpose.FOLLOW_UP.name()));
  }

  /** A patient ID or a name, and one more of those two, the birth date and the accession. */
  public boolean hasTwoIdentifiers() {
    return (has(Field.PATIENT_ID) || has(Field.PATIENT_NAME))
        && Stream.of(Field.PATIENT_ID, Field.PATIENT_NAME, Field.BORN, Field.ACCESSION)
                .filter(this::has)
                .count()
            >= 2;
  }

  /** Whether both know one of the given facts and disagree on it. */
  public boolean contradicts(Identity other, Field... fields) {
    return Arrays.stream(fields)
        .anyMatch(each -> has(each) && other.has(each) && !each.same(get(each), other.get(each)));
  }

  /** For the audit trail. */
  public String changesFrom(Identity was) {
    return Arrays.stream(Field.values())
        .filter(f -> !was.get(f).equals(get(f)))
        .map(f -> f.label() + (was.has(f) ? " '" + was.get(f) + "' to '" : " '") + get(f) + "'")
        .collect(Collectors.joining(", "));
  }

  /** What finds the same patient again. A name alone is not enough. */
  public Optional<String> patientKey() {
    if (has(Field.PATIENT_ID)) {
      return Optional.of("id " + patientId().toLowerCase(Locale.ROOT));
    }
    return has(Field.PATIENT_NAME) && has(Field.BORN)
        ? Optional.of("born " + get(Field.BORN) + " " + new TreeSet<>(PlainWords.of(patientName())))
        : Optional.empty();
  }

  /** Says nothing of the patient, as this may reach a log. */
  @Override
  public String toString() {
    return "Identity" + facts.keySet();
  }

  private static String checked(Field field, String typed) {
    String text =
        SPACES.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC)).replaceAll(" ").strip();
    if (text.length() > LONGEST) {
      throw new Refusal(field.label() + " is longer than " + LONGEST + " characters");
    }
    try {
      return switch (field) {
        case BORN, COLLECTED, RECEIVED -> text.isEmpty() ? "" : LocalDate.parse(text).toString();
        case SPECIMEN -> text.isEmpty() ? "" : Specimen.valueOf(text).name();
        case PURPOSE -> text.isEmpty() ? "" : Purpose.valueOf(text).name();
        case SEX ->
            text.replaceFirst("(?i)^(f|female)$", "Female").replaceFirst("(?i)^(m|male)$", "Male");
        default -> text;
      };
    } catch (DateTimeException | IllegalArgumentException e) {
      throw new Refusal(field.label() + " cannot be '" + text + "'", e);
    }
  }
}
