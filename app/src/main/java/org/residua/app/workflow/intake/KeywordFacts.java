package org.residua.app.workflow.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.storage.Refusal;
import org.residua.fcs.TextTable;

/** What a file's keywords claim about its sample. */
public final class KeywordFacts {
  /** What acquisition software fills in when nobody types anything. */
  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i)(specimen|sample|tube|patient|well|group|experiment|test|data)[ _-]*\\d{0,3}"
              + "|none|default|not specified");

  /** A rack position or a well, which many samples share. */
  private static final Pattern POSITION = Pattern.compile("\\d{1,3}|[A-H]\\d{1,2}");

  /** Names that are safe in a sheet's header, but mean other things among keywords. */
  private static final Set<String> VAGUE = Set.of("name", "date", "sample", "role", "kind", "pid");

  /** The standard's free-text keywords, and Coulter's, with the fact that each most often holds. */
  private static final List<Map.Entry<String, Field>> FREE_TEXT =
      List.of(
          Map.entry("$SRC", Field.PATIENT_ID),
          Map.entry("$SMNO", Field.ACCESSION),
          Map.entry("@SAMPLEID1", Field.ACCESSION));

  private KeywordFacts() {}

  public static List<Claim> of(Map<String, String> keywords, Dates.Order order) {
    Identity said = Identity.UNKNOWN;
    List<Claim> claims = new ArrayList<>();
    for (Map.Entry<String, String> keyword : keywords.entrySet()) {
      Field field = Spellings.fieldNamed(keyword.getKey()).orElse(null);
      // "SAMPLE ID" often holds words such as "pre" or "CLL MRD", which many samples share.
      boolean mereWords = field == Field.ACCESSION && !keyword.getValue().matches("(?s).*\\d.*");
      if (field != null
          && !mereWords
          && !said.has(field)
          && !VAGUE.contains(TextTable.key(keyword.getKey()))) {
        Identity fact = fact(field, keyword.getValue(), order);
        claims.addAll(Claim.Voice.KEYWORD.says(keyword.getKey(), fact));
        said = said.orElse(fact);
      }
    }
    for (String keyword : List.of("$CELLS", "$SRC")) {
      claims.addAll(
          Claim.Voice.FREE_TEXT.says(
              keyword, fact(Field.SPECIMEN, keywords.getOrDefault(keyword, ""), order)));
    }
    for (Map.Entry<String, Field> keyword : FREE_TEXT) {
      Field field = keyword.getValue();
      Identity fact = fact(field, keywords.getOrDefault(keyword.getKey(), ""), order);
      if (!said.has(field) && looksLikeIdentifier(fact.get(field))) {
        claims.addAll(Claim.Voice.FREE_TEXT.says(keyword.getKey(), fact));
        said = said.orElse(fact);
      }
    }
    return claims;
  }

  /**
   * One word with a number in it. "CLL MRD" or "CD19 tube" would put all files under one patient.
   */
  private static boolean looksLikeIdentifier(String text) {
    return text.matches("\\S*\\d\\d\\S*") && !POSITION.matcher(text).matches();
  }

  /** A keyword that cannot be understood is left for a person to fill in. */
  private static Identity fact(Field field, String text, Dates.Order order) {
    try {
      return field != Field.THERAPY && PLACEHOLDER.matcher(text.strip()).matches()
          ? Identity.UNKNOWN
          : Identity.UNKNOWN.with(field, Spellings.value(field, text, order));
    } catch (Refusal _) {
      return Identity.UNKNOWN;
    }
  }
}
