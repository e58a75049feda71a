package org.residua.engine.result;

import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import org.residua.engine.tree.PopulationRole;

/** Edits in words, for the history and the audit trail. */
public final class EditWording {
  private EditWording() {}

  /** The step from one list of edits to another. */
  public static String between(List<Edit> before, List<Edit> after) {
    int shared = 0;
    while (shared < Math.min(before.size(), after.size())
        && before.get(shared).equals(after.get(shared))) {
      shared++;
    }
    StringJoiner words = new StringJoiner("; ");
    before.subList(shared, before.size()).forEach(edit -> words.add("undid: " + of(edit)));
    after.subList(shared, after.size()).forEach(edit -> words.add(of(edit)));
    return words.toString();
  }

  public static String of(Edit edit) {
    return switch (edit) {
      case Edit.AddCells(BitSet events) -> "called " + events.cardinality() + " events CLL";
      case Edit.RemoveCells(BitSet events) -> "called " + events.cardinality() + " events not CLL";
      case Edit.MarkCells(BitSet events, var role) ->
          "called " + events.cardinality() + " events " + of(role);
      case Edit.Confirm(String population, var role) ->
          "called the population " + population + " " + of(role);
      case Edit.IncludeLeukocytes(BitSet events) -> "gated " + events.cardinality() + " events in";
      case Edit.ExcludeLeukocytes(BitSet events) -> "gated " + events.cardinality() + " events out";
      case Edit.MovePreGate(var outline, BitSet lost, BitSet gained) ->
          "moved the gate on %s and %s: %d events out, %d in"
              .formatted(
                  outline.x().signal().title(),
                  outline.y().signal().title(),
                  lost.cardinality(),
                  gained.cardinality());
      case Edit.SetGates(_, String what) -> what;
      case Edit.SetLayout _ -> "arranged the plots";
      case Edit.ChangeMatrix(String what, _) -> what;
      case Edit.SetCategory(Category to, String why) -> "set " + to.id() + " because: " + why;
    };
  }

  /** As in "another clone". */
  public static String of(PopulationRole role) {
    return switch (role) {
      case CLL -> "CLL";
      case SUSPECT -> "abnormal B cells";
      case OTHER_CLONE -> "another clone";
      case NORMAL_B -> "normal B cells";
      case T_CELLS -> "T cells";
      case OTHER_LYMPHOCYTES -> "other lymphocytes";
      case MYELOID -> "myeloid cells";
      case ARTEFACT -> "an artefact";
      case DENOMINATOR -> "the denominator";
      case NONE -> "no role";
    };
  }
}
