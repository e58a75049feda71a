package org.residua.engine.quality;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.residua.engine.panel.Markers;

/** The normal cells on which a marker's staining is read. Stored records hold these names. */
public enum Carrier {
  B_CELLS("B cells", true, Markers.CD19, Markers.CD20, Markers.CD22, Markers.CD79B, Markers.CD200),
  T_CELLS("T cells", true, Markers.CD3, Markers.CD5, Markers.CD43, Markers.CD45, Markers.CD81),
  LIGHT_CHAIN("its B cells", true, Markers.KAPPA, Markers.LAMBDA),
  MYELOID("granulocytes", false, Markers.CD10),
  /** For a marker that only some normal cells carry, in a share that differs between donors. */
  BRIGHTEST("brightest lymphocytes", false);

  private final String title;
  private final boolean steady;
  private final String markers;

  Carrier(String title, boolean steady, String... markers) {
    this.title = title;
    this.steady = steady;
    this.markers = String.join(" ", markers);
  }

  /** For a detector. Of several markers on one, the first with known carriers decides. */
  static Carrier of(List<String> markers) {
    return Arrays.stream(values())
        .filter(each -> !Collections.disjoint(List.of(each.markers.split(" ", -1)), markers))
        .findFirst()
        .orElse(BRIGHTEST);
  }

  public String title() {
    return title;
  }

  /** Whether every healthy donor's cells stain alike, so that a change can fail a control. */
  public boolean steady() {
    return steady;
  }
}
