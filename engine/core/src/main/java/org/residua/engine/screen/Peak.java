package org.residua.engine.screen;

import org.residua.engine.phenotype.Opinion;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.tree.PopulationRole;

/**
 * One population of the search, and what it is taken for.
 *
 * @param gated how many of its cells are single, alive and from a stable flow
 * @param added how many of its cells were added to the tube
 */
public record Peak(Sighting seen, Opinion opinion, double gated, double added) {
  /** Whether it is likelier to be CLL than another clone, if it is a clone at all. */
  public boolean likeCll() {
    return opinion.likeliest(PopulationRole::abnormal).role() == PopulationRole.CLL;
  }

  /** What it is called once it is known to be normal. Odd B cells are still B cells. */
  public String normalName() {
    boolean bCells = opinion.logOdds(PopulationRole.SUSPECT::equals) > 0;
    return opinion
        .likeliest(role -> bCells ? role == PopulationRole.NORMAL_B : !role.abnormal())
        .name();
  }

  /** Its cells inside the gates, as a share of the leukocytes. */
  double gatedShare() {
    return seen.share() * gated / seen.cells();
  }

  public boolean mostlyGated() {
    return 2 * gated > seen.cells();
  }
}
