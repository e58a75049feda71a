package org.residua.engine.validate;

import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.StandardDeviation;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.metric.Agreement;
import org.residua.engine.metric.Confusion;
import org.residua.engine.metric.LimitOfBlank;
import org.residua.engine.metric.Proportion;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.validate.KnownSample.Outcome;

/**
 * The figures of a validation run. A sample that is sent to review counts against sensitivity or
 * specificity, since these describe the automatic result.
 *
 * @param source where the truth came from, as in "typed levels"
 * @param refusals why each of the other files could not be screened
 */
public record Validation(
    String source,
    AssayModel model,
    Limits limits,
    List<KnownSample> samples,
    List<String> refusals) {
  /**
   * The replicates of one expected level.
   *
   * @param meanPercent of the measured levels, whether or not they reached detection
   * @param cvPercent their coefficient of variation
   */
  public record Level(
      double expectedPercent, Proportion detected, double meanPercent, double cvPercent) {}

  public Validation {
    samples = List.copyOf(samples);
    refusals = List.copyOf(refusals);
  }

  public int count(Outcome outcome) {
    return (int) samples.stream().filter(sample -> sample.outcome() == outcome).count();
  }

  /** Among samples that are expected at or above their own limit of detection. */
  public Proportion sensitivity() {
    return share(Outcome.TRUE_POSITIVE, Outcome.POSITIVE_TO_REVIEW, Outcome.FALSE_NEGATIVE);
  }

  /** Among blanks. */
  public Proportion specificity() {
    return share(Outcome.TRUE_NEGATIVE, Outcome.BLANK_TO_REVIEW, Outcome.FALSE_POSITIVE);
  }

  /** Of a reading such as {@code MrdResult::percent} or {@code MrdResult::cllCells}. */
  public Optional<LimitOfBlank> limitOfBlank(ToDoubleFunction<MrdResult> reading) {
    var blanks = counted().filter(sample -> sample.expectedPercent() == 0);
    return LimitOfBlank.of(blanks.map(KnownSample::result).mapToDouble(reading).toArray());
  }

  /** The positive samples in which CLL was detected. */
  public List<KnownSample> pairs() {
    return samples.stream().filter(KnownSample::paired).toList();
  }

  /** Linearity and Bland-Altman agreement, over the {@link #pairs}. */
  public Optional<Agreement> agreement() {
    return Agreement.of(
        pairs().stream().mapToDouble(KnownSample::expectedPercent).toArray(),
        pairs().stream().mapToDouble(sample -> sample.result().percent()).toArray());
  }

  /** The cells of all the labelled files together. */
  public Optional<Confusion> cells() {
    return counted().flatMap(sample -> sample.cells().stream()).reduce(Confusion::plus);
  }

  /** Each level above zero that occurs more than once, from the lowest. */
  public List<Level> levels() {
    return counted()
        .filter(sample -> sample.expectedPercent() > 0)
        .collect(
            Collectors.groupingBy(KnownSample::expectedPercent, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .filter(replicates -> replicates.size() > 1)
        .map(Validation::level)
        .toList();
  }

  /** Whether the model or any of the samples came from the simulator. */
  public boolean simulated() {
    return model.origin().simulated() || samples.stream().anyMatch(KnownSample::simulated);
  }

  private Stream<KnownSample> counted() {
    return samples.stream().filter(KnownSample::counts);
  }

  private Proportion share(Outcome right, Outcome review, Outcome wrong) {
    return new Proportion(count(right), count(right) + count(review) + count(wrong));
  }

  private static Level level(List<KnownSample> replicates) {
    double[] percents = replicates.stream().mapToDouble(each -> each.result().percent()).toArray();
    int detected = (int) replicates.stream().filter(KnownSample::paired).count();
    double mean = Mean.of(percents).getAsDouble();
    return new Level(
        replicates.getFirst().expectedPercent(),
        new Proportion(detected, replicates.size()),
        mean,
        100 * StandardDeviation.of(percents).getAsDouble() / mean);
  }
}
