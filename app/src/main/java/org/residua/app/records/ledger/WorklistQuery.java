package org.residua.app.records.ledger;

import java.util.EnumSet;
import java.util.Set;

/**
 * Which cases to list, and in what order.
 *
 * @param search the starts of words of a name, patient ID, accession or file name; or empty
 */
public record WorklistQuery(
    String search, Set<CaseState> states, Order order, boolean reversed, int limit) {
  /** The most rows in one list. The cohort table has them all. */
  public static final int MOST_ROWS = 10_000;

  /** The open cases, flagged and near-threshold ones first. */
  public static final WorklistQuery OPEN =
      new WorklistQuery("", CaseState.unfinished(), Order.URGENCY, false, 200);

  /** Every case, the open ones first. */
  public static final WorklistQuery ALL = OPEN.in(EnumSet.allOf(CaseState.class));

  /** A column to sort by, ascending unless reversed. */
  public enum Order {
    URGENCY,
    IMPORTED,
    PATIENT,
    ACCESSION,
    COLLECTED,
    LEVEL
  }

  public WorklistQuery {
    states = Set.copyOf(states);
  }

  public WorklistQuery matching(String text) {
    return new WorklistQuery(text, states, order, reversed, limit);
  }

  public WorklistQuery in(Set<CaseState> wanted) {
    return new WorklistQuery(search, wanted, order, reversed, limit);
  }

  public WorklistQuery by(Order column, boolean descending) {
    return new WorklistQuery(search, states, column, descending, limit);
  }

  public WorklistQuery atMost(int rows) {
    return new WorklistQuery(search, states, order, reversed, rows);
  }
}
