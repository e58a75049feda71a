package org.residua.app.plot;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets the names of a plot's gates where none covers another, or seems to name another gate. */
final class GateLabels {
  private static final double HEIGHT = 12;

  private final Surface surface;
  private final Box area;
  private final Palette palette;
  private final List<Path2D> edges;
  private final Surface.Lettering type;
  private final List<Rectangle2D> taken = new ArrayList<>();

  GateLabels(Surface surface, Box area, Palette palette, List<Path2D> edges) {
    this.surface = surface;
    this.area = area;
    this.palette = palette;
    this.edges = edges;
    type = new Surface.Lettering(9.5, false, palette.ink());
  }

  void inCorner(String label, boolean right, boolean upper) {
    set(
        label,
        place(
            label,
            right ? area.right() : area.left(),
            upper ? area.top() + 1 : area.bottom() - HEIGHT - 1));
  }

  /** Above a gate, or else inside its top or its foot, or below it. */
  void beside(String label, Path2D edge) {
    Rectangle2D bounds = edge.getBounds2D();
    List<Rectangle2D> places =
        Stream.of(
                bounds.getMinY() - HEIGHT - 1,
                bounds.getMinY() + 1,
                bounds.getMaxY() - HEIGHT - 1,
                bounds.getMaxY() + 1)
            .filter(top -> top >= area.top() && top + HEIGHT <= area.bottom())
            .map(top -> place(label, bounds.getCenterX(), top))
            .toList();
    set(
        label,
        places.stream()
            .min(
                Comparator.comparing((Rectangle2D place) -> misleads(place, edge))
                    .thenComparing(place -> taken.stream().anyMatch(place::intersects)))
            .orElseGet(() -> place(label, bounds.getCenterX(), area.top())));
  }

  private boolean misleads(Rectangle2D place, Path2D own) {
    Predicate<Path2D> holds = edge -> edge.contains(place.getCenterX(), place.getCenterY());
    return !holds.test(own) && edges.stream().anyMatch(holds);
  }

  private Rectangle2D place(String label, double centre, double top) {
    double width = surface.width(fitted(label), type) + 4;
    return new Rectangle2D.Double(
        Math.max(area.left() + 1, Math.min(centre - width / 2, area.right() - width - 1)),
        top,
        width,
        HEIGHT);
  }

  private void set(String label, Rectangle2D place) {
    if (!label.isEmpty()) {
      taken.add(place);
      surface.rectangle(
          new Box(place.getX(), place.getY(), place.getWidth(), HEIGHT),
          Palette.translucent(palette.paper(), 0.75));
      surface.label(fitted(label), place.getX() + 2, place.getMaxY() - 3, type, 0);
    }
  }

  private String fitted(String label) {
    return surface.fit(label, type, area.width() - 6);
  }
}
