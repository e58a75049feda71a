package org.residua.engine.panel;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fluorochromes under the names that makers and labs give them, from {@code dyes.txt}. */
final class Dyes {
  /** The "a 700" of "CD79a 700" and the "RB 705" of "CD45RB 705" are no dyes. */
  private static final String NOT_A_SUFFIX = "(?!(?<=[\\dR])(?:A|R|RB)[-_./ ]\\d)";

  static final Dyes KNOWN = new Dyes(NameTable.rows("dyes.txt"), NOT_A_SUFFIX);

  private final List<Spelling> spellings;

  /** Matches where any dye starts, even straight after another word. */
  private final Pattern any;

  Dyes(List<List<String>> rows, String before) {
    spellings =
        rows.stream()
            .map(row -> Spelling.of(row.get(0), "(?i)", row.get(1), "(?![A-Z\\d])"))
            .toList();
    any =
        Pattern.compile(
            spellings.stream()
                .map(dye -> dye.pattern().pattern())
                .collect(Collectors.joining("|", "(?i)" + before + "(?:", ")")));
  }

  /** The canonical name of the first dye in the text, or an empty one. */
  String find(String text) {
    Matcher found = any.matcher(text);
    while (found.find()) {
      for (Spelling dye : spellings) {
        Matcher match = dye.pattern().matcher(found.group());
        if (match.matches() && startsWord(text, found.start())) {
          return match.replaceFirst(dye.name());
        }
      }
    }
    return "";
  }

  String remove(String text) {
    return any.matcher(text)
        .replaceAll(
            dye -> startsWord(text, dye.start()) ? " " : Matcher.quoteReplacement(dye.group()));
  }

  /** A dye may touch the marker before it, as in CD19PE and CD79bPE. */
  private static boolean startsWord(String text, int at) {
    return at == 0
        || !Character.isLetter(text.charAt(at - 1))
        || (at > 1 && Character.isDigit(text.charAt(at - 2)));
  }
}
