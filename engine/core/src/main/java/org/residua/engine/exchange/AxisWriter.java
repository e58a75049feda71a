package org.residua.engine.exchange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Grain;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Signal;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Linear;

/** Writes the axes of gates for {@link GatingMlWriter}, with each scale and matrix defined once. */
final class AxisWriter {
  private final Readout tube;
  private final XmlIds ids;
  private final XmlDraft remarks;
  private final XmlDraft definitions = new XmlDraft("definitions");
  private final Map<Object, String> defined = new HashMap<>();

  /** How an axis's places become the file's, where the standard has no scale with its ends. */
  record Stretch(double slope, double shift) {
    static Stretch of(Dimension axis) {
      DisplayScale scale = axis.scale();
      DisplayScale allowed = written(axis);
      double shift = allowed.position(scale.value(0));
      return allowed.equals(scale)
          ? new Stretch(1, 0)
          : new Stretch(allowed.position(scale.value(1)) - shift, shift);
    }

    double place(double own) {
      return slope * own + shift;
    }
  }

  AxisWriter(Readout tube, XmlIds ids, XmlDraft remarks) {
    this.tube = tube;
    this.ids = ids;
    this.remarks = remarks;
  }

  /** A divided axis keeps its ends, which fix its channels. The schema allows that of a line. */
  private static DisplayScale written(Dimension axis) {
    boolean fixed =
        !axis.grain().equals(Grain.NONE) && axis.scale() instanceof Linear line && line.top() > 0;
    return fixed ? axis.scale() : StandardScales.allowed(axis.scale());
  }

  XmlDraft definitions() {
    return definitions;
  }

  XmlDraft write(Dimension axis, XmlDraft gate) {
    Unmixing unmixing = stated(axis);
    XmlDraft dimension = gate.add("gating:dimension");
    dimension.set(
        "gating:compensation-ref",
        switch (unmixing) {
          case Unmixing.Own _ -> "FCS";
          case Unmixing.Uncompensated _ -> "uncompensated";
          case Unmixing.Spectra matrix -> defined.computeIfAbsent(matrix, _ -> matrix(matrix));
        });
    Dimension bare =
        Dimension.of("", axis.scale()).bounded(axis.lowest(), axis.highest()).grained(axis.grain());
    if (!bare.equals(Dimension.of("", Dimension.UNSCALED))) {
      dimension.set("gating:transformation-ref", defined.computeIfAbsent(bare, _ -> scale(bare)));
    }
    switch (axis.signal()) {
      case Signal.Measured(String channel) -> name(dimension, channel(channel, unmixing));
      case Signal.Ratio ratio ->
          dimension
              .add("data-type:new-dimension")
              .set(
                  "data-type:transformation-ref",
                  defined.computeIfAbsent(List.of(ratio, unmixing), _ -> ratio(ratio, unmixing)));
    }
    return dimension;
  }

  /** The file's own matrix is not the one in use once a person has replaced it. */
  private Unmixing stated(Dimension axis) {
    Unmixing unmixing = axis.unmixing();
    if (unmixing instanceof Unmixing.Own && SavedMatrix.wasReplaced(tube.raw())) {
      unmixing =
          tube.raw()
              .spillover()
              .<Unmixing>map(matrix -> Unmixing.Spectra.of("Matrix", tube.raw(), matrix))
              .orElse(unmixing);
    }
    boolean beside =
        unmixing instanceof Unmixing.Spectra matrix
            && axis.signal() instanceof Signal.Measured(String channel)
            && tube.dye(matrix, channel).isEmpty();
    return beside ? Unmixing.NONE : unmixing;
  }

  /** Other programs know a channel only by its name in the file, or as a matrix's dye. */
  private String channel(String name, Unmixing unmixing) {
    if (unmixing instanceof Unmixing.Spectra matrix && tube.dye(matrix, name).isPresent()) {
      return dye(matrix, tube.dye(matrix, name).getAsInt());
    }
    return tube.channel(name).stream()
        .mapToObj(index -> tube.table().channels().get(index).name())
        .filter(own -> tube.channel(own).equals(tube.channel(name)))
        .findFirst()
        .orElse(name);
  }

  /** The standard wants no dye to have a detector's name. */
  private static String dye(Unmixing.Spectra matrix, int row) {
    String dye = matrix.dyes().get(row);
    return matrix.detectors().contains(dye) ? "Comp-" + dye : dye;
  }

  private static void name(XmlDraft parent, String channel) {
    parent.add("data-type:fcs-dimension").set("data-type:name", channel);
  }

  private String matrix(Unmixing.Spectra matrix) {
    String id = ids.from(matrix.name());
    XmlDraft element = definitions.add("transforms:spectrumMatrix").set("transforms:id", id);
    XmlDraft dyes = element.add("transforms:fluorochromes");
    XmlDraft detectors = element.add("transforms:detectors");
    matrix.detectors().forEach(detector -> name(detectors, channel(detector, Unmixing.NONE)));
    for (int row = 0; row < matrix.rows().size(); row++) {
      name(dyes, dye(matrix, row));
      XmlDraft spectrum = element.add("transforms:spectrum");
      matrix
          .rows()
          .get(row)
          .forEach(share -> spectrum.add("transforms:coefficient").set("transforms:value", share));
    }
    return id;
  }

  private String scale(Dimension axis) {
    StandardScales.Spelt spelt = StandardScales.spell(written(axis));
    Stretch stretch = Stretch.of(axis);
    String id = ids.from(spelt.element());
    XmlDraft scale =
        transformation(id, stretch.place(axis.lowest()), stretch.place(axis.highest()))
            .add("transforms:" + spelt.element());
    spelt.parameters().forEach((letter, value) -> scale.set("transforms:" + letter, value));
    if (!axis.grain().equals(Grain.NONE)) {
      remarks
          .add("grain")
          .set("ref", id)
          .set("channels", String.valueOf(axis.grain().channels()))
          .set("nearest", String.valueOf(axis.grain().nearest()));
    }
    return id;
  }

  private String ratio(Signal.Ratio ratio, Unmixing unmixing) {
    String id = ids.from("fratio");
    XmlDraft element = transformation(id, ratio.lowest(), ratio.highest()).add("transforms:fratio");
    element
        .set("transforms:A", ratio.a())
        .set("transforms:B", ratio.b())
        .set("transforms:C", ratio.c());
    name(element, channel(ratio.over(), unmixing));
    name(element, channel(ratio.under(), unmixing));
    return id;
  }

  private XmlDraft transformation(String id, double lowest, double highest) {
    return definitions
        .add("transforms:transformation")
        .set("transforms:id", id)
        .set("transforms:boundMin", lowest, Double.NEGATIVE_INFINITY)
        .set("transforms:boundMax", highest, Double.POSITIVE_INFINITY);
  }
}
