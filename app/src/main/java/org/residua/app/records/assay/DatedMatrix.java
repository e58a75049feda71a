package org.residua.app.records.assay;

import java.time.LocalDate;
import java.time.LocalDateTime;
import org.residua.app.records.identity.Acquisition;
import org.residua.engine.spillover.DetectorMatrix;

/**
 * A cytometer's spillover matrix for its runs from one day to another, both included.
 *
 * @param origin how it was made, such as "from single stains"
 */
public record DatedMatrix(
    long id,
    String cytometer,
    LocalDate firstDay,
    LocalDate lastDay,
    DetectorMatrix matrix,
    String origin,
    String savedBy,
    boolean withdrawn) {
  public boolean covers(Acquisition run) {
    LocalDateTime time = run.time();
    return !withdrawn
        && time != null
        && cytometer.equals(run.cytometer())
        && !time.toLocalDate().isBefore(firstDay)
        && !time.toLocalDate().isAfter(lastDay);
  }

  public String days() {
    return firstDay.equals(lastDay) ? firstDay.toString() : firstDay + " to " + lastDay;
  }

  /** As reports and the audit trail name it. */
  public String title() {
    return "saved matrix " + id + " for " + days();
  }
}
