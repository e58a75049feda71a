package org.residua.app.records.identity;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.residua.app.records.storage.Json;

/**
 * One thing that was said about a sample.
 *
 * @param origin who said it, in words
 * @param field what it is about or, for free text, what it most often holds
 */
public record Claim(Voice voice, String origin, Field field, String text) {
  /** Who speaks, the most trusted first. */
  public enum Voice {
    TYPED("what was typed"),
    SHEET("the sample sheet"),
    /** A line that may be meant for a tube that never came. A case must not rest on it unasked. */
    LEFT_OVER("the sample sheet"),
    FILE_NAME("the file's name"),
    KEYWORD("the file's keyword"),
    /** A keyword that may hold anything. It agrees with a case if it has any of its identifiers. */
    FREE_TEXT("the file's keyword");

    private final String words;

    Voice(String words) {
      this.words = words;
    }

    /** Each of these facts as a claim. */
    public List<Claim> says(Identity said) {
      return says("", said);
    }

    /** The same, from one named keyword. */
    public List<Claim> says(String keyword, Identity said) {
      return said.facts().entrySet().stream()
          .map(f -> new Claim(this, (words + " " + keyword).strip(), f.getKey(), f.getValue()))
          .toList();
    }
  }

  private static final Set<Field> CHECKED =
      Set.of(Field.PATIENT_ID, Field.PATIENT_NAME, Field.BORN, Field.ACCESSION, Field.SPECIMEN);

  /** Whether a case that says otherwise has a mismatch. */
  public boolean checked() {
    return CHECKED.contains(field) && (voice != Voice.FREE_TEXT || field != Field.SPECIMEN);
  }

  /** The disagreement, if there is one. */
  Optional<Mismatch> against(Identity filed) {
    if (!checked()) {
      return Optional.empty();
    }
    if (voice == Voice.LEFT_OVER) {
      return Optional.of(
              new Mismatch(
                  Mismatch.Reach.CASE,
                  "left over",
                  "The details come from a line of the sample sheet that was waiting for its file"
                      + " before the day of this run. It may be meant for another tube of the same"
                      + " name"))
          .filter(_ -> field != Field.SPECIMEN && field.same(text, filed.get(field)));
    }
    if (voice != Voice.FREE_TEXT
        && field == Field.PATIENT_ID
        && !filed.has(field)
        && !Placeholders.isNumbered(field, text)) {
      return mismatch(
          "",
          "Patient ID: %s says '%s', which may be a placeholder. Give the sample its own ID"
              .formatted(origin, text));
    }
    if (voice != Voice.FREE_TEXT) {
      return field.same(text, filed.get(field))
          ? Optional.empty()
          : mismatch(
              filed.get(field),
              "%s: %s says '%s', but the case has '%s'"
                  .formatted(field.label(), origin, text, filed.get(field)));
    }
    List<String> names = List.of(filed.patientId(), filed.patientName(), filed.accession());
    List<String> known = names.stream().filter(each -> !PlainWords.of(each).isEmpty()).toList();
    List<String> words = PlainWords.of(text);
    return known.stream().anyMatch(each -> words.containsAll(PlainWords.of(each)))
        ? Optional.empty()
        : mismatch(known, "%s says '%s', which is none of %s".formatted(origin, text, known));
  }

  private Optional<Mismatch> mismatch(Object filed, String words) {
    String key = "claim " + Json.write(List.of(voice, field, text, filed));
    return Optional.of(new Mismatch(Mismatch.Reach.CASE, key, words));
  }
}
