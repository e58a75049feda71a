package org.residua.engine.compare;

import java.util.List;
import org.residua.engine.metric.Confusion;

/**
 * One scored run of a method.
 *
 * @param calledGroup the cluster or class of the answer that counts as pathological
 * @param seconds wall-clock time, from the prepared events to the answer
 */
public record Run(
    Answer answer, int calledGroup, Confusion confusion, List<Checkpoint> curve, double seconds) {
  public Run {
    curve = List.copyOf(curve);
  }

  public boolean called(int event) {
    return answer.groups()[event] == calledGroup;
  }
}
