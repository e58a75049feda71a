package org.residua.engine.exchange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Logicle;
import org.residua.fcs.Channel;
import org.residua.fcs.EventTable;

/** What the names on a FlowJo gate's axes mean, by one sample's matrix, scales and keywords. */
final class FlowJoAxes {
  /** Stands in for a scale that is not known. */
  private static final DisplayScale USUAL = new Logicle(262_144, 1, 4.5, 0);

  private final EventTable tube;
  private final boolean own;
  private final GateDraft draft;
  private final Optional<XmlElement> matrix;
  private final Map<String, XmlElement> scales = new HashMap<>();
  private final Map<String, String> keywords;

  /** By the name that FlowJo gives a compensated channel, the matrix's row. */
  private final Map<String, String> dyes = new HashMap<>();

  private @Nullable Unmixing unmixing;

  /**
   * One axis of a gate.
   *
   * @param kind FlowJo's name for the scale; empty if it is not known
   * @param unit what one of FlowJo's values is in the tube's
   */
  record Ruled(Dimension dimension, String kind, double unit, boolean time) {
    double place(double value) {
      return dimension.scale().position(unit * value);
    }
  }

  /** The defaults are the cytometer's scales, for channels that the sample has none for. */
  FlowJoAxes(
      Optional<XmlElement> sample,
      List<XmlElement> defaults,
      EventTable tube,
      boolean own,
      GateDraft draft) {
    this.tube = tube;
    this.own = own;
    this.draft = draft;
    matrix =
        sample
            .flatMap(each -> each.first("spilloverMatrix"))
            .filter(each -> each.first("spillover").isPresent());
    keywords = sample.map(FlowJoWorkspace::keywords).orElse(Map.of());
    Stream.concat(defaults.stream(), sample.stream().flatMap(each -> each.all("Transformations")))
        .flatMap(list -> list.children().stream())
        .forEach(
            scale ->
                scale
                    .all("parameter")
                    .forEach(channel -> scales.put(key(channel.get("name")), scale)));
    matrix.ifPresent(this::nameDyes);
  }

  private void nameDyes(XmlElement saved) {
    for (XmlElement row : saved.all("spillover").toList()) {
      String dye = row.get("parameter");
      dyes.put(key(saved.get("prefix") + dye + saved.get("suffix")), dye);
      dyes.putIfAbsent(key(row.get("userProvidedCompInfix")), dye);
      dyes.putIfAbsent(
          key(saved.get("prefix") + row.get("userProvidedCompInfix") + saved.get("suffix")), dye);
    }
  }

  /** FlowJo writes a slash in a channel's name as an underscore, but not everywhere. */
  private static String key(String name) {
    return name.replace('/', '_');
  }

  Ruled axis(XmlElement dimension) {
    String name =
        dimension
            .first("fcs-dimension")
            .orElseGet(() -> dimension.child("parameter"))
            .required("name");
    String channel = name;
    Unmixing compensation = Unmixing.NONE;
    Channel named = new Channel(name, "", 1);
    String dye = dyes.get(key(name));
    if (dye != null) {
      channel = dye;
      compensation = unmixing();
    } else if (named.namedCompensated() && tube.indexOf(name).isEmpty()) {
      channel = named.detector();
      compensation = Unmixing.OWN;
    }
    XmlElement saved = scales.getOrDefault(key(name), scales.get(key(channel)));
    boolean time = "time".equalsIgnoreCase(channel);
    double unit = saved == null ? 1 : unit(channel, saved, time);
    Optional<DisplayScale> scale =
        Optional.ofNullable(saved).flatMap(each -> FlowJoScales.read(each, unit));
    String kind = saved == null || scale.isEmpty() ? "" : saved.name();
    return new Ruled(Dimension.of(channel, compensation, scale.orElse(USUAL)), kind, unit, time);
  }

  private Unmixing unmixing() {
    if (unmixing == null) {
      List<XmlElement> rows = matrix.orElseThrow().all("spillover").toList();
      List<String> names = rows.stream().map(row -> row.get("parameter")).toList();
      List<String> seen =
          rows.getFirst().all("coefficient").map(each -> each.get("parameter")).toList();
      List<String> detectors = Set.copyOf(seen).equals(Set.copyOf(names)) ? names : seen;
      double[][] shares = rows.stream().map(row -> shares(row, detectors)).toArray(double[][]::new);
      unmixing =
          SavedMatrix.choose(
              Unmixing.Spectra.of(matrix.orElseThrow().get("name"), names, detectors, shares),
              tube,
              own,
              draft);
    }
    return unmixing;
  }

  private static double[] shares(XmlElement row, List<String> detectors) {
    Map<String, Double> shares = new HashMap<>();
    row.all("coefficient").forEach(each -> shares.put(each.get("parameter"), each.number("value")));
    return detectors.stream().mapToDouble(detector -> shares.getOrDefault(detector, 0.0)).toArray();
  }

  /**
   * A tube's values have their gain undone and their time in seconds. FlowJo leaves the gain in,
   * unless the axis shows otherwise, and stretches each sample's clock to fit its start and end.
   */
  private double unit(String channel, XmlElement scale, boolean time) {
    String parameter =
        keywords.entrySet().stream()
            .filter(
                each ->
                    each.getKey().matches("\\$P\\d+N") && key(each.getValue()).equals(key(channel)))
            .map(each -> each.getKey().substring(0, each.getKey().length() - 1))
            .findFirst()
            .orElse("");
    double gain = scale.number("gain", 1);
    double top = scale.number("maxRange", 0) / keyword(parameter + "R");
    if (time) {
      double tick = keyword("$TIMESTEP");
      if (gain == 1 || gain <= 0) {
        return isOne(top) ? tick : 1;
      }
      return own || !keywords.containsKey("$TIMESTEP") ? tick / gain : 1;
    }
    double amplifier = keyword(parameter + "G");
    boolean logarithmic =
        !keywords.getOrDefault(parameter + "E", "0").strip().matches("0(\\.0*)?(\\s*,.*)?");
    return logarithmic || gain != 1 || isOne(top * amplifier) ? 1 : 1 / amplifier;
  }

  private static boolean isOne(double ratio) {
    return Math.abs(ratio - 1) < 0.01;
  }

  private double keyword(String name) {
    return XmlElement.factor(keywords.getOrDefault(name, ""));
  }
}
