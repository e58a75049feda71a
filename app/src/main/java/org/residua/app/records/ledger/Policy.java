package org.residua.app.records.ledger;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.residua.app.records.staff.Role;
import org.residua.app.records.staff.User;
import org.residua.app.records.storage.Refusal;

/** Who may do what to a case in each state. Every change asks, for each case that it touches. */
public final class Policy {
  private static final String TABLE =
      """
      action    imported  analysed  returned  submitted  amended   signed    voided
      add_file  anyone    anyone    anyone    anyone     anyone    -         -
      complete  anyone    anyone    anyone    anyone     anyone    anyone    -
      correct   anyone    anyone    anyone    reviewer   anyone    -         -
      rename    anyone    anyone    anyone    reviewer   anyone    reviewer  -
      merge     reviewer  reviewer  reviewer  reviewer   reviewer  reviewer  -
      overrule  reviewer  reviewer  reviewer  reviewer   reviewer  -         -
      edit      anyone    anyone    anyone    reviewer   anyone    -         -
      rescreen  anyone    anyone    anyone    reviewer   anyone    -         -
      submit    -         anyone    anyone    -          anyone    -         -
      return    -         -         -         reviewer   reviewer  -         -
      interpret reviewer  reviewer  reviewer  reviewer   reviewer  -         -
      sign      -         reviewer  reviewer  reviewer   reviewer  -         -
      amend     -         -         -         -          -         reviewer  -
      void      anyone    anyone    anyone    reviewer   reviewer  reviewer  -
      """;

  private enum Leave {
    NOBODY,
    REVIEWER,
    ANYONE
  }

  private static final Map<CaseAction, Map<CaseState, Leave>> LEAVE = read();

  private Policy() {}

  public static boolean allows(User user, CaseAction action, CaseRecord now) {
    return objection(user, action, now).isEmpty();
  }

  public static void require(User user, CaseAction action, CaseRecord now) {
    Optional<String> objection = objection(user, action, now);
    if (objection.isPresent()) {
      throw new Refusal(objection.get());
    }
  }

  /** Why this user may not, in words. */
  public static Optional<String> objection(User user, CaseAction action, CaseRecord now) {
    String stands = "case " + now.id() + " is " + now.state();
    return switch (leave(action, now)) {
      case ANYONE -> Optional.empty();
      case REVIEWER ->
          user.has(Role.REVIEWER)
              ? Optional.empty()
              : Optional.of(stands + ", and only a reviewer can " + action.verb() + " it");
      case NOBODY ->
          Optional.of(
              stands
                  + (now.state() == CaseState.SIGNED
                      ? "; a reviewer can amend it"
                      : ", so nobody can " + action.verb() + " it"));
    };
  }

  private static Leave leave(CaseAction action, CaseRecord now) {
    CaseState state = now.state();
    // A signed version stays in the chart, whatever state the work on the next one is in.
    boolean charted = now.signedVersion() > 0 && state.open();
    boolean ofReport = action == CaseAction.VOID || action == CaseAction.RENAME;
    if ((charted && ofReport) || (now.membership().late() && action == CaseAction.AMEND)) {
      state = CaseState.SIGNED;
    }
    if (action == CaseAction.SUBMIT && state == CaseState.SUBMITTED && now.analystUnknown()) {
      state = CaseState.ANALYSED;
    }
    return LEAVE.getOrDefault(action, Map.of()).getOrDefault(state, Leave.NOBODY);
  }

  private static Map<CaseAction, Map<CaseState, Leave>> read() {
    List<String[]> rows =
        TABLE.toUpperCase(Locale.ROOT).lines().map(row -> row.split(" +", -1)).toList();
    Map<CaseAction, Map<CaseState, Leave>> table = new EnumMap<>(CaseAction.class);
    for (String[] row : rows.subList(1, rows.size())) {
      Map<CaseState, Leave> byState = new EnumMap<>(CaseState.class);
      for (int column = 1; column < row.length; column++) {
        byState.put(
            CaseState.valueOf(rows.getFirst()[column]),
            row[column].equals("-") ? Leave.NOBODY : Leave.valueOf(row[column]));
      }
      table.put(CaseAction.valueOf(row[0]), byState);
    }
    return table;
  }
}
