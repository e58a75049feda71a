package org.residua.engine.screen;

import java.util.List;
import java.util.stream.Stream;
import org.residua.engine.tree.PopulationRole;

/**
 * The peaks of one biological population.
 *
 * @param numbers their places in the census, the largest first
 */
public record Group(String name, PopulationRole role, List<Integer> numbers, List<Peak> peaks) {
  public Group {
    numbers = List.copyOf(numbers);
    peaks = List.copyOf(peaks);
  }

  /** Its cells that are single, alive and from a stable flow. */
  public double gated() {
    return peaks.stream().mapToDouble(Peak::gated).sum();
  }

  /** Its cells that were added to the tube. */
  public double added() {
    return peaks.stream().mapToDouble(Peak::added).sum();
  }

  /** Its largest peak, which gave it its name. */
  public Peak main() {
    return peaks.getFirst();
  }

  Group plus(int number, Peak peak) {
    return new Group(
        name,
        role,
        Stream.concat(numbers.stream(), Stream.of(number)).toList(),
        Stream.concat(peaks.stream(), Stream.of(peak)).toList());
  }
}
