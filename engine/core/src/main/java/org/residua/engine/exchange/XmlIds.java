package org.residua.engine.exchange;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Set;

/** Ids that XML allows, each used once, and as like the names that they stand for as can be. */
final class XmlIds {
  private final Set<String> used = new HashSet<>(Set.of("FCS", "uncompensated"));

  /** "CD5+ B cells" becomes CD5pos_B_cells. */
  String from(String name) {
    String plain =
        Normalizer.normalize(name.strip(), Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .replace("+", "pos")
            .replaceAll("[^\\w.-]+", "_");
    String stem = plain.matches("[A-Za-z_].*") ? plain : "_" + plain;
    String id = stem;
    for (int copy = 2; !used.add(id); copy++) {
      id = stem + "_" + copy;
    }
    return id;
  }
}
