package org.residua.app.workflow.bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Strategy;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.Compensation;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.engine.statistics.Denominators;
import org.residua.engine.statistics.Figures;
import org.residua.engine.statistics.Subset;
import org.residua.engine.statistics.Tabulator;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;

/**
 * Thirty gates and all their statistics, from compensated values and with nothing remembered. It
 * leaves the values, the gates and its answers for {@code app/bench/against_numpy.py}.
 */
final class GateRows {
  private static final int GATES = 30;
  private static final DisplayScale SCALE = new Arcsinh(150, -1_000, 262_144);

  private GateRows() {}

  static void run(Bench bench) {
    for (int size : bench.sizes()) {
      EventTable table =
          Compensation.apply(Tube.of(Cocktail.ERIC_CD22_CD3).withEvents(size).simulate(99).table());
      Panel panel = Panel.of(table);
      Strategy strategy = strategy(panel);
      double millis = Bench.millis(Duration.ofSeconds(2), 9, () -> figures(strategy, table, panel));
      bench.report(Bench.row("gate").put("events", size).put("gates", GATES), millis);
      leave(
          bench.folder().resolve("gate-" + size),
          table,
          Tabulator.described(panel),
          Map.of("gates", strategy, "figures", figures(strategy, table, panel)));
    }
  }

  private static List<Figures> figures(Strategy strategy, EventTable table, Panel panel) {
    Gated gated = strategy.apply(new Readout(table, table, panel));
    List<Subset> subsets =
        strategy.gates().stream()
            .map(
                gate ->
                    new Subset(
                        gate.id(),
                        gate.parent(),
                        gated.events(gate.id()).orElseThrow(),
                        gated.events(gate.parent()).orElseThrow()))
            .toList();
    return new Tabulator(table, panel).tabulate(subsets, Denominators.NONE);
  }

  /** Three gates under each: a box, a polygon and an ellipse, each on a pair of markers. */
  private static Strategy strategy(Panel panel) {
    List<Dimension> axes =
        panel.markerChannels().stream()
            .map(each -> Dimension.of(each.channel().name(), SCALE))
            .toList();
    List<Gate> gates = new ArrayList<>();
    for (int i = 0; i < GATES; i++) {
      Dimension x = axes.get(i % axes.size());
      Dimension y = axes.get((i + 3) % axes.size());
      double[] turns = IntStream.range(0, 8).mapToDouble(corner -> corner * Math.PI / 4).toArray();
      Shape shape =
          switch (i % 3) {
            case 0 ->
                Rectangle.of(new Rectangle.Side(x, 0.1, 0.45), new Rectangle.Side(y, 0.15, 0.9));
            case 1 ->
                Polygon.of(
                    x,
                    y,
                    Arrays.stream(turns).map(turn -> 0.4 + 0.25 * Math.cos(turn)).toArray(),
                    Arrays.stream(turns).map(turn -> 0.4 + 0.3 * Math.sin(turn)).toArray());
            default -> Ellipsoid.of(x, y, new Ellipsoid.Ellipse(0.35, 0.35, 0.3, 0.15, 0.7));
          };
      gates.add(new Gate("g" + i, "Gate " + i, i < 3 ? Gate.ALL_EVENTS : "g" + (i / 3 - 1), shape));
    }
    return new Strategy(gates);
  }

  private static void leave(
      Path folder, EventTable table, List<PanelChannel> channels, Map<String, Object> work) {
    try {
      Files.createDirectories(folder);
      for (PanelChannel channel : channels) {
        ByteBuffer values =
            ByteBuffer.allocate(Float.BYTES * table.events()).order(ByteOrder.LITTLE_ENDIAN);
        values.asFloatBuffer().put(table.column(channel.index()));
        Files.write(folder.resolve(channel.channel().name() + ".f32"), values.array());
      }
      List<String> names = channels.stream().map(each -> each.channel().name()).toList();
      new ObjectMapper()
          .writeValue(
              folder.resolve("work.json").toFile(), Map.of("channels", names, "work", work));
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }
}
