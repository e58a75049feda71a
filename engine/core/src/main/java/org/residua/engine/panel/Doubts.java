package org.residua.engine.panel;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The questions that a panel's names raise by themselves. */
final class Doubts {
  /** The channels in use, from best to worst. */
  private final List<ChannelReading> kept;

  private Doubts(List<ChannelReading> kept) {
    this.kept = kept;
  }

  static List<ChannelQuestion> among(List<ChannelReading> kept, List<ChannelReading> unread) {
    Doubts doubts = new Doubts(kept);
    return Stream.of(doubts.rivals(), doubts.lookAlikes(unread), doubts.sharedViability())
        .flatMap(questions -> questions)
        .toList();
  }

  /** A marker's own channel outranks one that it shares, and nothing else settles a tie. */
  private Stream<ChannelQuestion> rivals() {
    List<ChannelQuestion> questions = new ArrayList<>();
    for (String use : kept.stream().flatMap(Doubts::uses).distinct().toList()) {
      List<PanelChannel> claims =
          kept.stream()
              .filter(r -> uses(r).anyMatch(use::equals))
              .map(ChannelReading::channel)
              .toList();
      List<PanelChannel> own = claims.stream().filter(c -> c.markers().size() <= 1).toList();
      List<PanelChannel> rivals =
          (own.isEmpty() && Markers.ALL.contains(use) ? claims : own)
              .stream().sorted(Comparator.comparing(PanelChannel::described)).toList();
      if (rivals.size() > 1) {
        questions.add(
            new ChannelQuestion(
                rivals.stream().map(PanelChannel::index).toList(),
                "%s each claim to be %s. Which is it?"
                    .formatted(
                        rivals.stream()
                            .map(PanelChannel::described)
                            .collect(Collectors.joining(" and ")),
                        use)));
      }
    }
    return questions.stream();
  }

  /** A label with a needed marker's name, and a word that may make it something else. */
  private Stream<ChannelQuestion> lookAlikes(List<ChannelReading> unread) {
    List<String> present = kept.stream().flatMap(Doubts::uses).toList();
    List<ChannelQuestion> questions = new ArrayList<>();
    for (ChannelReading reading : unread) {
      reading.mentioned().stream()
          .filter(marker -> Markers.ALL.contains(marker) && !present.contains(marker))
          // A detector that is called DAPI-A is asked about only if it is stained.
          .filter(marker -> !Markers.VIABILITY.equals(marker))
          .findFirst()
          .map(
              "names %1$s beside a word that is not known. Is it %1$s, or another reagent?"
                  ::formatted)
          .ifPresent(doubt -> questions.add(reading.channel().question(doubt)));
    }
    return questions.stream();
  }

  private Stream<ChannelQuestion> sharedViability() {
    return kept.stream()
        .filter(reading -> !reading.corrected())
        .map(ChannelReading::channel)
        .filter(c -> c.markers().size() > 1 && c.markers().contains(Markers.VIABILITY))
        .map(
            channel ->
                channel.question(
                    "has a viability dye and a marker on one detector. Should all that it stains be"
                        + " left out as dead?"));
  }

  private static Stream<String> uses(ChannelReading reading) {
    PanelChannel channel = reading.channel();
    return channel.role() == ChannelRole.MARKER
        ? channel.markers().stream()
        : Stream.of(channel.use());
  }
}
