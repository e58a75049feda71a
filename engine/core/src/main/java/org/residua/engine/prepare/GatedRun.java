package org.residua.engine.prepare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;

/** One acquisition, gated on its own cells: stable flow, singlets, live cells and leukocytes. */
record GatedRun(Signals signals, Gates gates, Lymphocytes lymphocytes) {
  /**
   * Gates an acquisition.
   *
   * @param beside where another acquisition of the sample has its lymphocytes, in case this one has
   *     too few to show
   */
  static GatedRun of(Signals given, Optional<Lymphocytes> beside) {
    Map<String, String> skipped = new HashMap<>();
    BitSet stable = stable(given, skipped);
    BitSet singlets = singlets(given, stable, skipped);
    Lymphocytes own = Lymphocytes.find(given, singlets);
    Lymphocytes lymphocytes =
        beside
            .filter(_ -> own.tCells().cardinality() < Lymphocytes.LEAST_T_CELLS)
            .map(other -> new Lymphocytes(other.forward(), other.side(), own.tCells()))
            .orElse(own);
    Signals signals = given.zeroedOn(lymphocytes);
    LeukocyteGate gate = new LeukocyteGate(signals, lymphocytes, singlets);
    BitSet viable = gate.viable(singlets);
    if (!signals.panel().has("Viability")) {
      skipped.put(Gates.VIABLE, "no viability dye");
    }
    return new GatedRun(
        signals,
        new Gates(signals.events(), stable, singlets, viable, gate.leukocytes(viable), skipped),
        lymphocytes);
  }

  private static BitSet stable(Signals signals, Map<String, String> skipped) {
    OptionalInt clock = signals.panel().time();
    Optional<String> obstacle =
        clock.isEmpty()
            ? Optional.of("no time channel")
            : TimeGate.obstacle(signals.table().column(clock.getAsInt()));
    if (obstacle.isPresent()) {
      skipped.put(Gates.STABLE, obstacle.get());
      return Columns.select(signals.events(), _ -> true);
    }
    List<float[]> watched = new ArrayList<>(List.of(signals.forward(), signals.side()));
    signals.panel().markerChannels().forEach(c -> watched.add(signals.table().column(c.index())));
    return TimeGate.stable(signals.table().column(clock.getAsInt()), watched);
  }

  /** By forward scatter's pulse where the file has it, and otherwise by side scatter's. */
  private static BitSet singlets(Signals signals, BitSet stable, Map<String, String> skipped) {
    if (stable.cardinality() < SingletGate.LEAST_PER_BAND) {
      skipped.put(Gates.SINGLETS, "too few events");
      return stable;
    }
    return singlets(signals, stable, ChannelRole.FSC_A, ChannelRole.FSC_H, ChannelRole.FSC_W)
        .or(
            () ->
                singlets(signals, stable, ChannelRole.SSC_A, ChannelRole.SSC_H, ChannelRole.SSC_W))
        .orElseGet(
            () -> {
              boolean area = signals.panel().indexOf(ChannelRole.FSC_A).isPresent();
              skipped.put(Gates.SINGLETS, area ? "no scatter height or width" : "no scatter area");
              return stable;
            });
  }

  private static Optional<BitSet> singlets(
      Signals signals, BitSet among, ChannelRole area, ChannelRole height, ChannelRole width) {
    Panel panel = signals.panel();
    float[][] pulse =
        List.of(area, height, width).stream()
            .flatMapToInt(role -> panel.indexOf(role).stream())
            .mapToObj(signals.table()::column)
            .toArray(float[][]::new);
    if (pulse.length < 2) {
      return Optional.empty();
    } else if (panel.indexOf(area).isEmpty()) {
      return Optional.of(SingletGate.byHeightAndWidth(pulse[0], pulse[1], among));
    }
    return Optional.of(
        panel.indexOf(height).isPresent()
            ? SingletGate.byHeight(pulse[0], pulse[1], among)
            : SingletGate.byWidth(pulse[0], pulse[1], among));
  }
}
