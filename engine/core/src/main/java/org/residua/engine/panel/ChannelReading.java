package org.residua.engine.panel;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/**
 * What one channel says about itself, before it is weighed against the others.
 *
 * @param corrected whether the user has said what it is
 */
record ChannelReading(PanelChannel channel, Pulse pulse, boolean corrected) {
  /** The measures of a pulse, from the most useful to the least. */
  enum Pulse {
    AREA,
    HEIGHT,
    WIDTH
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

  private static final Pattern HEIGHT = measure("H", "HEIGHT|PEAK");
  private static final Pattern WIDTH = measure("W", "WIDTH|\\bTOF");
  private static final Pattern AREA = Pattern.compile("(?i)[-_. ]A\\b");

  /** The words of a channel's name that describe the instrument, and no stain. */
  private static final Pattern HARDWARE =
      Pattern.compile(
          "(?i)(?<![\\p{L}\\d])(?:[AHW]|INT|PEAK|TOF|AREA|HEIGHT|WIDTH|[AH]?(?:LIN|LOG)[AH]?|LINEAR|LOGICAL|LOGICLE|(?:FL|UV|YG|[BVRY]L?|L|P|PMT|CH|COLUMN)"
              + " ?\\d*|\\d+(?:NM|LP|[AHW])?|BLUE|RED"
              + "|GREEN|GRN|YELLOW|YEL|VIOLET|FLUORESCENCE|BLANK|EMPTY|NONE|NULL|UNSTAINED|NA|AF)"
              + "(?![\\p{L}\\d])");

  private static Pattern measure(String letter, String words) {
    return Pattern.compile(
        "(?i)(?:[-_. ]|^[FS]SC|LIN|LOG)" + letter + "(?:LIN|LOG)?(?![A-Z\\d])|" + words);
  }

  static ChannelReading of(EventTable table, int index) {
    Channel channel = table.channels().get(index);
    return ChannelMap.correction(table, index)
        .map(use -> asCorrected(index, channel, use))
        .orElseGet(() -> asNamed(table, index, channel));
  }

  private static ChannelReading asCorrected(int index, Channel channel, String use) {
    Role role =
        Arrays.stream(Role.values())
            .filter(candidate -> candidate.title().equalsIgnoreCase(use))
            .findFirst()
            .orElse(Role.MARKER);
    List<String> known = Markers.in(use);
    List<String> markers = role != Role.MARKER ? List.of() : known.isEmpty() ? List.of(use) : known;
    return new ChannelReading(
        new PanelChannel(index, channel, role, markers, dye(channel)), Pulse.AREA, true);
  }

  private static ChannelReading asNamed(EventTable table, int index, Channel channel) {
    Pulse pulse = pulseOf(channel);
    Role role =
        switch (table.kind(index)) {
          case FORWARD_SCATTER -> List.of(Role.FSC_A, Role.FSC_H, Role.FSC_W).get(pulse.ordinal());
          case SIDE_SCATTER -> List.of(Role.SSC_A, Role.SSC_H, Role.SSC_W).get(pulse.ordinal());
          case TIME -> Role.TIME;
          case BOOKKEEPING -> Role.OTHER;
          case FLUORESCENCE -> pulse == Pulse.WIDTH ? Role.OTHER : Role.MARKER;
        };
    List<String> markers = role == Role.MARKER ? markers(channel) : List.of();
    PanelChannel read =
        new PanelChannel(index, channel, role, markers, role.isScatter() ? "" : dye(channel));
    return new ChannelReading(
        role == Role.MARKER && markers.isEmpty() ? read.unused() : read, pulse, false);
  }

  private static Pulse pulseOf(Channel channel) {
    for (String text : List.of(channel.detector(), channel.label())) {
      if (WIDTH.matcher(text).find()) {
        return Pulse.WIDTH;
      } else if (HEIGHT.matcher(text).find()) {
        return Pulse.HEIGHT;
      } else if (AREA.matcher(text).find()) {
        break;
      }
    }
    return Pulse.AREA;
  }

  private static List<String> markers(Channel channel) {
    String name = channel.detector();
    boolean labelled = !channel.label().isEmpty() && !channel.label().equalsIgnoreCase(name);
    List<String> known = labelled ? Markers.in(channel.label()) : List.of();
    if (!known.isEmpty()) {
      return known;
    }
    // A detector that is merely called DAPI-A says nothing of what was in the tube.
    boolean detector = name.matches("(?i).*[-.][AHW]");
    boolean stain = name.matches("(?i).*(?:LIVE|DEAD|VIAB).*");
    known =
        Markers.in(name).stream()
            .filter(marker -> !Markers.VIABILITY.equals(marker) || stain || !(detector || labelled))
            .toList();
    if (!known.isEmpty() || (detector && !labelled)) {
      return known;
    }
    String text = Dyes.remove(labelled ? channel.label() : name);
    boolean worded = HARDWARE.matcher(text).replaceAll("").chars().anyMatch(Character::isLetter);
    String word = text.replaceAll("[-. ][AHW]$|;.*", "").replaceAll("^[-_:,./ ]+|[-_:,./ ]+$", "");
    return worded && !word.isEmpty() ? List.of(word) : List.of();
  }

  private static String dye(Channel channel) {
    String labelled = Dyes.find(channel.label());
    return labelled.isEmpty() ? Dyes.find(channel.detector()) : labelled;
  }

  private String name() {
    return channel.channel().name().toLowerCase(Locale.ROOT);
  }

  /** Whether the other adds nothing to this one: the same signal, measured or stored less well. */
  boolean shadows(ChannelReading other) {
    boolean sameSignal =
        channel.role() != Role.MARKER
            || corrected != other.corrected
            || pulse != other.pulse
            || channel.dye().equals(other.channel.dye());
    return sameSignal && channel.use().equals(other.channel.use());
  }
}
