package org.residua.engine.phenotype;

import java.util.function.Predicate;
import org.residua.engine.tree.PopulationRole;

/**
 * What a population is taken for.
 *
 * @param kinds the likeliest kind of each role, by the role's ordinal
 * @param chances of each role, likewise. An edge of a larger population counts as that one does
 * @param edge the chance that it is only the edge of a larger population
 * @param edgeOf the likeliest such population, or -1
 */
public record Opinion(CellKind[] kinds, double[] chances, double edge, int edgeOf) {
  /** The chance that it has any of some roles. */
  public double chance(Predicate<PopulationRole> wanted) {
    double sum = 0;
    for (PopulationRole role : PopulationRole.values()) {
      sum += wanted.test(role) ? chances[role.ordinal()] : 0;
    }
    return sum;
  }

  /** The natural log of the odds that it has any of some roles. */
  public double logOdds(Predicate<PopulationRole> wanted) {
    return StrictMath.log((chance(wanted) + 1e-30) / (chance(wanted.negate()) + 1e-30));
  }

  /** The likeliest kind with any of some roles. */
  public CellKind likeliest(Predicate<PopulationRole> wanted) {
    int best = -1;
    for (PopulationRole role : PopulationRole.values()) {
      int i = role.ordinal();
      boolean likelier = best < 0 || chances[i] > chances[best];
      best = kinds[i] != null && wanted.test(role) && likelier ? i : best;
    }
    return kinds[best];
  }
}
