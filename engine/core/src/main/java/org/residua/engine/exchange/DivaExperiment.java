package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Unmixing;
import org.residua.fcs.EventTable;

/** The trees of a FACSDiva experiment: one for each tube, and one for each global worksheet. */
final class DivaExperiment {
  private static final String ROOT = "EventSource_Classifier";

  /** The centre of a cross. Its four parts are gates of their own. */
  private static final String CROSS = "Composite_Classifier";

  private final GateDraft draft = new GateDraft();
  private final XmlElement experiment;
  private final Optional<XmlElement> settings;
  private final EventTable tube;
  private final boolean own;
  private final Set<String> roots = new HashSet<>(Set.of("", "All Events"));
  private final Set<String> crosses = new HashSet<>();
  private @Nullable Unmixing unmixing;

  private DivaExperiment(XmlElement experiment, XmlElement holder, EventTable tube, boolean own) {
    this.experiment = experiment;
    this.tube = tube;
    this.own = own;
    settings =
        holder.first("instrument_settings").or(() -> experiment.first("instrument_settings"));
  }

  static List<GateSource> sources(XmlElement root) {
    List<GateSource> sources = new ArrayList<>();
    for (XmlElement experiment : root.all("experiment").toList()) {
      List<XmlElement> sheets =
          experiment
              .all("acquisition_worksheets", "worksheet_template")
              .filter(DivaExperiment::hasGates)
              .toList();
      for (XmlElement sheet : sheets) {
        sources.add(source(experiment, sheet.get("name"), sheet, sheet, Optional.empty(), 2));
      }
      for (XmlElement specimen : experiment.all("specimen").toList()) {
        int preference = specimen.get("name").startsWith("Compensation Controls") ? 0 : 1;
        for (XmlElement tube : specimen.all("tube").toList()) {
          // A tube that was analysed on the global worksheet has no gates, but has its own matrix.
          XmlElement gates = !hasGates(tube) && sheets.size() == 1 ? sheets.getFirst() : tube;
          String name = specimen.get("name") + "/" + tube.get("name");
          sources.add(
              source(
                  experiment, name, tube, gates, Optional.of(clues(specimen, tube)), preference));
        }
      }
    }
    return sources;
  }

  private static GateSource source(
      XmlElement experiment,
      String name,
      XmlElement holder,
      XmlElement gates,
      Optional<TubeClues> clues,
      int preference) {
    boolean counted = clues.isPresent() && hasGates(holder);
    return new GateSource(
        name,
        clues,
        preference,
        hasGates(gates),
        (tube, own) ->
            new DivaExperiment(experiment, holder, tube, own).read(gates, own && counted));
  }

  private static boolean hasGates(XmlElement holder) {
    return holder.all("gates", "gate").anyMatch(gate -> !ROOT.equals(gate.get("type")));
  }

  private static TubeClues clues(XmlElement specimen, XmlElement tube) {
    String exported = specimen.get("name") + "_" + tube.get("name");
    return new TubeClues(
        List.of(tube.textOf("data_filename"), exported),
        events(tube),
        tube.textOf("data_begin_date").replaceFirst(".*T", ""));
  }

  /** Diva leaves every count at 0 until a tube has been looked at. */
  private static int events(XmlElement holder) {
    return holder
        .all("gates", "gate")
        .filter(gate -> ROOT.equals(gate.get("type")))
        .flatMap(gate -> gate.all("num_events"))
        .mapToInt(count -> (int) count.number())
        .findFirst()
        .orElse(0);
  }

  private GateSet read(XmlElement holder, boolean counted) {
    holder
        .all("gates", "gate")
        .filter(gate -> ROOT.equals(gate.get("type")))
        .forEach(gate -> roots.add(gate.get("fullname")));
    holder
        .all("gates", "gate")
        .filter(gate -> CROSS.equals(gate.get("type")))
        .forEach(gate -> crosses.add(gate.get("fullname")));
    boolean hasCounts = counted && events(holder) > 0;
    for (XmlElement gate : holder.all("gates", "gate").toList()) {
      if (!Set.of(ROOT, CROSS).contains(gate.get("type"))) {
        String path = gate.required("fullname");
        String name =
            gate.textOf("name").isEmpty()
                ? path.substring(path.lastIndexOf('\\') + 1)
                : gate.textOf("name");
        draft.add(path, name, id(gate.textOf("parent")), () -> shape(gate));
        gate.first("num_events")
            .filter(_ -> hasCounts)
            .ifPresent(count -> draft.count(path, count.number()));
      }
    }
    return draft.finish();
  }

