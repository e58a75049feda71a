package org.residua.engine.statistics;

import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What a tube's populations are measured against. A figure that needs a missing one is NaN.
 *
 * @param whiteCount leukocytes per microlitre, from a blood count
 */
public record Denominators(
    Optional<BitSet> leukocytes,
    Optional<BitSet> bCells,
    Optional<ChainSplit> lightChains,
    OptionalDouble whiteCount) {
  public static final Denominators NONE =
      new Denominators(
          Optional.empty(), Optional.empty(), Optional.empty(), OptionalDouble.empty());
}
