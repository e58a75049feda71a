package org.residua.app.records.signing;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.residua.app.records.ledger.Alteration;
import org.residua.app.records.ledger.AuditTrail;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Database;

/** Holds this PC's clock against the times that a signature must follow. */
public final class SigningTime {
  /** How far the clocks of two PCs may differ. */
  private static final Duration SKEW = Duration.ofMinutes(2);

  /** Short of a year, since a wrong clock most often has the wrong year. */
  private static final Duration LONGEST_WAIT = Duration.ofDays(180);

  private static final Duration SERVER_SKEW = Duration.ofMinutes(10);

  private SigningTime() {}

  /** Why a signature cannot carry this time, if it cannot. */
  public static Optional<String> objection(Database database, CaseRecord of, Instant now) {
    String clock = "this PC's clock says " + minute(now);
    Optional<Instant> server = database.server().map(_ -> database.read(SigningTime::serverTime));
    if (server
        .filter(time -> Duration.between(time, now).abs().compareTo(SERVER_SKEW) > 0)
        .isPresent()) {
      return Optional.of(
          clock
              + ", but the database's says "
              + minute(server.get())
              + "; set the wrong one right");
    }
    Instant last = lastStep(new AuditTrail(database).ofCase(of.id())).orElse(now);
    if (now.plus(SKEW).isBefore(last)) {
      return Optional.of(
          "%s, before the work on the case at %s; set the clock or, if it is right, screen the case again"
              .formatted(clock, minute(last)));
    }
    return now.isAfter(last.plus(LONGEST_WAIT))
        ? Optional.of(
            "%s, long after the work on the case at %s; set the clock or, if it is right, have the case submitted again"
                .formatted(clock, minute(last)))
        : Optional.empty();
  }

  /** The latest time in the making of the present result. Screening it again starts afresh. */
  private static Optional<Instant> lastStep(List<AuditEntry> history) {
    List<Instant> steps = new ArrayList<>();
    for (AuditEntry entry : history) {
      if (entry.action().equals(Alteration.ANALYSED)) {
        steps.clear();
      }
      if (Set.of(Alteration.ANALYSED, Alteration.EDITED, "submitted", "amended", "signed")
          .contains(entry.action())) {
        steps.add(entry.happened());
      }
    }
    return steps.stream().max(Comparator.naturalOrder());
  }

  private static Instant serverTime(Handle handle) {
    return handle.select("SELECT current_timestamp").mapTo(Instant.class).one();
  }

  private static String minute(Instant time) {
    return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm")
        .format(time.atZone(ZoneId.systemDefault()));
  }
}
