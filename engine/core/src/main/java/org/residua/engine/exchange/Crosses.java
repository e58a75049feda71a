package org.residua.engine.exchange;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Rectangle;

/** Files hold a cross as four open rectangles. Joined again, its parts move together. */
final class Crosses {
  private record Centre(String parent, Dimension x, Dimension y, double atX, double atY) {}

  private Crosses() {}

  static List<Gate> joined(List<Gate> gates) {
    Map<Centre, List<Gate>> around = new HashMap<>();
    for (Gate gate : gates) {
      quadrant(gate, "")
          .ifPresent(
              part ->
                  around
                      .computeIfAbsent(
                          new Centre(gate.parent(), part.x(), part.y(), part.atX(), part.atY()),
                          _ -> new ArrayList<>())
                      .add(gate));
    }
    Map<String, Gate> parts = new HashMap<>();
    for (List<Gate> four : around.values()) {
      if (four.size() == 4 && four.stream().map(Gate::shape).distinct().count() == 4) {
        String cross = four.getFirst().id();
        four.forEach(
            gate -> parts.put(gate.id(), gate.shaped(quadrant(gate, cross).orElseThrow())));
      }
    }
    return gates.stream().map(gate -> parts.getOrDefault(gate.id(), gate)).toList();
  }

  private static Optional<Quadrant> quadrant(Gate gate, String cross) {
    if (gate.shape() instanceof Rectangle(var sides)
        && sides.size() == 2
        && sides.stream().allMatch(Crosses::isHalf)) {
      Rectangle.Side x = sides.getFirst();
      Rectangle.Side y = sides.getLast();
      boolean right = Double.isFinite(x.min());
      boolean upper = Double.isFinite(y.min());
      return Optional.of(
          new Quadrant(
              cross,
              x.dimension(),
              y.dimension(),
              right ? x.min() : x.max(),
              upper ? y.min() : y.max(),
              right,
              upper));
    }
    return Optional.empty();
  }

  private static boolean isHalf(Rectangle.Side side) {
    return side.min() < side.max() && Double.isFinite(side.min()) != Double.isFinite(side.max());
  }
}
