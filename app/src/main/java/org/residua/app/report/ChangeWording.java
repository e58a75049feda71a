package org.residua.app.report;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.residua.app.records.signing.SignedRecord;
import org.residua.app.records.staff.User;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.AuthoredEdit;
import org.residua.engine.result.Edit;
import org.residua.engine.result.EditWording;

/** What people changed, and what an earlier version said, for a reader outside the lab. */
public final class ChangeWording {

  private static final int MOST_EDITS = 6;

  private ChangeWording() {}

  /** A sentence for each person whose corrections stand. */
  public static List<String> of(Analysis analysis) {
    List<Edit> bearing = analysis.corrections();
    return analysis.history().stream()
        .filter(each -> bearing.contains(each.edit()))
        .collect(
            Collectors.groupingBy(
                AuthoredEdit::author,
                LinkedHashMap::new,
                Collectors.mapping(each -> words(each.edit()), Collectors.toList())))
        .entrySet()
        .stream()
        .map(each -> stopped(person(each.getKey()) + " " + listed(each.getValue())))
        .toList();
  }

  /** A name or login as reports and the window give it. */
  public static String person(String name) {
    if (name.isEmpty()) {
      return "Someone";
    }
    return name.startsWith(User.WITHOUT_ACCOUNT)
        ? name.substring(User.WITHOUT_ACCOUNT.length()) + " (a user of the PC)"
        : name;
  }

  /** What a signed version gave, and whether it was filed as the specimen now is. */
  public static String replaced(SignedRecord version, boolean sameChart) {
    String level = TrendRow.words(version.analysis().current(), true);
    return "Version %d, signed by %s on %s%s, gave: %s."
        .formatted(
            version.version(),
            version.signerName(),
            LocalDate.ofInstant(Instant.parse(version.signed()), ZoneId.systemDefault()),
            sameChart ? "" : " under other identifiers",
            level.matches("\\d.*") ? "CLL detected, " + level : level);
  }

  public static String stopped(String sentence) {
    return sentence.matches("(?s).*[.!?]") ? sentence : sentence + ".";
  }

  private static String words(Edit edit) {
    return edit instanceof Edit.SetCategory(_, String why)
        ? "set the category by hand, because: " + why
        : EditWording.of(edit);
  }

  /** The last are kept, as a change of category comes last. */
  private static String listed(List<String> edits) {
    int more = edits.size() - MOST_EDITS;
    return more > 1
        ? "made "
            + more
            + " corrections that the audit trail lists, then "
            + String.join("; ", edits.subList(more, edits.size()))
        : String.join("; ", edits);
  }
}
