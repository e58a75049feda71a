package org.residua.app.records.ledger;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.residua.app.records.storage.AuditEntry;

/**
 * A change to a case by someone other than its analyst, which its report must name.
 *
 * @param author a login
 * @param why the reason that was given, or empty
 * @param owesReason whether it changed a submitted result and nobody has said why
 */
public record Alteration(String author, Instant when, String what, String why, boolean owesReason) {
  public static final String ANALYSED = "analysed";
  public static final String EDITED = "edited";
  public static final String EXPLAINED = "edits explained";
  public static final String CORRECTED = "details corrected";
  public static final String MOVED = "moved";

  /** Those since the case was last signed, from its audit entries. */
  static List<Alteration> in(List<AuditEntry> history, CaseRecord now) {
    List<Alteration> ofDetails = new ArrayList<>();
    List<Alteration> ofResult = new ArrayList<>();
    boolean submitted = false;
    boolean reviewed = false;
    for (AuditEntry entry : history) {
      switch (entry.action()) {
        case "submitted", "amended" -> {
          submitted = entry.action().equals("submitted");
          reviewed = true;
        }
        case "signed" -> {
          ofDetails.clear();
          ofResult.clear();
        }
        case ANALYSED -> {
          submitted = false;
          ofResult.clear();
          if (!entry.actor().equals(AuditEntry.AUTOMATIC)) {
            ofResult.add(of(entry, "Screened again. Now: " + entry.detail(), now, false));
          }
        }
        case EDITED -> ofResult.add(of(entry, entry.detail(), now, submitted));
        case CORRECTED, MOVED -> {
          if (reviewed) {
            ofDetails.add(of(entry, entry.detail(), now, false));
          }
        }
        case EXPLAINED, "returned" -> {
          submitted &= entry.action().equals(EXPLAINED);
          ofResult.replaceAll(each -> each.explainedBy(entry));
        }
        default -> {}
      }
    }
    return Stream.concat(ofDetails.stream(), ofResult.stream())
        .filter(each -> !each.author().equals(now.analyst()))
        .sorted(Comparator.comparing(Alteration::when))
        .toList();
  }

  private static Alteration of(AuditEntry entry, String what, CaseRecord now, boolean submitted) {
    return new Alteration(
        entry.actor(),
        entry.happened(),
        what,
        now.amendment(),
        submitted && now.amendment().isEmpty());
  }

  private Alteration explainedBy(AuditEntry entry) {
    return why.isEmpty() && entry.actor().equals(author)
        ? new Alteration(author, when, what, entry.detail(), false)
        : this;
  }
}
