package org.residua.app.records;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a file, its name or a sample sheet said about the sample. A claim without a field comes from
 * a free-text keyword, and agrees with a case when it holds any of the case's identifiers.
 */
public record Claim(String origin, @Nullable Field field, String text) {
  /** The origin of what a person listed, which a later correction supersedes. */
  public static final String SHEET = "the sample sheet";

  private static final List<Field> CHECKED =
      List.of(Field.PATIENT_ID, Field.PATIENT_NAME, Field.BORN, Field.ACCESSION, Field.SPECIMEN);

  public static List<Claim> allOf(String origin, Identity said) {
    return CHECKED.stream().filter(said::has).map(f -> new Claim(origin, f, said.get(f))).toList();
  }

  /** The disagreement in words, if there is one. */
  public Optional<String> against(Identity filed) {
    if (field != null) {
      return field.same(text, filed.get(field))
          ? Optional.empty()
          : Optional.of(
              "%s: %s says '%s', but the case has '%s'"
                  .formatted(field.label(), origin, text, filed.get(field)));
    }
    List<String> names = List.of(filed.patientId(), filed.patientName(), filed.accession());
    List<String> known = names.stream().filter(each -> !Words.of(each).isEmpty()).toList();
    List<String> words = Words.of(text);
    return known.stream().anyMatch(each -> words.containsAll(Words.of(each)))
        ? Optional.empty()
        : Optional.of("%s says '%s', which is none of %s".formatted(origin, text, known));
  }
}
