package org.residua.fcs;

import java.util.Comparator;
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
  private final List<String> signals;

  ChannelNames(List<Channel> channels) {
    this.channels = channels;
    looseNames = channels.stream().map(channel -> loose(channel.detector())).toList();
    looseLabels = channels.stream().map(channel -> loose(channel.label())).toList();
    signals = channels.stream().map(Channel::signal).toList();
  }

  /** The first channel not yet taken that has the name exactly, loosely, or as its label. */
  OptionalInt find(String name, List<Integer> taken) {
    String wanted = loose(called(name).detector());
    return IntStream.concat(
            where(i -> channels.get(i).name(), name.strip()),
            IntStream.concat(where(looseNames::get, wanted), where(looseLabels::get, wanted)))
        .filter(i -> !taken.contains(i))
        .findFirst();
  }

  /**
   * As {@link #find}, or else another measure of the same detector, or in "detector :: label" the
   * channel that goes by the label.
   */
  OptionalInt findDetector(String name, List<Integer> taken) {
    OptionalInt exact = find(name, taken);
    if (exact.isPresent() || find(name, List.of()).isPresent()) {
      return exact;
    }
    Channel called = called(name);
    return IntStream.concat(
            where(signals::get, called.signal())
                .boxed()
                .sorted(Comparator.comparing(i -> channels.get(i).pulse()))
                .mapToInt(i -> i),
            where(looseNames::get, loose(called.label())))
        .filter(i -> !taken.contains(i) && channels.get(i).pulse() != Pulse.WIDTH)
        .findFirst();
  }

  /** FlowJo writes "Comp-APC-A :: CD5", and R makes that "Comp.APC.A....CD5". */
  static Channel called(String header) {
    String[] parts = header.split("::|\\.{4}", 2);
    String label = parts.length > 1 ? parts[1].strip() : "";
    return new Channel(parts[0].strip(), "null".equals(label) ? "" : label, 1);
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
