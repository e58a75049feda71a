package org.residua.engine.result;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.engine.gate.Readout;
import org.residua.engine.screen.Screening;
import org.residua.engine.tree.Gating;
import org.residua.engine.tree.Grafts;
import org.residua.engine.tree.Phenotyper;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.tree.PopulationTree;
import org.residua.engine.tree.TreeDraft;

/**
 * A list of edits, played on a screening. Gates take effect in their last shape, at the point where
 * their role was given, so cells that a person moved after that stay moved.
 */
final class Replay {
  final Gating gating;
  final PopulationTree tree;

  /** The members of each suspect population that nobody has explained. */
  final List<BitSet> suspects;

  Replay(
      Screening screening, Gating start, List<Edit> edits, Readout readout, Phenotyper phenotyper) {
    gating =
        edits.stream().flatMap(edit -> gatesOf(edit).stream()).reduce(start, (_, later) -> later);
    TreeDraft draft = draftOf(screening);
    TreeDraft plain = draft;
    edits.forEach(edit -> apply(edit, plain));
    Grafts grafts = new Grafts(gating, readout, draft.populations());
    if (!gating.roles().isEmpty()) {
      draft = draftOf(screening);
      for (int i = 0; i < edits.size(); i++) {
        apply(edits.get(i), draft);
        for (PopulationRole role : Gating.ROLES) {
          if (i == lastGiven(role, edits)) {
            grafts.count(role, draft);
          }
        }
      }
    }
    tree = grafts.onto(draft.populations(), phenotyper);
    suspects = draft.unsettled(Limits.REVIEW_CELLS);
  }

  /** The edits that bear on the result: not those that only draw gates to look at. */
  static List<Edit> bearing(List<Edit> edits) {
    List<Edit> bearing = new ArrayList<>();
    Gating decisive = Gating.NONE;
    for (Edit edit : edits) {
      Gating next = gatesOf(edit).map(Gating::decisive).orElse(decisive);
      boolean forLooking = edit instanceof Edit.SetGates || edit instanceof Edit.SetLayout;
      if (!forLooking || !next.equals(decisive)) {
        bearing.add(edit);
      }
      decisive = next;
    }
    return bearing;
  }

  private static int lastGiven(PopulationRole role, List<Edit> edits) {
    int last = -1;
    Map<String, PopulationRole> before = Map.of();
    for (int i = 0; i < edits.size(); i++) {
      Map<String, PopulationRole> had = before;
      before = gatesOf(edits.get(i)).map(Gating::roles).orElse(had);
      if (before.entrySet().stream()
          .anyMatch(gate -> gate.getValue() == role && had.get(gate.getKey()) != role)) {
        last = i;
      }
    }
    return last;
  }

  private static Optional<Gating> gatesOf(Edit edit) {
    return edit instanceof Edit.SetGates set ? Optional.of(set.gating()) : Optional.empty();
  }

  private static TreeDraft draftOf(Screening screening) {
    return new TreeDraft(screening.sample(), screening.leukocytes(), screening.populations());
  }

  private static void apply(Edit edit, TreeDraft draft) {
    switch (edit) {
      case Edit.AddCells(BitSet events) -> draft.mark(events, PopulationRole.CLL);
      case Edit.RemoveCells(BitSet events) -> draft.unmark(events, PopulationRole.CLL);
      case Edit.MarkCells(BitSet events, PopulationRole role) -> draft.mark(events, role);
      case Edit.Confirm(String population, PopulationRole role) -> draft.confirm(population, role);
      case Edit.IncludeLeukocytes(BitSet events) -> draft.include(events);
      case Edit.ExcludeLeukocytes(BitSet events) -> draft.exclude(events);
      case Edit.MovePreGate(_, BitSet lost, BitSet gained) -> {
        draft.exclude(lost);
        draft.include(gained);
      }
      case Edit.SetCategory _, Edit.SetGates _, Edit.SetLayout _, Edit.ChangeMatrix _ -> {}
    }
  }
}
