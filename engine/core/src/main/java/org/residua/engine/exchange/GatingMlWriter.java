package org.residua.engine.exchange;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Strategy;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.tree.Population;

/**
 * Writes gates as Gating-ML 2.0. Ids are made from the names, which go in full into the file's
 * custom_info, with whatever else the standard has no place for.
 */
public final class GatingMlWriter {
  private final XmlIds ids = new XmlIds();
  private final Map<String, String> idOf = new HashMap<>();
  private final XmlDraft root = new XmlDraft("gating:Gating-ML");
  private final XmlDraft remarks = root.add("data-type:custom_info").add("residua");
  private final XmlDraft gates = new XmlDraft("gates");
  private final AxisWriter axes;

  private GatingMlWriter(Readout tube) {
    axes = new AxisWriter(tube, ids, remarks);
  }

  /**
   * The text of the file, to be saved as UTF-8.
   *
   * @param tube gives the channels' names, and the matrix if a person replaced the file's
   * @param populations the tube's tree. An automatic population that a gate needs is written as a
   *     range on the channel that {@link PopulationChannels} gives it
   * @throws IllegalArgumentException if a gate needs a population that is in neither
   */
  public static String write(Strategy strategy, Readout tube, List<Population> populations) {
    GatingMlWriter writer = new GatingMlWriter(tube);
    strategy.gates().forEach(gate -> writer.name(gate.id(), gate.name()));
    for (Gate gate : strategy.gates()) {
      for (String id : gate.needs()) {
        boolean root = id.equals(Gate.ALL_EVENTS) || id.equals(Population.ALL);
        boolean term =
            gate.shape() instanceof Combination(_, var terms)
                && terms.stream().anyMatch(each -> each.population().equals(id));
        if (root && term && !writer.idOf.containsKey(id)) {
          writer.everything(id, tube);
        } else if (!root && !writer.idOf.containsKey(id)) {
          writer.automatic(
              populations.stream()
                  .filter(each -> each.id().equals(id))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          new IllegalArgumentException(
                              "The gate "
                                  + gate.name()
                                  + " needs a population that this tube lacks.")));
        }
      }
    }
    strategy
        .gates()
        .forEach(
            gate -> writer.shape(writer.id(gate.id()), writer.id(gate.parent()), gate.shape()));
    return writer.root.adopt(writer.axes.definitions()).adopt(writer.gates).document();
  }

  private String id(String own) {
    return idOf.getOrDefault(own, "");
  }

  private String name(String own, String name) {
    String id = ids.from(name);
    idOf.put(own, id);
    remarks.add("population").set("ref", id).set("name", name);
    return id;
  }

  /** The standard has no name for the root, which a Boolean gate may need. */
  private void everything(String own, Readout tube) {
    range(
        name(own, "All events"),
        tube.table().channels().getFirst().name(),
        Double.NEGATIVE_INFINITY);
  }

  private void automatic(Population population) {
    String id = name(population.id(), population.name());
    remarks.add("automatic").set("ref", id).set("population", population.id());
    range(id, PopulationChannels.name(population.name()), PopulationChannels.MEMBER / 2);
  }

  private void range(String id, String channel, double from) {
    Dimension axis = Dimension.of(channel, Unmixing.NONE, Dimension.UNSCALED);
    shape(id, "", Rectangle.of(new Rectangle.Side(axis, from, Double.POSITIVE_INFINITY)));
  }

  private void shape(String id, String parent, Shape shape) {
    switch (shape) {
      case Rectangle box -> rectangle(box, gate("RectangleGate", id, parent));
      case Quadrant quadrant -> shape(id, parent, quadrant.rectangle());
      case Polygon polygon -> polygon(polygon, gate("PolygonGate", id, parent));
      case Ellipsoid ellipsoid -> ellipsoid(ellipsoid, gate("EllipsoidGate", id, parent));
      case Outside(Outside(Region inside)) -> shape(id, parent, inside);
      case Outside(Region inside) -> {
        String outline = ids.from(id + " outline");
        remarks.add("outline").set("ref", outline);
        shape(outline, parent, inside);
        gate("BooleanGate", id, parent)
            .add("gating:not")
            .add("gating:gateReference")
            .set("gating:ref", outline);
      }
      case Combination combination -> combination(combination, gate("BooleanGate", id, parent));
    }
  }

  private XmlDraft gate(String kind, String id, String parent) {
    XmlDraft gate = gates.add("gating:" + kind).set("gating:id", id);
    return parent.isEmpty() ? gate : gate.set("gating:parent_id", parent);
  }

  private void rectangle(Rectangle box, XmlDraft gate) {
    for (Rectangle.Side side : box.sides()) {
      AxisWriter.Stretch stretch = AxisWriter.Stretch.of(side.dimension());
      // The standard wants at least one end.
      boolean open = side.max() == Double.POSITIVE_INFINITY;
      axes.write(side.dimension(), gate)
          .set(
              "gating:min", stretch.place(side.min()), open ? Double.NaN : Double.NEGATIVE_INFINITY)
          .set("gating:max", stretch.place(side.max()), Double.POSITIVE_INFINITY);
    }
  }

  private void polygon(Polygon polygon, XmlDraft gate) {
    List<AxisWriter.Stretch> stretches = dimensions(polygon, gate);
    for (int i = 0; i < polygon.xs().size(); i++) {
      point(
          List.of(polygon.xs().get(i), polygon.ys().get(i)), stretches, gate.add("gating:vertex"));
    }
  }

  private void ellipsoid(Ellipsoid ellipsoid, XmlDraft gate) {
    List<AxisWriter.Stretch> stretches = dimensions(ellipsoid, gate);
    point(ellipsoid.mean(), stretches, gate.add("gating:mean"));
    XmlDraft covariance = gate.add("gating:covarianceMatrix");
    for (int i = 0; i < stretches.size(); i++) {
      XmlDraft row = covariance.add("gating:row");
      for (int j = 0; j < stretches.size(); j++) {
        double stretch = stretches.get(i).slope() * stretches.get(j).slope();
        row.add("gating:entry")
            .set("data-type:value", stretch * ellipsoid.covariance().get(i).get(j));
      }
    }
    gate.add("gating:distanceSquare").set("data-type:value", ellipsoid.distanceSquare());
  }

  private List<AxisWriter.Stretch> dimensions(Region region, XmlDraft gate) {
    region.dimensions().forEach(axis -> axes.write(axis, gate));
    return region.dimensions().stream().map(axis -> AxisWriter.Stretch.of(axis)).toList();
  }

  private static void point(
      List<Double> places, List<AxisWriter.Stretch> stretches, XmlDraft point) {
    for (int i = 0; i < places.size(); i++) {
      point.add("gating:coordinate").set("data-type:value", stretches.get(i).place(places.get(i)));
    }
  }

  private void combination(Combination combination, XmlDraft gate) {
    List<Combination.Term> terms = combination.terms();
    Combination.Term first = terms.getFirst();
    if (terms.size() == 1 && first.negated()) {
      gate.add("gating:not").add("gating:gateReference").set("gating:ref", id(first.population()));
      return;
    }
    XmlDraft operation = gate.add(combination.all() ? "gating:and" : "gating:or");
    // The standard wants at least two terms.
    for (Combination.Term term : terms.size() == 1 ? List.of(first, first) : terms) {
      XmlDraft reference =
          operation.add("gating:gateReference").set("gating:ref", id(term.population()));
      if (term.negated()) {
        reference.set("gating:use-as-complement", "true");
      }
    }
  }
}
