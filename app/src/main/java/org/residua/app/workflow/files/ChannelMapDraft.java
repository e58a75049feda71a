package org.residua.app.workflow.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.panel.Role;
import org.residua.fcs.EventTable;

/** A channel map in the making: what the user has typed, one use per channel, and what is amiss. */
public final class ChannelMapDraft {
  private final EventTable table;
  private final List<PanelChannel> channels;

  public ChannelMapDraft(EventTable table) {
    this.table = table;
    channels = Panel.of(table).channels();
  }

  /** The channels as they are read before this draft. */
  public List<PanelChannel> channels() {
    return channels;
  }

  /** The table's earlier corrections, and every use that has been changed since. */
  public ChannelMap map(List<String> uses) {
    Map<String, String> corrections = new HashMap<>(ChannelMap.of(table).uses());
    List<String> keys = ChannelMap.keys(table);
    for (PanelChannel channel : channels) {
      String use = use(uses, channel.index());
      if (!use.equalsIgnoreCase(channel.use())) {
        corrections.put(keys.get(channel.index()), use);
      }
    }
    return new ChannelMap(corrections);
  }

  /** Why the draft cannot be saved: a channel would be put to no use, though it was given one. */
  public Optional<String> conflict(List<String> uses) {
    Panel panel = Panel.of(table, map(uses));
    return IntStream.range(0, channels.size())
        .filter(i -> panel.channel(i).role() == Role.OTHER)
        .mapToObj(i -> use(uses, i))
        .filter(use -> !use.equalsIgnoreCase(Role.OTHER.title()))
        .findFirst()
        .map(use -> "Two channels are read as " + use + ". Set one of them to Unused.");
  }

  /** What a CLL call needs and the draft does not give. */
  public Optional<String> lacking(List<String> uses) {
    Panel panel = Panel.of(table, map(uses));
    List<String> missing = new ArrayList<>();
    if (panel.forwardScatter().isEmpty() || panel.sideScatter().isEmpty()) {
      missing.add("forward and side scatter");
    }
    List.of(Markers.CD19, Markers.CD5).stream().filter(m -> !panel.has(m)).forEach(missing::add);
    if (Markers.DISTINGUISHING.stream().filter(panel::has).count() < 2) {
      missing.add("two of " + String.join(", ", Markers.DISTINGUISHING));
    }
    return missing.isEmpty()
        ? Optional.empty()
        : Optional.of("A result also needs " + String.join("; ", missing) + ".");
  }

  private static String use(List<String> uses, int channel) {
    return uses.get(channel).isBlank() ? Role.OTHER.title() : uses.get(channel).strip();
  }
}
