package org.residua.app.records.ledger;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.staff.User;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/**
 * One tube of one sample, as it stood at one revision. A change takes the record that its author
 * saw, is refused if the case has changed since, and gives the new record.
 *
 * @param patient the lab's own number for the patient, which finds their history
 * @param signedVersion the last version signed, or 0
 * @param note why the case was returned or voided
 * @param amendment why a signed case was reopened
 * @param problem why it could not be screened
 * @param mismatches disagreements about whose sample it is, which block signing
 */
public record CaseRecord(
    long id,
    long revision,
    CaseState state,
    long patient,
    Identity identity,
    Acquisition acquisition,
    Instant imported,
    @Nullable StoredAnalysis analysis,
    String analyst,
    int signedVersion,
    String note,
    String amendment,
    String problem,
    List<String> mismatches,
    SpecimenPlace membership) {

  /** The result as it stands, with any edits. */
  public Optional<MrdResult> result() {
    return Optional.ofNullable(analysis).map(StoredAnalysis::current);
  }

  /** The result in one line, or why there is none. */
  public String summary() {
    String waiting = problem.isEmpty() ? "Waiting to be screened" : problem;
    return (acquisition.simulated() ? "[Simulated] " : "")
        + result().map(ResultWording::headline).orElse(waiting);
  }

  /** The day of collection or, failing that, of acquisition or import. */
  public LocalDate date() {
    LocalDateTime acquired = acquisition.time();
    return identity
        .date(Field.COLLECTED)
        .orElse(
            acquired == null
                ? LocalDate.ofInstant(imported, ZoneId.systemDefault())
                : acquired.toLocalDate());
  }

  /** Whether its analyst had no account, and so may be any of the people who have one now. */
  public boolean analystUnknown() {
    return analyst.startsWith(User.WITHOUT_ACCOUNT);
  }

  /** Whether the case needs more than a glance. */
  public boolean flagged() {
    return urgency() < 2;
  }

  /** Whether a clone was found that is too small to quantify, or under twice the threshold. */
  public boolean nearThreshold() {
    return result()
        .filter(each -> each.category().detected())
        .filter(
            each ->
                each.category() == Category.DETECTED_BELOW_LLOQ
                    || each.percent() < 2 * Limits.THRESHOLD_PERCENT)
        .isPresent();
  }

  /** 0 for the cases to take first, up to 4 for those that are not screened yet. */
  int urgency() {
    MrdResult result = result().orElse(null);
    if (!problem.isEmpty()
        || !mismatches.isEmpty()
        || state == CaseState.RETURNED
        || membership.late()) {
      return 0;
    }
    if (result == null) {
      return 4;
    }
    if (!result.category().detected() && result.category() != Category.NOT_DETECTED) {
      return 0;
    }
    if (result.flags().stream().anyMatch(flag -> flag.kind().effect() != Flag.Effect.NOTE)) {
      return 1;
    }
    return nearThreshold() ? 2 : 3;
  }
}
