package org.residua.engine.panel;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;
import org.residua.fcs.FileWarning;
import org.residua.fcs.Sha256;

/**
 * A user's corrections to a panel.
 *
 * @param uses for a channel's {@link #keys key}, what {@link PanelChannel#use} should be
 */
public record ChannelMap(Map<String, String> uses) {
  public static final ChannelMap NONE = new ChannelMap(Map.of());

  /** Corrections travel in the table, so that every stage and every export sees the same panel. */
  private static final String KEYWORD = "RESIDUA_USE_P";

  public ChannelMap {
    uses = Collections.unmodifiableMap(new TreeMap<>(uses));
  }

  /** The corrections that a table is marked with. */
  public static ChannelMap of(EventTable table) {
    List<String> keys = keys(table);
    Map<String, String> uses = new TreeMap<>();
    IntStream.range(0, keys.size())
        .forEach(i -> correction(table, i).ifPresent(use -> uses.put(keys.get(i), use)));
    return new ChannelMap(uses);
  }

  /** These corrections and later ones, which win. */
  public ChannelMap with(ChannelMap later) {
    Map<String, String> both = new TreeMap<>(uses);
    both.putAll(later.uses);
    return new ChannelMap(both);
  }

  /** A name for each channel that holds in any file of the panel, whatever the channel order. */
  public static List<String> keys(EventTable table) {
    List<String> keys = new ArrayList<>();
    for (Channel channel : table.channels()) {
      String stem = (channel.name() + " :: " + channel.label()).toLowerCase(Locale.ROOT);
      String key = stem;
      for (int copy = 2; keys.contains(key); copy++) {
        key = stem + " (" + copy + ")";
      }
      keys.add(key);
    }
    return keys;
  }

  /** The same for files with the same names and labels, from the same kind of cytometer. */
  public static String panelId(EventTable table) {
    String all = keys(table).stream().sorted().collect(Collectors.joining("\n"));
    return Sha256.of((table.keyword("$CYT").orElse("") + "\n" + all).getBytes(UTF_8));
  }

  /** The table, marked with these corrections and with a warning that lists them. */
  public EventTable applyTo(EventTable table) {
    EventTable.Builder corrected =
        table.toBuilder().withoutWarnings(FileWarning.Kind.CHANNELS_CORRECTED);
    List<String> keys = keys(table);
    List<String> changes = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      String use = uses.getOrDefault(keys.get(i), "").strip();
      if (!use.isEmpty()) {
        corrected.keyword(KEYWORD + (i + 1), use);
        changes.add(table.channels().get(i).title() + " as " + use);
      }
    }
    String message = "The lab's channel map reads " + String.join(", ", changes) + ".";
    return changes.isEmpty()
        ? table
        : corrected.warning(new FileWarning(FileWarning.Kind.CHANNELS_CORRECTED, message)).build();
  }

  static Optional<String> correction(EventTable table, int channel) {
    return table.keyword(KEYWORD + (channel + 1));
  }
}
