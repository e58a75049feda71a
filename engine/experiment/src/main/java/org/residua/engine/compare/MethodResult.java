package org.residua.engine.compare;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.statistics.descriptive.Median;
import org.residua.engine.metric.Confusion;

/**
 * A method's runs. The paper reports the best of them, so that one is kept whole.
 *
 * @param best the run with the highest MCC
 * @param repeats the outcome of every run; one only for a method that draws no random numbers
 */
public record MethodResult(Method method, Run best, List<Confusion> repeats) {
  public MethodResult {
    repeats = List.copyOf(repeats);
  }

  /** The median over the runs of a measure such as {@code Confusion::f1}. */
  public double median(ToDoubleFunction<Confusion> measure) {
    return Median.withDefaults().evaluate(repeats.stream().mapToDouble(measure).toArray());
  }
}
