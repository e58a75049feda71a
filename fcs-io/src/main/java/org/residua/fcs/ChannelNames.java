package org.residua.fcs;

import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds channels by the names that matrices and other files call them. */
final class ChannelNames {
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

  private final List<Channel> channels;
  private final List<String> looseNames;
  private final List<String> looseLabels;

  ChannelNames(List<Channel> channels) {
    this.channels = channels;
    looseNames = channels.stream().map(channel -> loose(channel.detector())).toList();
    looseLabels = channels.stream().map(channel -> loose(channel.label())).toList();
  }

  /** The first channel not yet taken that has the name exactly, loosely, or as its label. */
  OptionalInt find(String name, List<Integer> taken) {
    String wanted = loose(new Channel(name.split("::", 2)[0].strip(), "", 0).detector());
    return IntStream.concat(
            where(i -> channels.get(i).name(), name.strip()),
            IntStream.concat(where(looseNames::get, wanted), where(looseLabels::get, wanted)))
        .filter(i -> !taken.contains(i))
        .findFirst();
  }

  private IntStream where(Function<Integer, String> text, String wanted) {
    return IntStream.range(0, wanted.isEmpty() ? 0 : channels.size())
        .filter(i -> text.apply(i).equals(wanted));
  }

  /** R turns punctuation into dots, FlowJo turns slashes into underscores, people change case. */
  static String loose(String name) {
    return PUNCTUATION.matcher(name.toLowerCase(Locale.ROOT)).replaceAll("");
  }
}
