package org.residua.app.plot;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Scales;
import org.residua.fcs.EventTable;

/**
 * A table's channels as places on their usual axes, which hold from case to case. A column is
 * transformed when it is first asked for, on any thread, and then kept.
 */
public final class Channels {
  private final EventTable table;
  private final Panel panel;
  private final Map<Integer, DisplayScale> scales = new ConcurrentHashMap<>();
  private final Map<Integer, float[]> columns = new ConcurrentHashMap<>();

  public Channels(EventTable table, Panel panel) {
    this.table = table;
    this.panel = panel;
  }

  public EventTable table() {
    return table;
  }

  public Panel panel() {
    return panel;
  }

  /** On the other's axes, wherever both have the same channel and the same kind of values. */
  public Channels onAxesOf(Channels other) {
    Channels aligned = new Channels(table, panel);
    for (PanelChannel channel : panel.channels()) {
      OptionalInt theirs = other.find(channel.use());
      if (theirs.isPresent()
          && channel.role() != org.residua.engine.panel.ChannelRole.TIME
          && table.scale().equals(other.table.scale())) {
        aligned.scales.put(channel.index(), other.scale(theirs.getAsInt()));
      }
    }
    return aligned;
  }

  /** The channel of a marker, such as CD19, or of a use, such as SSC-A. */
  public OptionalInt find(String use) {
    OptionalInt marker = panel.indexOf(use);
    return marker.isPresent()
        ? marker
        : panel.channels().stream()
            .filter(
                channel ->
                    channel.role() != org.residua.engine.panel.ChannelRole.OTHER
                        && channel.use().equals(use))
            .mapToInt(PanelChannel::index)
            .findFirst();
  }

  public float[] column(int channel) {
    return columns.computeIfAbsent(channel, _ -> scale(channel).positions(table.column(channel)));
  }

  public Axis axis(int channel) {
    return axis(channel, scale(channel));
  }

  public Axis axis(int channel, DisplayScale scale) {
    return axis(title(channel), scale);
  }

  static Axis axis(String title, DisplayScale scale) {
    return new Axis(title, 0, 1, new ScaleRuler(scale), true);
  }

  /** Such as "CD19 PE-Cy7". Channels that share a title are told apart by their names. */
  public String title(int channel) {
    String title = titleOf(panel.channel(channel));
    boolean shared =
        panel.channels().stream().filter(each -> titleOf(each).equals(title)).count() > 1;
    return shared ? title + " (" + panel.channel(channel).channel().name() + ")" : title;
  }

  private static String titleOf(PanelChannel described) {
    return (described.title() + " " + (described.markers().isEmpty() ? "" : described.dye()))
        .strip();
  }

  public DisplayScale scale(int channel) {
    return scales.computeIfAbsent(channel, _ -> Scales.of(table, panel, channel));
  }

  /** A scale's own ticks; a linear one gets as many as suit the room and the zoom. */
  private record ScaleRuler(DisplayScale scale) implements Ruler {
    @Override
    public List<Ruler.Tick> ticks(double from, double to, int wanted) {
      if (scale instanceof Linear) {
        return Ruler.round(scale.value(from), scale.value(to), wanted).stream()
            .map(tick -> new Ruler.Tick(scale.position(tick.at()), tick.label()))
            .toList();
      }
      return scale.ticks().stream()
          .map(tick -> new Ruler.Tick(tick.position(), tick.label()))
          .toList();
    }
  }
}
