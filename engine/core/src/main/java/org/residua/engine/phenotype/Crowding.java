package org.residua.engine.phenotype;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.residua.engine.tree.PopulationRole;

/**
 * Size as evidence. A search may cut one population into pieces that each look ordinary, so a kind
 * is also weighed by all that was taken for it.
 *
 * @param totals for each family of kinds, the share of the leukocytes that was taken for it
 * @param most for some families, the share that they rarely exceed
 */
record Crowding(Map<String, Double> totals, Map<String, Double> most) {
  static final Crowding NONE = new Crowding(Map.of(), Map.of());

  /** How fast, in decades, a total beyond the most becomes unbelievable. */
  private static final double STEEPNESS = 0.04;

  /** Size alone never outweighs plain proof, such as both light chains. */
  private static final double LEAST_FACTOR = 1e-6;

  /** A piece with less than this share of the total is not to blame for it. */
  private static final double BLAMED = 0.1;

  /** With more T cells than this, the granulocytes are gone, and every other share is swollen. */
  private static final double MOST_T_CELLS = 0.35;

  static Crowding of(Atlas atlas, List<Sighting> seen, List<Opinion> opinions) {
    Map<String, Double> totals = new HashMap<>();
    double tCells = 0;
    for (int i = 0; i < seen.size(); i++) {
      CellKind kind = opinions.get(i).likeliest(_ -> true);
      totals.merge(kind.family(), seen.get(i).share(), Double::sum);
      tCells += kind.role() == PopulationRole.T_CELLS ? seen.get(i).share() : 0;
    }
    double swelling = Math.max(1, tCells / MOST_T_CELLS);
    Map<String, Double> most = new HashMap<>(atlas.most());
    most.replaceAll((_, share) -> share * swelling);
    return new Crowding(totals, most);
  }

  /** What is left of the chance that a population is of a kind. */
  double factor(CellKind kind, Sighting seen) {

    double total = Math.max(seen.share(), totals.getOrDefault(kind.family(), 0.0));
    double limit = most.getOrDefault(kind.family(), Double.POSITIVE_INFINITY);
    if (total <= limit || seen.share() < BLAMED * total) {
      return 1;
    }
    double excess = StrictMath.log10(total / limit) / STEEPNESS;
    return Math.max(LEAST_FACTOR, StrictMath.exp(-0.5 * excess * excess));
  }
}
