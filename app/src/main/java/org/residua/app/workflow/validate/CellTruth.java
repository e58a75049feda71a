package org.residua.app.workflow.validate;

import java.util.BitSet;
import java.util.Optional;
import org.residua.app.workflow.gate.GateChoice;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.fcs.EventTable;

/** Says which of a tube's events are CLL. It judges a result, and never takes part in it. */
public interface CellTruth {

  BitSet positives(EventTable raw);

  /** For the report, as in "the column label". */
  String words();

  /** The tube as screening may see it. */
  default EventTable blind(EventTable raw) {
    return raw;
  }

  /** A file's own column of labels. */
  static CellTruth labels(String column, Optional<String> positive) {
    return new CellTruth() {
      @Override
      public BitSet positives(EventTable raw) {
        return CellLabels.positives(raw, column, positive);
      }

      @Override
      public String words() {
        return "the column " + column;
      }

      @Override
      public EventTable blind(EventTable raw) {
        return CellLabels.withheld(raw, column);
      }
    };
  }

  /** A population of the lab's own gates. */
  static CellTruth gate(GateChoice gates, String population) {
    return new CellTruth() {
      @Override
      public BitSet positives(EventTable raw) {
        return gates.apply(raw).events(population);
      }

      @Override
      public String words() {
        return "the gate " + population + " of " + gates.file().path().getFileName();
      }
    };
  }
}
