package org.residua.engine.panel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.panel.ChannelReading.Dialect;
import org.residua.fcs.ChannelKind;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Pulse;

/** A table's channels by what they are used as. Every look-up gives a position in the table. */
public final class Panel {
  private final List<PanelChannel> channels;
  private final List<PanelChannel> bestFirst;
  private final List<Integer> fluorescence;
  private final List<ChannelQuestion> questions;
  private final List<PanelChannel> unknown;

  private final EventTable table;

  private @Nullable Panel first;

  private Panel(EventTable table, boolean asFirstReleased) {
    this.table = table;
    Dialect dialect = asFirstReleased ? Dialect.first() : Dialect.CURRENT;
    List<ChannelReading> readings =
        IntStream.range(0, table.channels().size())
            .mapToObj(index -> ChannelReading.of(table, index, dialect))
            .sorted(ChannelReading.BEST_FIRST)
            .toList();
    List<ChannelReading> kept = new ArrayList<>();
    List<PanelChannel> ranked = new ArrayList<>();
    List<ChannelReading> unread = new ArrayList<>();
    for (ChannelReading reading : readings) {
      boolean used =
          reading.channel().role() != ChannelRole.OTHER
              && kept.stream()
                  .noneMatch(
                      k ->
                          asFirstReleased ? k.shadowedAtFirst(reading) : k.shadows(reading, table));
      ranked.add(used ? reading.channel() : reading.channel().unused());
      if (used) {
        kept.add(reading);
      }
      if (!reading.understood() && unread.stream().noneMatch(reading::sameDetector)) {
        unread.add(reading);
      }
    }
    bestFirst = List.copyOf(ranked);
    questions = asFirstReleased ? List.of() : Doubts.among(kept, unread);
    unknown =
        unread.stream()
            .filter(
                r ->
                    readings.stream()
                        .noneMatch(
                            o -> o.understood() && o.pulse() != Pulse.WIDTH && o.sameDetector(r)))
            .filter(ChannelReading::mightMatter)
            .map(ChannelReading::channel)
            .toList();
    channels = bestFirst.stream().sorted(Comparator.comparingInt(PanelChannel::index)).toList();
    fluorescence =
        channels.stream().filter(c -> fluoresces(table, c)).map(PanelChannel::index).toList();
  }

  private static boolean fluoresces(EventTable table, PanelChannel channel) {
    return channel.role() == ChannelRole.MARKER
        || (channel.role() == ChannelRole.OTHER
            && table.kind(channel.index()) == ChannelKind.FLUORESCENCE);
  }

  /** Reads the names and labels, and any corrections that the table is marked with. */
  public static Panel of(EventTable table) {
    return new Panel(table, EventFiles.isFirstReading(table));
  }

  public static Panel of(EventTable table, ChannelMap corrections) {
    return of(corrections.applyTo(table));
  }

  /** The same channels under the names that the first release gave them, and its models hold. */
  public synchronized Panel asFirstReleased() {
    if (first == null) {
      first = new Panel(table, true);
    }
    return first;
  }

  /** What the names leave open. The cells may raise more, about the {@link #unknown} channels. */
  public List<ChannelQuestion> questions() {
    return questions;
  }

  /** The detectors with no label, or with one that is in no table; one channel for each. */
  public List<PanelChannel> unknown() {
    return unknown;
  }

  /** The best of the channels that carry just these markers. */
  public OptionalInt indexOfAll(List<String> markers) {
    return find(c -> c.markers().size() == markers.size() && c.markers().containsAll(markers));
  }

  /** Every channel, in the table's order. */
  public List<PanelChannel> channels() {
    return channels;
  }

  public PanelChannel channel(int index) {
    return channels.get(index);
  }

  /** The channels that carry a marker, in the table's order. */
  public List<PanelChannel> markerChannels() {
    return channels.stream().filter(channel -> channel.role() == ChannelRole.MARKER).toList();
  }

  /** The canonical names of all markers, each once. */
  public List<String> markers() {
    return channels.stream().flatMap(channel -> channel.markers().stream()).distinct().toList();
  }

  /** Every channel that measures fluorescence, whether or not it names a marker. */
  public List<Integer> fluorescence() {
    return fluorescence;
  }

  /** The channel of a canonical marker name; one of its own is preferred to a shared one. */
  public OptionalInt indexOf(String marker) {
    return find(channel -> channel.markers().stream().anyMatch(marker::equalsIgnoreCase));
  }

  public OptionalInt indexOf(ChannelRole role) {
    return find(channel -> channel.role() == role);
  }

  public boolean has(String marker) {
    return indexOf(marker).isPresent();
  }

  /** The area where there is one, else the height. */
  public OptionalInt forwardScatter() {
    return indexOf(ChannelRole.FSC_A).isPresent()
        ? indexOf(ChannelRole.FSC_A)
        : forwardScatterHeight();
  }

  /** The area where there is one, else the height. */
  public OptionalInt sideScatter() {
    return indexOf(ChannelRole.SSC_A).isPresent()
        ? indexOf(ChannelRole.SSC_A)
        : sideScatterHeight();
  }

  public OptionalInt forwardScatterHeight() {
    return indexOf(ChannelRole.FSC_H);
  }

  public OptionalInt sideScatterHeight() {
    return indexOf(ChannelRole.SSC_H);
  }

  public OptionalInt time() {
    return indexOf(ChannelRole.TIME);
  }

  private OptionalInt find(Predicate<PanelChannel> wanted) {
    return bestFirst.stream().filter(wanted).mapToInt(PanelChannel::index).findFirst();
  }
}
