package org.residua.app.records.identity;

import java.util.regex.Pattern;

/** What spreadsheets and people put where they have no value. None of it identifies anyone. */
public final class Placeholders {
  /** Dashes, and the error cells of spreadsheets in any language, such as #REF! or #NV. */
  private static final Pattern GAP =
      Pattern.compile(
          "[^\\p{L}\\p{N}]*|#\\D*|#\\S*[!?]|NA|(?i:err:\\d+|n/a|null|unknown|\\(blank\\)|<na>)");

  /** What stands for a person whose name is not known. Nil, Nan and New are names. */
  private static final Pattern NO_NAME =
      Pattern.compile(
          "0+|x{2,}|tb[acd]|tobe(advised|announced|confirmed|determined|assigned)|none|unk|unkn"
              + "|(not|no)(available|applicable|known|given|found|provided|specified|stated|name|set)"
              + "|missing|pending|blank|empty|undefined|unnamed|anon|anonymous|true|false|error"
              + "|unknown(patient|unknown)?|ditto|idem|same|(sameas|as|see)(above|below|notes?|form)"
              + "|todo|unbekannt|inconnue?|desconocido");

  /** A lookup's 0, a clerk's row of nines, and the words that are written in place of a number. */
  private static final Pattern NO_NUMBER =
      Pattern.compile(
          "9{4,}|n[adkn]|nan|nil|no(id|mrn|number)?|new(patient)?|temp|tmp|test|dummy|default"
              + "|later|tofollow|awaited|awaiting|unassigned|unlabell?ed|notassigned|placeholder");

  /** Day 0 of a spreadsheet, which is how a lookup's 0 looks in a column of dates. */
  private static final Pattern NO_DATE =
      Pattern.compile("(0?0(0?1|jan)|0?10?0)(19)?00|19000100|18991230|(3012|1230)1899");

  private Placeholders() {}

  /** Whether the text stands for "not known" as a value of this field. */
  public static boolean isOne(Field field, String text) {
    if (GAP.matcher(text).matches()) {
      return true;
    }
    String bare = String.join("", PlainWords.of(text));
    boolean noName = NO_NAME.matcher(bare).matches();
    return switch (field) {
      case PATIENT_ID, ACCESSION ->
          noName || NO_NUMBER.matcher(bare).matches() || text.matches("[xX]|-\\d");
      case PATIENT_NAME -> noName || text.equals("NaN");
      case BORN, COLLECTED, RECEIVED -> noName || NO_DATE.matcher(bare).matches();
      case THERAPY, TIME_POINT -> false;
      default -> noName;
    };
  }

  /**
   * No list of placeholders is whole, so only an identifier with a number in it proves anything.
   */
  public static boolean isNumbered(Field field, String text) {
    return !isOne(field, text) && text.codePoints().anyMatch(c -> Character.digit(c, 10) > 0);
  }
}
