package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.residua.engine.mixture.Columns;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.panel.Role;
import org.residua.engine.scale.Compensation;
import org.residua.fcs.EventTable;
import org.residua.fcs.SpilloverStatus;

/** Compensates and gates a file: stable flow, then singlets, live cells and leukocytes. */
public final class Preparation {
  private Preparation() {}

  /** With the channels mapped to markers by their names. */
  public static Sample prepare(EventTable table) {
    return prepare(table, Panel.of(table));
  }

  public static Sample prepare(EventTable raw, Panel panel) {
    EventTable table = Compensation.apply(raw);
    int[] markers = panel.markerChannels().stream().mapToInt(PanelChannel::index).toArray();
    MarkerScale scale = MarkerScale.of(table, markers);
    boolean matrixKnown =
        raw.spilloverStatus() == SpilloverStatus.OK
            || raw.spilloverStatus() == SpilloverStatus.ALREADY_APPLIED;
    if (panel.forwardScatter().isEmpty() || panel.sideScatter().isEmpty()) {
      BitSet all = Columns.select(table.events(), _ -> true);
      return new Sample(
          table,
          panel,
          scale,
          new Gates(table.events(), all, all, all, all),
          new Lymphocytes(1, 1, new BitSet()),
          matrixKnown,
          List.of(new Flag(Flag.Kind.WRONG_PANEL, "The file lacks forward or side scatter.")));
    }
    Signals signals = new Signals(table, panel, scale);
    BitSet stable = stable(signals, markers);
    BitSet singlets = singlets(signals, stable);
    Lymphocytes lymphocytes = Lymphocytes.find(signals, singlets);
    signals = signals.zeroedOn(lymphocytes);
    LeukocyteGate gate = new LeukocyteGate(signals, lymphocytes, singlets);
    BitSet viable = gate.viable(singlets);
    Gates gates = new Gates(table.events(), stable, singlets, viable, gate.leukocytes(viable));
    List<Flag> flags = new Quality(signals, gates, lymphocytes).flags(raw.spilloverStatus());
    return new Sample(table, panel, signals.scale(), gates, lymphocytes, matrixKnown, flags);
  }

  private static BitSet stable(Signals signals, int[] markers) {
    if (signals.panel().time().isEmpty()) {
      return Columns.select(signals.events(), _ -> true);
    }
    List<float[]> watched = new ArrayList<>(List.of(signals.forward(), signals.side()));
    Arrays.stream(markers).mapToObj(signals.table()::column).forEach(watched::add);
    return TimeGate.stable(signals.table().column(signals.panel().time().getAsInt()), watched);
  }

  private static BitSet singlets(Signals signals, BitSet stable) {
    Panel panel = signals.panel();
    EventTable table = signals.table();
    if (panel.forwardScatterHeight().isPresent()
        && !panel.forwardScatterHeight().equals(panel.forwardScatter())) {
      float[] height = table.column(panel.forwardScatterHeight().getAsInt());
      return SingletGate.byHeight(signals.forward(), height, stable);
    }
    if (panel.indexOf(Role.FSC_W).isPresent()) {
      float[] width = table.column(panel.indexOf(Role.FSC_W).getAsInt());
      return SingletGate.byWidth(signals.forward(), width, stable);
    }
    return stable;
  }
}
