package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Strategy;
import org.residua.fcs.EventTable;

/**
 * Reads Gating-ML 2.0. The standard leaves nothing open, so a gate that breaks it refuses the file.
 */
final class GatingMlReader {
  private final GatingMlAxes axes;
  private final List<Gate> gates = new ArrayList<>();
  private final Map<String, String> names = new HashMap<>();

  /** The gates that stand for automatic populations, with the ids of those. */
  private final Map<String, String> automatic = new HashMap<>();

  /** Gates that were written only so that another could be everything outside them. */
  private final Set<String> outlines = new HashSet<>();

  private final List<String> notes = new ArrayList<>();

  private GatingMlReader(XmlElement root) {
    axes = new GatingMlAxes(root);
    root.all("custom_info", "residua", "population")
        .forEach(each -> names.put(each.get("ref"), each.get("name")));
    root.all("custom_info", "residua", "automatic")
        .forEach(each -> automatic.put(each.get("ref"), each.required("population")));
    root.all("custom_info", "residua", "outline").forEach(each -> outlines.add(each.get("ref")));
    for (XmlElement element : root.children()) {
      try {
        read(element);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "the gate " + element.get("id") + " cannot be read: " + e.getMessage(), e);
      }
    }
    Strategy all = new Strategy(gates);
    for (Gate gate : gates) {
      for (String id : gate.needs()) {
        if (!id.equals(Gate.ALL_EVENTS) && all.gate(id).isEmpty()) {
          throw new IllegalArgumentException(
              "the gate " + gate.id() + " needs " + id + ", which is no population in the file");
        }
      }
    }
  }

  static GateSource source(XmlElement root) {
    if (root.get("xmlns").contains("/v1.")) {
      throw new IllegalArgumentException("is Gating-ML 1, and only Gating-ML 2.0 is read");
    }
    GatingMlReader reader = new GatingMlReader(root);
    return new GateSource(
        "all gates",
        Optional.empty(),
        0,
        !reader.gates.isEmpty(),
        (tube, _) -> reader.forTube(tube));
  }

  private void read(XmlElement gate) {
    switch (gate.name()) {
      case "RectangleGate" ->
          add(gate, gate, new Rectangle(gate.all("dimension").map(this::side).toList()));
      case "PolygonGate" -> add(gate, gate, polygon(gate));
      case "EllipsoidGate" -> add(gate, gate, ellipsoid(gate));
      case "BooleanGate" -> add(gate, gate, combination(gate));
      case "QuadrantGate" ->
          gate.all("Quadrant").forEach(part -> add(part, gate, quadrant(part, gate)));
      case "transformation", "spectrumMatrix", "custom_info" -> {}
      default ->
          notes.add(
              "The "
                  + gate.name()
                  + " on line "
                  + gate.line()
                  + " was not carried over: Gating-ML 2.0 has no such thing.");
    }
  }

  private void add(XmlElement population, XmlElement gate, Shape shape) {
    String id = population.required("id");
    String name = names.getOrDefault(id, population.textOf("custom_info", "cytobank", "name"));
    gates.add(new Gate(id, name.isBlank() ? id : name, gate.get("parent_id"), shape));
  }

  private Rectangle.Side side(XmlElement dimension) {
    return new Rectangle.Side(
        axes.axis(dimension),
        dimension.number("min", Double.NEGATIVE_INFINITY),
        dimension.number("max", Double.POSITIVE_INFINITY));
  }

  private Polygon polygon(XmlElement gate) {
    List<Dimension> pair = gate.all("dimension").map(axes::axis).toList();
    if (pair.size() != 2) {
      throw gate.fault("needs two dimensions");
    }
    return Polygon.of(pair.getFirst(), pair.getLast(), corners(gate, 0), corners(gate, 1));
  }

  /** One of the two coordinates of each vertex. */
  static double[] corners(XmlElement outline, int axis) {
    return outline
        .all("vertex")
        .mapToDouble(
            vertex -> {
              double[] point = vertex.values("coordinate");
              if (point.length != 2) {
                throw vertex.fault("needs two coordinates");
              }
              return point[axis];
            })
        .toArray();
  }

  private Ellipsoid ellipsoid(XmlElement gate) {
    return new Ellipsoid(
        gate.all("dimension").map(axes::axis).toList(),
        Arrays.stream(gate.child("mean").values("coordinate")).boxed().toList(),
        gate.all("covarianceMatrix", "row")
            .map(row -> Arrays.stream(row.values("entry")).boxed().toList())
            .toList(),
        gate.child("distanceSquare").number("value"));
  }

  private static Combination combination(XmlElement gate) {
    XmlElement operation =
        Stream.of("and", "or", "not")
            .flatMap(gate::all)
            .findFirst()
            .orElseThrow(() -> gate.fault("has no and, or or not"));
    boolean not = "not".equals(operation.name());
    return new Combination(
        !"or".equals(operation.name()),
        operation
            .all("gateReference")
            .map(
                term ->
                    new Combination.Term(term.required("ref"), term.is("use-as-complement") != not))
            .distinct()
            .toList());
  }

  /** On each divider that it names, a quadrant takes the interval that holds its location. */
  private Rectangle quadrant(XmlElement part, XmlElement gate) {
    List<Rectangle.Side> sides = new ArrayList<>();
    for (XmlElement position : part.all("position").toList()) {
      String id = position.required("divider_ref");
      XmlElement divider =
          gate.all("divider")
              .filter(each -> each.get("id").equals(id))
              .findFirst()
              .orElseThrow(
                  () -> position.fault("needs the divider " + id + ", which the gate lacks"));
      double location = position.number("location");
      double[] cuts = divider.all("value").mapToDouble(XmlElement::number).toArray();
      sides.add(
          new Rectangle.Side(
              axes.axis(divider),
              Arrays.stream(cuts)
                  .filter(cut -> cut <= location)
                  .max()
                  .orElse(Double.NEGATIVE_INFINITY),
              Arrays.stream(cuts)
                  .filter(cut -> cut > location)
                  .min()
                  .orElse(Double.POSITIVE_INFINITY)));
    }
    return new Rectangle(sides);
  }

  /** Undoes what {@link GatingMlWriter} had to do to stay within the standard. */
  private GateSet forTube(EventTable tube) {
    Map<String, Region> outlined = new HashMap<>();
    Map<String, String> outside = new HashMap<>();
    for (Gate gate : gates) {
      if (gate.shape() instanceof Region region && outlines.contains(gate.id())) {
        outlined.put(gate.id(), region);
      } else if (automatic.containsKey(gate.id())
          && tube.indexOf(PopulationChannels.name(gate.name())).isEmpty()) {
        outside.put(gate.id(), automatic.get(gate.id()));
      }
    }
    List<Gate> kept =
        gates.stream()
            .filter(gate -> !outlined.containsKey(gate.id()) && !outside.containsKey(gate.id()))
            .map(
                gate ->
                    gate.under(outside.getOrDefault(gate.parent(), gate.parent()))
                        .shaped(restored(gate.shape(), outlined, outside)))
            .toList();
    return new GateSet(new Strategy(Crosses.joined(kept)), notes, Map.of());
  }

  private static Shape restored(
      Shape shape, Map<String, Region> outlined, Map<String, String> outside) {
    if (!(shape instanceof Combination(boolean all, var terms))) {
      return shape;
    }
    Region outline = outlined.get(terms.getFirst().population());
    if (outline != null && terms.size() == 1 && terms.getFirst().negated()) {
      return new Outside(outline);
    }
    return new Combination(
        all,
        terms.stream()
            .map(
                term ->
                    new Combination.Term(
                        outside.getOrDefault(term.population(), term.population()), term.negated()))
            .toList());
  }
}
