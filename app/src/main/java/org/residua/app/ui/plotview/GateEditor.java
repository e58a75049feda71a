package org.residua.app.ui.plotview;

import org.residua.app.plot.Outline;
import org.residua.engine.gate.Gate;

/** Hears what is done to the gates of one plot. Whoever hears of a drag shows the plot anew. */
public interface GateEditor {
  /** A gate is on its way, or has been let go. */
  void dragged(Gate to, boolean dropped);

  /** A gate was double-clicked. */
  void opened(Gate gate);

  /** A shape is to become a gate: an outline, the one point of a cross, or a histogram's range. */
  void keep(Tool tool, Outline outline);
}
