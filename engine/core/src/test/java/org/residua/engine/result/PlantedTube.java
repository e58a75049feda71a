package org.residua.engine.result;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.residua.engine.linear.Columns;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.screen.Screening;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;

/** A simulated tube whose populations are the planted ones, so that no search is on trial. */
public final class PlantedTube {
  private PlantedTube() {}

  /** With the clone in the given role. */
  public static Analysis of(SimulatedSample made, PopulationRole role, Flag... flags) {
    Sample sample = Preparation.prepare(made.table());
    List<FoundPopulation> found =
        List.of(
            new FoundPopulation(
                role == PopulationRole.CLL ? FoundPopulation.CLL : FoundPopulation.SUSPECT,
                role,
                cloneOf(made)),
            new FoundPopulation(
                "Mature B cells",
                PopulationRole.NORMAL_B,
                Columns.select(
                    sample.events(),
                    event -> made.population(event).name().matches("(NAIVE|MEMORY)_B"))));
    float[] zeros = new float[sample.events()];
    return Analysis.of(
        new Screening(
            sample,
            Optional.empty(),
            zeros,
            zeros,
            sample.gates().leukocytes(),
            found,
            Optional.empty(),
            List.of(flags)),
        Limits.DEFAULT);
  }

  public static BitSet cloneOf(SimulatedSample made) {
    return Columns.select(made.table().events(), made::isClone);
  }
}
