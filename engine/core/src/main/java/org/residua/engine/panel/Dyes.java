package org.residua.engine.panel;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Fluorochromes under the names that makers and labs give them. */
final class Dyes {

  /** Tandems stand before their donors. */
  private static final List<Spelling> KNOWN =
      Spelling.table(
          "(?i)",
          "(?![A-Z\\d])",
          "PerCP-Cy5.5=PerCP (?:Cy|Cyanine) 5 5|PCP(?: Cy)? 5 5|PerCP 5 5",
          "PerCP-eFluor $1=PerCP (?:eFluor|eF) (\\d{3})",
          "PerCP-Vio $1=PerCP Vio (\\d{3})",
          "PerCP=PerCP",
          "PE-Cy5.5=PE (?:Cy|Cyanine) 5 5|PC 5 5",
          "PE-Cy$1=(?:PE (?:Cy|Cyanine)|PC) ([57])",
          "PE-Texas Red=PE (?:Texas Red|Tx Red|TR)|ECD",
          "PE-CF594=PE CF 594",
          "PE-Dazzle 594=PE Dazzle(?: 594)?",
          "PE-Vio $1=PE Vio (\\d{3})",
          "PE-Fire $1=PE Fire (\\d{3})",
          "PE=R?PE|RD1",
          "APC-Cy7=APC (?:Cy|Cyanine) 7",
          "APC-H7=APC H7",
          "APC-$1$2=APC (R|C)(7\\d\\d)",
          "APC-AF$1=(?:APC (?:Alexa(?: Fluor)?|AF|Ax|A)|AA) (7\\d\\d)",
          "APC-Fire $1=APC Fire (\\d{3})",
          "APC-eFluor $1=APC (?:eFluor|eF) (\\d{3})",
          "APC-Vio $1=APC Vio (\\d{3})",
          "APC=APC",
          "FITC=FITC",
          "AF$1=(?:Alexa(?: Fluor)?™?|AF|Ax|A) ([4-7]\\d\\d)",
          "BUV$1=BUV (\\d{3})",
          "BV$1=(?:BV|Brilliant Violet) (?!450|500)(\\d{3})",
          "BB$1=BB (\\d{3})",
          "V$1=(?:BD )?(?:Horizon |H)?V(450|500)(?: C)?",
          "$1$2=(RB|RY|R)(5[4-9]\\d|[67]\\d\\d)",
          "Pacific Blue=Pac(?:ific)? Blue?|PacB|PBE?",
          "Pacific Orange=Pac(?:ific)? Orange|PacO|PO",
          "Krome Orange=Krome? Orange|KrO|KO",
          "OC515=OC 515",
          "eFluor $1=(?:eFluor|eF) (\\d{3})",
          "Super Bright $1=(?:Super Bright|SB) (\\d{3})",
          "Qdot $1=(?:Qdot|QD) (\\d{3})",
          "cFluor $1=cFluor ([A-Z]{1,3}\\d{3})",
          "Spark $1 $2=Spark ([A-Z]{1,6}) (\\d{3})",
          "VioBlue=Vio Blue",
          "VioGreen=Vio Green",
          "AmCyan=Am Cyan");

  /** Matches where any dye starts, even straight after another word. */
  static final Pattern ANY =
      Pattern.compile(
          KNOWN.stream().map(dye -> dye.pattern().pattern()).collect(Collectors.joining("|")));

  private Dyes() {}

  /** The canonical name of the first dye in the text, or an empty one. */
  static String find(String text) {
    Matcher any = ANY.matcher(text);
    while (any.find()) {
      for (Spelling dye : KNOWN) {
        Matcher match = dye.pattern().matcher(any.group());
        if (match.matches() && startsWord(text, any.start())) {
          return match.replaceFirst(dye.name());
        }
      }
    }
    return "";
  }

  static String remove(String text) {
    return ANY.matcher(text)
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
