package org.residua.fcs;

import java.util.Locale;
import java.util.regex.Pattern;

/** What a channel measures, as far as its name tells. */
public enum ChannelKind {
  FORWARD_SCATTER,
  SIDE_SCATTER,
  TIME,
  /** Row numbers, labels, gate flags and the instrument's housekeeping. */
  BOOKKEEPING,
  FLUORESCENCE;

  private static final int LARGEST_CLASS = 64;
  private static final int FEWEST_TO_TELL = 10;
  private static final Pattern STAIN = Pattern.compile("(?i)CD.?\\d");
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Before a scatter's name may stand its laser, and after it its number, measure and scale. */
  private static final String LASER =
      "(x?\\d{3}(nm)? ?(\\d\\d )?|(violet|blue|red|yellow|uv|[vbry]l?) ?)?";

  private static final String SUFFIX =
      "\\d{0,3}([ahw]|[ahw]?(lin|log)[ahw]?|int|peak|tof|area|height|width)?( .*)?";
  private static final Pattern FORWARD =
      Pattern.compile(
          LASER
              + "(fsc?|fals|sals|fws|(forward|fwd|forw) ?(light )?(scatter|scat|sc)|forward)"
              + SUFFIX);

  /** Sony calls its side scatter back scatter, and Apogee large-angle light scatter. */
  private static final Pattern SIDE =
      Pattern.compile(
          LASER
              + "(ssc?|bsc|rals|lals|sws|(side(ward)?|back|orthogonal) ?(light )?(scatter|scat|sc))"
              + SUFFIX);

  private static final Pattern CLOCK =
      Pattern.compile(
          "(event|acquisition|elapsed)? ?(time ?(stamp)?|zeit|temps|tiempo)( (?!msw).*)?|hdr t");
  private static final Pattern HOUSEKEEPING =
      Pattern.compile(
          "|x|(true |cell )?(labels?|class|type)|truth|populations?( .*)?|clusters?( .*)?"
              + "|gates?( .*)?|(row|event|cell|sample|file) ?(id|no|nr|n|num|number|index|count"
              + "|names?|identifier|length)?|id|index|unnamed.*|unused.*|residua .*"
              + "|time ?(\\d|msw)|computed time|hdr (?!t$).*|doublet|(pulse )?width|ratio|prism|ev"
              + "|sort .*|(opt ?|fit ?)?(t ?sne|umap|trimap) ?[xy\\d].*|original( ?id| frame)?"
              + "|(flowsom|phenograph|metacluster|omiq).*|orig row number|(event|cell) ?info"
              + "|trigger pulse width|(tl|tm)sw|drop phase|roi bits.*|lut .*|tray [xy]");

  /** Gate flags and class numbers go by any name, and must never pass for a marker. */
  static ChannelKind of(Channel channel, float[] values) {
    ChannelKind named = channel.kind();
    boolean stained = !channel.label().isEmpty() || STAIN.matcher(channel.name()).find();
    int largestCode = named == FLUORESCENCE && !stained ? LARGEST_CLASS : 1;
    for (float value : values) {
      if (value != (int) value || value > largestCode || value < -1) {
        return named;
      }
    }
    return values.length < FEWEST_TO_TELL ? named : BOOKKEEPING;
  }

  static ChannelKind of(String name, String label) {
    ChannelKind named = of(name);
    if (named != FLUORESCENCE || label.isBlank()) {
      // R and some converters leave the name empty, or a bare letter, and fill in the label.
      return name.isBlank() && !label.isBlank() ? of(label) : named;
    }
    ChannelKind labelled = of(label);
    // A label of punctuation alone, as in "-", leaves a detector a detector.
    return label.chars().anyMatch(Character::isLetterOrDigit) ? labelled : FLUORESCENCE;
  }

  private static ChannelKind of(String text) {
    String words = SEPARATORS.matcher(text.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
    if (FORWARD.matcher(words).matches()) {
      return FORWARD_SCATTER;
    } else if (SIDE.matcher(words).matches()) {
      return SIDE_SCATTER;
    } else if (HOUSEKEEPING.matcher(words).matches()) {
      return BOOKKEEPING;
    }
    return CLOCK.matcher(words).matches() ? TIME : FLUORESCENCE;
  }
}
