package org.residua.app.ui.compare;

import org.residua.app.plot.CasePlots;
import org.residua.app.plot.Channels;
import org.residua.app.plot.Colouring;
import org.residua.app.plot.Layers;
import org.residua.app.records.identity.Purpose;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseWords;
import org.residua.app.ui.widget.Words;
import org.residua.engine.result.Analysis;

/** One sample of a comparison, ready to plot. */
record Compared(CaseRecord record, Analysis analysis, Channels channels, Layers layers) {
  static Compared of(CaseRecord record, Analysis analysis) {
    CasePlots plots = CasePlots.of(analysis);
    return new Compared(record, analysis, plots.channels(), plots.layers());
  }

  Compared coloured(Colouring by) {
    return new Compared(record, analysis, channels, layers.coloured(by));
  }

  String title() {
    return CaseWords.patient(record) + ", " + Words.day(record.date());
  }

  /** What this sample is to the first one of the comparison. */
  String relationTo(CaseRecord first) {
    if (record.id() == first.id()) {
      return "Current";
    }
    if (record.identity().purpose() == Purpose.CONTROL) {
      return "Control";
    }
    if (record.patient() != first.patient()) {
      return "Another patient";
    }
    if (record.identity().purpose() == Purpose.DIAGNOSIS) {
      return "Diagnosis";
    }
    return record.date().isBefore(first.date())
        ? "Previous"
        : record.date().equals(first.date()) ? "Same day" : "Later";
  }
}
