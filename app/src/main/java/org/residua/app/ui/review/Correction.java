package org.residua.app.ui.review;

import java.util.BitSet;
import org.residua.app.plot.Scope;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Edit;

/** What can be done with a selection. */
enum Correction {
  ADD("Add to CLL", "A", "Count the selected leukocytes as CLL"),
  REMOVE("Remove from CLL", "X", "Do not count the selected cells as CLL"),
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
      case ADD -> PreGates.without(model.selected(leukocytes), analysis.cll());
      case REMOVE -> model.selected(analysis.cll());
      case GATE_IN -> PreGates.without(model.selection.rows().get(), leukocytes);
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
        yield gatePlot && !kept.isEmpty() ? PreGates.without(leukocytes, kept) : new BitSet();
      }
    };
  }

  Edit edit(BitSet events) {
    return switch (this) {
      case ADD -> new Edit.AddCells(events);
      case REMOVE -> new Edit.RemoveCells(events);
      case GATE_IN -> new Edit.IncludeLeukocytes(events);
      case GATE_OUT, KEEP_ONLY -> new Edit.ExcludeLeukocytes(events);
    };
  }
}
