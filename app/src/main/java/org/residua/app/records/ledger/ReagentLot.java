package org.residua.app.records.ledger;

/**
 * A lot of one antibody, in use from one run on.
 *
 * @param marker empty for a whole new cocktail, or a service of the cytometer
 * @param acceptedBy empty until a reviewer accepts it, which gives its charts a new target
 */
public record ReagentLot(
    long id, RunSeries series, String marker, String lot, RunOrder first, String acceptedBy) {

  public boolean covers(String other) {
    return marker.isEmpty() || marker.equals(other);
  }

  /** Such as "CD19 lot 4711". */
  public String title() {
    return (marker.isEmpty() ? "Cocktail" : marker) + " lot " + lot;
  }
}
