package org.residua.app.ui.review;

import java.util.BitSet;
import org.residua.app.plot.Scope;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;
import org.residua.engine.tree.EventSets;
import org.residua.engine.tree.PopulationRole;

/** What can be done with a selection. */
enum Correction {
  ADD("Add to CLL", "A", "Count the selected leukocytes as CLL"),
  REMOVE("Remove from CLL", "X", "Do not count the selected cells as CLL"),
  OTHER_CLONE(
      "Another clone", "Shift+A", "Call the selected leukocytes a B-cell clone that is not CLL"),
  NORMAL("Normal B", "Shift+N", "Call the selected cells of a clone normal B cells"),
  GATE_IN("Gate in", "I", "Take the selected events into the leukocyte gate"),
  GATE_OUT("Gate out", "O", "Leave the selected events out of both counts"),
  KEEP_ONLY("Keep only these", "K", "Gate out every leukocyte outside the selection");

  final String title;
  final String key;
  final String meaning;

  Correction(String title, String key, String meaning) {
    this.title = title;
    this.key = key;
    this.meaning = meaning;
  }

  /** The events that this would change. A half-drawn outline changes none. */
  BitSet events(CaseModel model) {
    if (model.selection.drawing().get().isPresent()) {
      return new BitSet();
    }
    Analysis analysis = model.open.analysis();
    BitSet leukocytes = analysis.leukocytes();
    return switch (this) {
      case ADD -> EventSets.without(model.selected(leukocytes), analysis.cll());
      case REMOVE -> model.selected(analysis.cll());
      case OTHER_CLONE ->
          EventSets.without(
              model.selected(leukocytes), analysis.tree().events(PopulationRole.OTHER_CLONE));
      case NORMAL -> model.selected(EventSets.either(analysis.cll(), analysis.unexplained()));
      case GATE_IN -> EventSets.without(model.selection.rows().get(), leukocytes);
      case GATE_OUT -> model.selected(leukocytes);
      case KEEP_ONLY -> {
        // Drawn among the B cells, it would throw away the denominator unseen.
        boolean gatePlot =
            model
                .selection
                .drawn()
                .get()
                .filter(drawn -> !drawn.narrowing() && drawn.on().note().equals(Scope.ALL.title()))
                .isPresent();
        BitSet kept = model.selected(leukocytes);
        yield gatePlot && !kept.isEmpty() ? EventSets.without(leukocytes, kept) : new BitSet();
      }
    };
  }

  Edit edit(BitSet events) {
    return switch (this) {
      case ADD -> new Edit.AddCells(events);
      case REMOVE -> new Edit.RemoveCells(events);
      case OTHER_CLONE -> new Edit.MarkCells(events, PopulationRole.OTHER_CLONE);
      case NORMAL -> new Edit.MarkCells(events, PopulationRole.NORMAL_B);
      case GATE_IN -> new Edit.IncludeLeukocytes(events);
      case GATE_OUT, KEEP_ONLY -> new Edit.ExcludeLeukocytes(events);
    };
  }
}
