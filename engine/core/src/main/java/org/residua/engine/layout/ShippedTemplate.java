package org.residua.engine.layout;

import java.util.ArrayList;
import java.util.List;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Readout;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Lymphocytes;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;

/** The templates that come with Residua. Each is laid out for the tube and the markers at hand. */
public enum ShippedTemplate {
  ERIC("ERIC strategy"),
  LIGHT_CHAINS("Light chains");

  private static final String FORWARD = "FSC-A";
  private static final String SIDE = "SSC-A";

  private final String title;

  ShippedTemplate(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /**
   * Its gates as a start for the lab's own, all of them following the T cells.
   *
   * @throws IllegalArgumentException if the panel lacks a marker that it needs
   */
  public Template on(Sample sample, Readout tube) {
    Template template =
        this == ERIC ? eric(new Drafter(sample, tube)) : lightChains(new Drafter(sample, tube));
    boolean landmark = sample.lymphocytes().tCells().cardinality() >= Lymphocytes.LEAST_T_CELLS;
    return template.tiedTo(
        sample,
        tube,
        template.gating().strategy().gates().stream().filter(_ -> landmark).map(Gate::id).toList());
  }

  /** One region on each pair of the core markers. CLL is what lies in all of them. */
  private static Template eric(Drafter draft) {
    draft.require(Markers.CD19, Markers.CD5);
    String bCells = bCells(draft);
    List<String> regions = new ArrayList<>();
    if (draft.has(Markers.CD20)) {
      regions.add(
          draft.box(
              "CD5+ CD20 dim",
              bCells,
              draft.belowB(Markers.CD20, 0.35),
              draft.aboveNone(Markers.CD5)));
    } else {
      regions.add(draft.box("CD5+", bCells, draft.any(Markers.CD19), draft.aboveNone(Markers.CD5)));
    }
    if (draft.has(Markers.CD81) && draft.has(Markers.CD43)) {
      regions.add(
          draft.box(
              "CD43+ CD81 dim",
              bCells,
              draft.belowB(Markers.CD81, -0.2),
              draft.aboveNone(Markers.CD43)));
    }
    if (draft.has(Markers.CD79B)) {
      String beside = draft.has(Markers.CD43) ? Markers.CD43 : Markers.CD5;
      regions.add(
          draft.box(
              "CD79b dim", bCells, draft.belowB(Markers.CD79B, 0.7), draft.aboveNone(beside)));
    }
    if (draft.has(Markers.CD3)) {
      regions.add(draft.box("CD3−", bCells, draft.belowT(Markers.CD3), draft.any(Markers.CD19)));
    }
    String cll = draft.add("CLL by hand", bCells, Combination.and(regions.toArray(String[]::new)));
    draft.gating = draft.gating.withRole(cll, PopulationRole.CLL);
    draft.plot(bCells, Markers.CD19, Markers.CD5);
    draft.plot(bCells, Markers.CD22, Markers.CD81);
    draft.plot(Population.LEUKOCYTES, Markers.CD19, Markers.CD5);
    draft.plot(bCells, Markers.CD79B, Markers.CD20);
    return draft.template();
  }

  private static Template lightChains(Drafter draft) {
    draft.require(Markers.CD19, Markers.KAPPA, Markers.LAMBDA);
    String bCells = bCells(draft);
    draft.chains("", bCells);
    if (draft.has(Markers.CD5)) {
      draft.chains(
          "CD5+ ",
          draft.box("CD5+ B cells", bCells, draft.any(Markers.CD19), draft.aboveNone(Markers.CD5)));
    }
    for (String marker : List.of(Markers.CD5, Markers.CD10, Markers.CD38, Markers.CD200)) {
      draft.plot(bCells, Markers.CD20, marker);
    }
    draft.plot(bCells, Markers.KAPPA);
    draft.plot(bCells, Markers.LAMBDA);
    return draft.template();
  }

  private static String bCells(Drafter draft) {
    draft.require(FORWARD, SIDE);
    draft.plot(Population.ALL, "Time", SIDE);
    draft.plot(Population.ALL, FORWARD, "FSC-H");
    draft.plot(Population.ALL, FORWARD, SIDE);
    draft.plot(Population.ALL, Markers.CD45, SIDE);
    return draft.box(
        "CD19+", Population.LEUKOCYTES, draft.aboveNone(Markers.CD19), draft.lymphoid(SIDE));
  }
}
