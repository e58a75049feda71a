package org.residua.engine.screen;

import java.util.Arrays;
import org.residua.engine.linear.Columns;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/** Mixes tables as a dilution would. */
final class TubeMixer {
  private TubeMixer() {}

  /** The parts' events one after another, on the pattern's channels, and without any labels. */
  static EventTable poured(EventTable pattern, EventTable... parts) {
    EventTable.Builder mixed = EventTable.builder("dilution").scale(pattern.scale());
    for (Channel channel : pattern.channels()) {
      var columns = Arrays.stream(parts).map(part -> new float[][] {column(part, channel.name())});
      mixed.channel(channel, Columns.join(columns.toList())[0]);
    }
    return mixed.build();
  }

  static float[] column(EventTable table, String name) {
    return table.column(table.indexOf(name).orElseThrow());
  }
}
