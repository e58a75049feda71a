package org.residua.engine.result;

import java.util.BitSet;
import org.residua.engine.gate.Polygon;
import org.residua.engine.layout.Layout;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.PopulationRole;

/** One correction by a person. Events are rows of the sample; callers must not change the sets. */
public sealed interface Edit {
  /** Calls these events CLL. Those outside the leukocyte gate count once it takes them in. */
  record AddCells(BitSet events) implements Edit {}

  /** Calls these events not CLL. */
  record RemoveCells(BitSet events) implements Edit {}

  /** Calls these events another clone, normal B cells or an artefact, whatever they were. */
  record MarkCells(BitSet events, PopulationRole role) implements Edit {}

  /** Says what a whole population that the search found is, such as another clone. */
  record Confirm(String population, PopulationRole role) implements Edit {}

  /** Widens the gates to these events. Any that belong to the clone are then counted with it. */
  record IncludeLeukocytes(BitSet events) implements Edit {}

  /** Takes these events out of both counts. */
  record ExcludeLeukocytes(BitSet events) implements Edit {}

  /**
   * Gives one of the gates on the way to the leukocytes a new outline.
   *
   * @param lost the leukocytes that it left
   * @param gained the events that it reached, and that the other gates hold too
   */
  record MovePreGate(Polygon outline, BitSet lost, BitSet gained) implements Edit {}

  /**
   * Puts these drawn gates in the place of all earlier ones.
   *
   * @param what the change in words, as in "moved the gate B cells"
   */
  record SetGates(Gating gating, String what) implements Edit {}

  /** Keeps the plots with a case that has gates of its own. It has no bearing on the result. */
  record SetLayout(Layout layout) implements Edit {}

  /**
   * Tells that the screening was made with a person's matrix. It can only come first.
   *
   * @param what the change in words
   * @param before whatever its keeper needs to bring back the analysis that this one replaced
   */
  record ChangeMatrix(String what, String before) implements Edit {}

  /** Sets the category, until a later edit changes the cells. */
  record SetCategory(Category category, String reason) implements Edit {
    public SetCategory {
      reason = reason.strip();
      if (reason.isEmpty()) {
        throw new IllegalArgumentException("Changing the category needs a reason.");
      }
    }
  }
}
