package org.residua.app.workflow.files;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.ChannelQuestion;
import org.residua.engine.panel.ChannelRole;
import org.residua.engine.panel.Markers;
import org.residua.engine.panel.Panel;
import org.residua.engine.panel.PanelChannel;
import org.residua.engine.prepare.OpenQuestions;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.fcs.EventTable;

/** A channel map in the making: what the user has typed, one use per channel, and what is amiss. */
public final class ChannelMapDraft {
  private final EventTable table;
  private final List<PanelChannel> channels;

  private final List<ChannelQuestion> questions;

  /** Gates the table, since some questions come from its cells. */
  public ChannelMapDraft(EventTable table) {
    this.table = table;
    Sample sample = Preparation.prepare(table);
    channels = sample.panel().channels();
    questions = OpenQuestions.of(sample);
  }

  public List<ChannelQuestion> questions() {
    return questions;
  }

  /** Whether a channel's use is in question, so that it must be chosen and is always kept. */
  public boolean asksAbout(int channel) {
    return questions.stream().anyMatch(question -> question.channels().contains(channel));
  }

  /** Whether every channel in question has been given a use. */
  public boolean answeredBy(List<String> uses) {
    return IntStream.range(0, uses.size()).noneMatch(i -> asksAbout(i) && uses.get(i).isBlank());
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
      if (asksAbout(channel.index()) || !use.equalsIgnoreCase(channel.use())) {
        corrections.put(keys.get(channel.index()), use);
      }
    }
    return new ChannelMap(corrections);
  }

  /** Why the draft cannot be saved: two channels would be read as one thing. */
  public Optional<String> conflict(List<String> uses) {
    Panel panel = Panel.of(table, map(uses));
    return IntStream.range(0, channels.size())
        .filter(
            i ->
                panel.channel(i).role() == ChannelRole.OTHER
                    || panel.questions().stream()
                        .anyMatch(q -> q.channels().size() > 1 && q.channels().contains(i)))
        .mapToObj(i -> use(uses, i))
        .filter(use -> !use.equalsIgnoreCase(ChannelRole.OTHER.title()))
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
    return uses.get(channel).isBlank() ? ChannelRole.OTHER.title() : uses.get(channel).strip();
  }
}
