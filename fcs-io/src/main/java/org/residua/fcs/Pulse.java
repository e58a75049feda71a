package org.residua.fcs;

import java.util.List;
import java.util.regex.Pattern;

/** The measures of a detector's pulse, from the most useful to the least. */
public enum Pulse {
  AREA,
  HEIGHT,
  WIDTH;

  private static final Pattern OF_HEIGHT = measure("H", "HEIGHT|PEAK|\\bHGT");
  private static final Pattern OF_WIDTH = measure("W", "WIDTH|(?<![A-Z])TOF");
  private static final Pattern OF_AREA = Pattern.compile("(?i)[-_. ]A\\b");

  private static Pattern measure(String letter, String words) {
    return Pattern.compile(
        "(?i)(?:[-_. ]|^[BFS]SC|LIN|LOG)" + letter + "(?:LIN|LOG)?(?![A-Z\\d])|" + words);
  }

  /** By the name, then by the label. A channel that names no measure counts as an area. */
  static Pulse of(String name, String label) {
    for (String text : List.of(name, label)) {
      if (OF_WIDTH.matcher(text).find()) {
        return WIDTH;
      } else if (OF_HEIGHT.matcher(text).find()) {
        return HEIGHT;
      } else if (OF_AREA.matcher(text).find()) {
        break;
      }
    }
    return AREA;
  }
}
