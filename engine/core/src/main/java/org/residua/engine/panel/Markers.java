package org.residua.engine.panel;

import java.util.List;

/** The canonical names of the markers that matter in CLL. */
public final class Markers {
  public static final String CD3 = "CD3";
  public static final String CD5 = "CD5";
  public static final String CD10 = "CD10";
  public static final String CD19 = "CD19";
  public static final String CD20 = "CD20";
  public static final String CD22 = "CD22";
  public static final String CD23 = "CD23";
  public static final String CD38 = "CD38";
  public static final String CD43 = "CD43";
  public static final String CD45 = "CD45";
  public static final String CD49D = "CD49d";
  public static final String CD79B = "CD79b";
  public static final String CD81 = "CD81";
  public static final String CD200 = "CD200";
  public static final String ROR1 = "ROR1";
  public static final String KAPPA = "Kappa";
  public static final String LAMBDA = "Lambda";
  public static final String VIABILITY = "Viability";

  /** A call needs two of these beside scatter, CD19 and CD5. */
  public static final List<String> DISTINGUISHING =
      List.of(CD20, CD43, CD79B, CD81, CD22, CD200, ROR1);

  public static final List<String> ALL =
      List.of(
          CD3, CD5, CD10, CD19, CD20, CD22, CD23, CD38, CD43, CD45, CD49D, CD79B, CD81, CD200, ROR1,
          KAPPA, LAMBDA, VIABILITY);

  private Markers() {}

  /** The canonical names in a label, such as CD4 and CD20 in "cd4+CD20:PB-A". */
  public static List<String> in(String label) {
    return Label.of(label).markers();
  }
}
