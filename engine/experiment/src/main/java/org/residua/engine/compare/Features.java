package org.residua.engine.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.engine.linear.Moments;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.scale.Compensation;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Scales;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.ValueScale;

/**
 * What every method is given: all of a file's events, ungated and compensated, with each channel on
 * its display scale. Fluorescence that the file has already transformed stays exactly as it is.
 *
 * @param columns {@code columns[channel][event]}
 */
public record Features(List<String> names, List<ChannelRole> roles, float[][] columns) {
  public static final int LEAST_EVENTS = 200;
  public static final int MOST_EVENTS = 5_000_000;
  public static final int MOST_CHANNELS = 128;

  /** The length of an axis, which is about that of arcsinh(x / 500) up to 262,144. */
  private static final float AXIS = 7;

  public Features {
    names = List.copyOf(names);
    roles = List.copyOf(roles);
  }

  /**
   * Takes channels by name, label or marker. With none named, it takes what the paper did: forward
   * and side scatter and every marker.
   *
   * @param withheld channels that hold the answer and must not be inputs
   */
  public static Features of(EventTable file, List<String> channels, Set<Integer> withheld) {
    if (file.events() < LEAST_EVENTS || file.events() > MOST_EVENTS) {
      throw new BadFileException(
          file.name(), "has " + file.events() + " events, not 200 to 5,000,000");
    }
    Panel panel = Panel.of(file);
    List<Integer> chosen =
        channels.isEmpty()
            ? usual(panel, withheld)
            : channels.stream().map(name -> find(file, panel, name)).distinct().toList();
    if (chosen.stream().anyMatch(withheld::contains)) {
      throw new BadFileException(file.name(), "the column of labels cannot also be a channel");
    }
    if (chosen.isEmpty() || chosen.size() > MOST_CHANNELS) {
      throw new BadFileException(
          file.name(), "has " + chosen.size() + " channels to use, not 1 to 128");
    }
    EventTable table = Compensation.apply(file);
    List<PanelChannel> used = chosen.stream().map(panel::channel).toList();
    return new Features(
        used.stream().map(PanelChannel::title).toList(),
        used.stream().map(PanelChannel::role).toList(),
        used.stream().map(channel -> scaled(table, panel, channel)).toArray(float[][]::new));
  }

  /** The channels that {@link #of} takes when none is named, as positions in the table. */
  public static List<Integer> usual(Panel panel, Set<Integer> withheld) {
    var usual = new ArrayList<Integer>();
    Stream.of(panel.forwardScatter(), panel.sideScatter()).forEach(at -> at.ifPresent(usual::add));
    boolean named = panel.markerChannels().size() >= 2;
    usual.addAll(
        named
            ? panel.markerChannels().stream().map(PanelChannel::index).toList()
            : panel.fluorescence());
    usual.removeAll(withheld);
    return usual;
  }

  public int events() {
    return columns[0].length;
  }

  /** Each channel with mean 0 and variance 1, as the networks take it. */
  public float[][] standardised() {
    Moments moments = Moments.of(columns);
    var standard = new float[columns.length][events()];
    for (int channel = 0; channel < columns.length; channel++) {
      float mean = (float) moments.mean()[channel];
      float deviation = (float) Math.sqrt(moments.covariance()[channel][channel] + 1e-12);
      for (int event = 0; event < events(); event++) {
        standard[channel][event] = (columns[channel][event] - mean) / deviation;
      }
    }
    return standard;
  }

  private static int find(EventTable file, Panel panel, String name) {
    var byTitle =
        panel.channels().stream()
            .filter(channel -> channel.title().equalsIgnoreCase(name.strip()))
            .mapToInt(PanelChannel::index);
    return IntStream.concat(file.indexOf(name).stream(), byTitle)
        .findFirst()
        .orElseThrow(() -> new BadFileException(file.name(), "has no channel \"" + name + "\""));
  }

  private static float[] scaled(EventTable table, Panel panel, PanelChannel channel) {
    float[] values = table.column(channel.index());
    for (int event = 0; event < values.length; event++) {
      if (!Float.isFinite(values[event])) {
        throw new BadFileException(
            table.name(), channel.title() + " has no number for event " + (event + 1));
      }
    }
    DisplayScale scale = Scales.of(table, panel, channel.index());
    boolean transformed = table.scale().kind() == ValueScale.Kind.TRANSFORMED;
    if (transformed && scale.value(1) <= 3 * AXIS && scale.value(0) >= -3 * AXIS) {
      return values;
    }
    float[] scaled = Arrays.copyOf(scale.positions(values), values.length);
    // X-shift measures angles, so a signal of nothing has to lie at the origin.
    float origin = (float) Math.clamp(scale.position(0), 0, 1);
    for (int event = 0; event < scaled.length; event++) {
      scaled[event] = AXIS * (Math.clamp(scaled[event], -0.25f, 1.25f) - origin);
    }
    return scaled;
  }
}
