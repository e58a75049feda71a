package org.residua.fcs;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The make and model in a $CYT, to which labs add their site, a nickname or a serial number. */
final class CytometerModel {
  private static final String MAKERS =
      "BD|Beckman Coulter|Coulter|Cytek|Sony|Miltenyi|Partec|Sysmex|Agilent|Guava|Amnis";

  private static final String MODELS =
      "FACS ?(Canto|Lyric|Aria|Calibur|Verse|Via|Celesta|Symphony|Melody|Discover|Jazz|Vantage)"
          + "|FACScan|Canto|(LSR ?)?Fortessa|LSR|Accuri|Influx|Navios|Gallios|CytoFLEX|DxFLEX"
          + "|Aquios|(Cytomics )?FC ?500|(Epics )?XL|CyAn|MoFlo|Aurora|Northern Lights|DxP\\d*|xP5"
          + "|Attune|MACSQuant|NovoCyte|ZE5|ID7000|SA3800|SP6800|MA900|SH800|XF-1600|CyFlow"
          + "|Cube_\\d+|PAS|EasyCyte|ImageStream|S1[04]00EXi?|CyTOF|Helios|Eclipse|simulated";

  private static final String VARIANTS =
      "III?u?|I|X-?20|A[135]|C6|Plus|EX|[LN]X|NxT|S|S8|Fusion|SORP|Astrios|ADP|VYB|Quanteon"
          + "|Penteon|Advanteon|\\d\\d?(-colour)?";

  private static final Pattern KNOWN =
      Pattern.compile(
          "(?i)(?<!\\p{L})((%s) )?(%s)([ -]?(%s)(?![\\p{L}\\p{N}])){0,2}(?!\\p{L})"
              .formatted(MAKERS, MODELS, VARIANTS));

  private CytometerModel() {}

  /** Only words that are known to be a model's are kept, as a site can be called anything. */
  static String in(String cytometer) {
    Matcher model = KNOWN.matcher(cytometer);
    return model.find() ? model.group() : "unnamed";
  }
}
