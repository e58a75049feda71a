package org.residua.engine.gate;

import java.util.List;
import java.util.stream.Stream;

/**
 * A named population: those of its parent's events that its shape keeps.
 *
 * @param id what others refer to it by; it outlasts a change of name
 * @param parent the id of a gate or of a population given from outside, or {@link #ALL_EVENTS}
 */
public record Gate(String id, String name, String parent, Shape shape) {
  /** The id of the root. */
  public static final String ALL_EVENTS = "";

  public Gate {
    if (id.isEmpty()) {
      throw new IllegalArgumentException("a gate needs an id");
    }
  }

  public Gate named(String newName) {
    return new Gate(id, newName, parent, shape);
  }

  public Gate under(String newParent) {
    return new Gate(id, name, newParent, shape);
  }

  public Gate shaped(Shape newShape) {
    return new Gate(id, name, parent, newShape);
  }

  /** The ids of its parent and of the populations in its terms. */
  public List<String> needs() {
    return shape instanceof Combination combination
        ? Stream.concat(
                Stream.of(parent), combination.terms().stream().map(Combination.Term::population))
            .distinct()
            .toList()
        : List.of(parent);
  }
}
