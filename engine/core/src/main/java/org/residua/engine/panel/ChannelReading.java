package org.residua.engine.panel;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;
import org.residua.fcs.Pulse;

/**
 * What one channel says about itself, before it is weighed against the others.
 *
 * @param corrected whether the user has said what it is
 * @param understood whether its markers are known ones, and not just the words of its label
 */
record ChannelReading(PanelChannel channel, Pulse pulse, boolean corrected, boolean understood) {
  /**
   * One way to read labels.
   *
   * @param viabilityDetectors matches the names that a detector gets only when that dye is in use
   */
  record Dialect(
      Function<String, List<String>> markers,
      Predicate<String> blank,
      Dyes dyes,
      String viabilityDetectors) {
    static final Dialect CURRENT =
        new Dialect(
            Markers::in,
            text -> Label.of(text).blank(),
            Dyes.KNOWN,
            "LIVE|DEAD|VIA[BDK]|ZOMBIE|GHOST|AMINE|FV[SD]|VIOBIL");

    static Dialect first() {
      return new Dialect(FirstSpellings::find, _ -> false, FirstSpellings.DYES, "LIVE|DEAD|VIAB");
    }

    String dye(Channel channel) {
      String labelled = dyes.find(channel.label());
      return labelled.isEmpty() ? dyes.find(channel.detector()) : labelled;
    }
  }

  /** Of two channels for one thing, the better comes first, whatever the file's order. */
  static final Comparator<ChannelReading> BEST_FIRST =
      Comparator.comparing((ChannelReading reading) -> !reading.corrected)
          .thenComparing(reading -> !reading.channel.channel().namedCompensated())
          .thenComparing(ChannelReading::pulse)
          .thenComparingInt(reading -> reading.channel.markers().size())
          .thenComparing(reading -> reading.name().contains("log"))
          .thenComparingInt(reading -> reading.name().length())
          .thenComparing(ChannelReading::name);

  static ChannelReading of(EventTable table, int index, Dialect dialect) {
    return ChannelMap.correction(table, index)
        .map(use -> asCorrected(index, table.channels().get(index), use, dialect))
        .orElseGet(() -> asNamed(table, index, dialect));
  }

  private static ChannelReading asCorrected(
      int index, Channel channel, String use, Dialect dialect) {
    ChannelRole role =
        Arrays.stream(ChannelRole.values())
            .filter(candidate -> candidate.title().equalsIgnoreCase(use))
            .findFirst()
            .orElse(ChannelRole.MARKER);
    List<String> known = dialect.markers().apply(use);
    List<String> markers =
        role != ChannelRole.MARKER ? List.of() : known.isEmpty() ? List.of(use) : known;
    return new ChannelReading(
        new PanelChannel(index, channel, role, markers, dialect.dye(channel)),
        Pulse.AREA,
        true,
        true);
  }

  private static ChannelReading asNamed(EventTable table, int index, Dialect dialect) {
    Channel channel = table.channels().get(index);
    Pulse pulse = channel.pulse();
    ChannelRole role =
        switch (table.kind(index)) {
          case FORWARD_SCATTER ->
              List.of(ChannelRole.FSC_A, ChannelRole.FSC_H, ChannelRole.FSC_W).get(pulse.ordinal());
          case SIDE_SCATTER ->
              List.of(ChannelRole.SSC_A, ChannelRole.SSC_H, ChannelRole.SSC_W).get(pulse.ordinal());
          case TIME -> ChannelRole.TIME;
          case BOOKKEEPING -> ChannelRole.OTHER;
          case FLUORESCENCE -> pulse == Pulse.WIDTH ? ChannelRole.OTHER : ChannelRole.MARKER;
        };
    List<String> known = role == ChannelRole.MARKER ? known(channel, dialect) : List.of();
    boolean unknown = role == ChannelRole.MARKER && known.isEmpty();
    List<String> markers = unknown ? ownWords(channel, dialect) : known;
    PanelChannel read =
        new PanelChannel(
            index, channel, role, markers, role.isScatter() ? "" : dialect.dye(channel));
    return new ChannelReading(
        unknown && markers.isEmpty() ? read.unused() : read, pulse, false, !unknown);
  }

  private static List<String> known(Channel channel, Dialect dialect) {
    boolean labelled = isLabelled(channel);
    List<String> known = labelled ? dialect.markers().apply(channel.label()) : List.of();
    if (!known.isEmpty()) {
      return known;
    }
    // A detector that is merely called DAPI-A says nothing of what was in the tube.
    boolean stain =
        channel.detector().matches("(?i).*(?:" + dialect.viabilityDetectors() + ").*")
            || !(isDetector(channel) || labelled);
    return dialect.markers().apply(channel.detector()).stream()
        .filter(marker -> stain || !Markers.VIABILITY.equals(marker))
        .toList();
  }

  /** A marker that is in no table goes by its label, less the dye. */
  private static List<String> ownWords(Channel channel, Dialect dialect) {
    if ((isDetector(channel) && !isLabelled(channel)) || dialect.blank().test(wording(channel))) {
      return List.of();
    }
    String text = dialect.dyes().remove(wording(channel));
    boolean worded =
        Label.HARDWARE.matcher(text).replaceAll("").chars().anyMatch(Character::isLetter);
    String word = text.replaceAll("[-. ][AHW]$|;.*", "").replaceAll("^[-_:,./ ]+|[-_:,./ ]+$", "");
    return worded && !word.isEmpty() ? List.of(word) : List.of();
  }

  /** The text that says what a channel holds. */
  private static String wording(Channel channel) {
    return isLabelled(channel) ? channel.label() : channel.detector();
  }

  private static boolean isLabelled(Channel channel) {
    return !channel.label().isEmpty() && !channel.label().equalsIgnoreCase(channel.detector());
  }

  private static boolean isDetector(Channel channel) {
    return channel.detector().matches("(?i).*[-.][AHW]");
  }

  /** The markers whose names stand in its label, even if that is not understood. */
  List<String> mentioned() {
    return Label.of(wording(channel.channel())).mentioned();
  }

  /** False for a label that names some other antigen, whatever else it says. */
  boolean mightMatter() {
    List<String> mentioned = mentioned();
    return mentioned.isEmpty() || !Collections.disjoint(mentioned, Markers.ALL);
  }

  String name() {
    return channel.channel().name().toLowerCase(Locale.ROOT);
  }

  /** Whether the other adds nothing to this one: the same signal, measured or stored less well. */
  boolean shadows(ChannelReading other, EventTable table) {
    if (!channel.use().equals(other.channel.use())) {
      return false;
    }
    boolean copy =
        !name().equals(other.name())
            && (channel.role() != ChannelRole.MARKER
                || sameDetector(other)
                || (pulse != other.pulse && !isDetector(channel.channel())));
    return copy
        || corrected != other.corrected
        || Arrays.equals(table.column(channel.index()), table.column(other.channel.index()));
  }

  /** The first release also took two channels of one dye, or of none, for copies. */
  boolean shadowedAtFirst(ChannelReading other) {
    boolean sameSignal =
        channel.role() != ChannelRole.MARKER
            || corrected != other.corrected
            || pulse != other.pulse
            || channel.dye().equals(other.channel.dye());
    return sameSignal && channel.use().equals(other.channel.use());
  }

  boolean sameDetector(ChannelReading other) {
    return channel.channel().signal().equals(other.channel.channel().signal());
  }
}
