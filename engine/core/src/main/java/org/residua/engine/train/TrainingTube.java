package org.residua.engine.train;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.residua.engine.prepare.Sample;
import org.residua.engine.tree.FoundPopulation;

/**
 * A file to train on. It may be asked for more than once.
 *
 * @param corrected a person's populations, if any. Their CLL is the clone, and whatever else they
 *     call abnormal is not taught as normal
 */
public record TrainingTube(
    Supplier<Sample> sample, Use use, Optional<List<FoundPopulation>> corrected) {
  /** What a file is known to be. */
  public enum Use {
    /** From a healthy person. Short of a CLL-like clone, all that it shows is normal. */
    CONTROL,
    /** Signed as negative. An odd population of it is normal only if another file has it too. */
    NEGATIVE_CASE,
    KNOWN_CLL
  }

  public static TrainingTube control(Supplier<Sample> sample) {
    return new TrainingTube(sample, Use.CONTROL, Optional.empty());
  }

  public static TrainingTube knownCll(Supplier<Sample> sample) {
    return new TrainingTube(sample, Use.KNOWN_CLL, Optional.empty());
  }
}
