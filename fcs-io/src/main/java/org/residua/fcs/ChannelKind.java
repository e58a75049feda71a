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
  private static final String SUFFIX = "\\d?([ahw]|lin|log|int|peak|area|height|width)?( .*)?";
  private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern FORWARD =
      Pattern.compile("((fj)?comp )?(\\d{3} )?(fsc?|fals|forward ?scatter)" + SUFFIX);
  private static final Pattern SIDE =
      Pattern.compile("((fj)?comp )?(\\d{3} |violet |blue |v)?(ssc?|rals|side ?scatter)" + SUFFIX);
  private static final Pattern CLOCK =
      Pattern.compile("(time ?(stamp)?|zeit|temps|tiempo)( (?!msw).*)?|hdr t");
  private static final Pattern HOUSEKEEPING =
      Pattern.compile(
          "|x|(true |cell )?(labels?|class|type)|truth|populations?( .*)?|clusters?( .*)?"
              + "|gates?( .*)?|(row|event|cell|sample|file) ?(id|no|nr|n|num|number|index|count"
              + "|names?|identifier|length)?|id|index|unnamed.*|unused.*|residua .*"
              + "|time ?(\\d|msw)|computed time|hdr (?!t$).*|doublet|(pulse )?width|ratio|prism|ev"
              + "|sort .*|(tsne|umap) ?[xy\\d].*|original ?id");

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
    return of(label);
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
