package org.residua.engine.prepare;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.work.Chunks;
import org.residua.fcs.Channel;
import org.residua.fcs.ChannelScales;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;

/** Makes scatter linear, and puts the markers that a program left linear on the others' scale. */
final class CommonScale {
  private static final int RANGE = 262_144;

  private CommonScale() {}

  static EventTable of(EventTable table, Panel panel) {
    if (EventFiles.isFirstReading(table)) {
      return table;
    }
    EventTable.Builder even = table.toBuilder();
    boolean logarithmic =
        panel.sideScatter().stream()
            .anyMatch(c -> ChannelScales.scatterDecades(table, c).isPresent());
    for (PanelChannel each : panel.channels()) {
      int index = each.index();
      // Forward scatter is often narrow by nature, and is seldom logarithmic alone.
      OptionalDouble decades =
          each.role().isScatter() && (logarithmic || table.scale().isDisplay())
              ? ChannelScales.scatterDecades(table, index)
              : OptionalDouble.empty();
      if (decades.isPresent()) {
        float[] sorted = table.sortedSample(index);
        double top = table.scale().isDisplay() ? table.scale().top() : sorted[sorted.length - 1];
        double rate = decades.getAsDouble() * Math.log(10);
        put(
            even,
            table,
            index,
            RANGE,
            value -> RANGE * StrictMath.exp(rate * Math.min(value - top, top)));
      } else if (each.role() == ChannelRole.MARKER
          && !ChannelScales.of(table, index).equals(table.scale())) {
        MarkerScale shared = MarkerScale.of(table, panel);
        double range = Math.max(RANGE, each.channel().range());
        Arcsinh curve = Arcsinh.unstretched(range / MarkerScale.RANGE_PER_COFACTOR);
        put(
            even,
            table,
            index,
            shared.valueOf(curve.position(range)),
            value -> shared.valueOf(curve.position(value)));
      }
    }
    return even.build();
  }

  private static void put(
      EventTable.Builder even, EventTable table, int index, double range, DoubleUnaryOperator map) {
    float[] stored = table.column(index);
    float[] values = new float[stored.length];
    Chunks.forEach(
        values.length,
        (from, to) -> {
          for (int event = from; event < to; event++) {
            values[event] = (float) map.applyAsDouble(stored[event]);
          }
        });
    Channel channel = table.channels().get(index);
    even.column(index, values)
        .describe(index, new Channel(channel.name(), channel.label(), range))
        .modified();
  }
}
