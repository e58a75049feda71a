package org.residua.app.records.ledger;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Comparator;

/** A run's place in its series. Files that give no time of day go by their order of import. */
public record RunOrder(LocalDateTime time, long caseId) implements Comparable<RunOrder> {

  public static RunOrder of(CaseRecord tube) {
    LocalDateTime acquired = tube.acquisition().time();
    return new RunOrder(
        acquired == null
            ? LocalDateTime.ofInstant(tube.imported(), ZoneId.systemDefault())
            : acquired,
        tube.id());
  }

  public LocalDate day() {
    return time.toLocalDate();
  }

  public boolean before(RunOrder other) {
    return compareTo(other) < 0;
  }

  @Override
  public int compareTo(RunOrder other) {
    return Comparator.comparing(RunOrder::time)
        .thenComparingLong(RunOrder::caseId)
        .compare(this, other);
  }
}