  private String id(String path) {
    return roots.contains(path) ? Gate.ALL_EVENTS : path;
  }

  private Shape shape(XmlElement gate) {
    String[] inputs = gate.all("input").map(input -> id(input.text())).toArray(String[]::new);
    return switch (gate.get("type")) {
      case "AND_Classifier" -> Combination.and(inputs);
      case "OR_Classifier" -> Combination.or(inputs);
      case "NOT_Classifier" -> Combination.not(inputs);
      case "RestOf_Classifier" ->
          inputs.length == 0 ? Combination.and(id(gate.textOf("parent"))) : Combination.not(inputs);
      default -> region(gate);
    };
  }

  private Region region(XmlElement gate) {
    XmlElement region =
        gate.first("region")
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "Residua has no gate of the kind " + gate.get("type")));
    if (!own && gate.get("type").startsWith("SnapTo")) {
      draft.note(gate.textOf("name") + " is a snap-to gate, and stays where it was saved.");
    }
    DivaAxis x = axis(gate, region, "x");
    double[] xs = x.places(region, "x");
    if ("INTERVAL_REGION".equals(region.get("type"))) {
      return Rectangle.of(x.side(xs));
    }
    if (!Set.of("RECTANGLE_REGION", "POLYGON_REGION").contains(region.get("type"))) {
      throw new IllegalArgumentException("Residua has no gate of the kind " + region.get("type"));
    }
    DivaAxis y = axis(gate, region, "y");
    double[] ys = y.places(region, "y");
    return xs.length == 2 || isBox(xs, ys)
        ? Rectangle.of(x.side(xs), y.side(ys))
        : Polygon.of(x.dimension(), y.dimension(), xs, ys);
  }

  /**
   * The parts of a plain cross are saved as polygons, which would share the events on their edges.
   */
  private static boolean isBox(double[] xs, double[] ys) {
    return xs.length == 4
        && IntStream.range(0, 4)
            .allMatch(i -> (xs[i] == xs[(i + 1) % 4]) != (ys[i] == ys[(i + 1) % 4]))
        && Arrays.stream(xs).distinct().count() == 2;
  }

  private DivaAxis axis(XmlElement gate, XmlElement region, String letter) {
    String channel = region.required(letter + "parm");
    double decades = experiment.first("log_decades").map(XmlElement::number).orElse(5.0);
    double unit =
        "Time".equalsIgnoreCase(channel)
            ? XmlElement.factor(tube.keyword("$TIMESTEP").orElse(""))
            : 1;
    if (unmixing == null) {
      unmixing = settings.map(this::compensation).orElse(Unmixing.OWN);
    }
    return DivaAxis.of(
        gate, letter, channel, unmixing, decades, unit, crosses.contains(gate.textOf("input")));
  }

  /**
   * Each parameter lists the detectors' weights in it: a column of the inverse of the spillover.
   */
  private Unmixing compensation(XmlElement saved) {
    if (own
        && "false".equals(saved.textOf("compensation_enabled"))
        && !SavedMatrix.wasReplaced(tube)) {
      draft.note(
          "Compensation was switched off for this tube, so its gates are on uncompensated values.");
      return Unmixing.NONE;
    }
    List<XmlElement> dyes =
        saved
            .all("parameter")
            .filter(each -> each.first("compensation", "compensation_coefficient").isPresent())
            .toList();
    List<String> names = dyes.stream().map(each -> each.get("name")).toList();
    double[][] weights =
        dyes.stream()
            .map(
                each ->
                    each.all("compensation", "compensation_coefficient")
                        .mapToDouble(XmlElement::number)
                        .toArray())
            .toArray(double[][]::new);
    if (dyes.isEmpty()
        || dyes.size() > Unmixing.Spectra.MOST_DETECTORS
        || Arrays.stream(weights).anyMatch(row -> row.length != names.size())) {
      return Unmixing.OWN;
    }
    return SavedMatrix.choose(
        Unmixing.Spectra.ofInverse(
            saved.get("name"), names, names, GatingMlAxes.transposed(weights)),
        tube,
        own,
        draft);
  }
}
