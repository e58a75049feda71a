package org.residua.engine.validate;

import java.util.Optional;
import org.residua.engine.metric.Confusion;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;

/**
 * A sample whose level is known, and the automatic result that it was given.
 *
 * @param expectedPercent of leukocytes; 0 for a blank
 * @param cells the calls against the file's cell labels, if it has any
 * @param trainedOn whether the model was trained on this very file
 */
public record KnownSample(
    String name,
    String sha256,
    boolean simulated,
    double expectedPercent,
    MrdResult result,
    Optional<Confusion> cells,
    boolean trainedOn) {
  /** How a result stands against what was expected. */
  public enum Outcome {
    TRUE_POSITIVE("Found"),
    /** At or above its limit of detection, and reported as if it were clear. */
    FALSE_NEGATIVE("MISSED"),
    POSITIVE_TO_REVIEW("Positive, sent to review"),
    TRUE_NEGATIVE("Clear"),
    FALSE_POSITIVE("FALSE ALARM"),
    BLANK_TO_REVIEW("Blank, sent to review"),
    /** Neither a detection nor its absence would be wrong. */
    BELOW_LOD("Expected below its LOD"),
    NOT_EVALUABLE("Left out: not evaluable"),
    TRAINING_FILE("Left out: trained on");

    private final String words;

    Outcome(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  public Outcome outcome() {
    Category category = result.category();
    if (trainedOn) {
      return Outcome.TRAINING_FILE;
    }
    if (category == Category.NOT_EVALUABLE || !result.hasDenominator()) {
      return Outcome.NOT_EVALUABLE;
    }
    boolean review = category == Category.NEEDS_REVIEW;
    if (expectedPercent == 0) {
      return category.detected()
          ? Outcome.FALSE_POSITIVE
          : review ? Outcome.BLANK_TO_REVIEW : Outcome.TRUE_NEGATIVE;
    }
    if (expectedPercent < result.lodPercent()) {
      return Outcome.BELOW_LOD;
    }
    return category.detected()
        ? Outcome.TRUE_POSITIVE
        : review ? Outcome.POSITIVE_TO_REVIEW : Outcome.FALSE_NEGATIVE;
  }

  /** Whether it takes part in the figures. */
  public boolean counts() {
    return outcome() != Outcome.TRAINING_FILE && outcome() != Outcome.NOT_EVALUABLE;
  }

  /** Whether it has both an expected and a measured level, to put on a log scale. */
  public boolean paired() {
    return counts() && expectedPercent > 0 && result.category().detected();
  }
}
