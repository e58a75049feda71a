package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.Cutoffs;
import org.residua.engine.phenotype.CellKind;
import org.residua.engine.phenotype.Opinion;
import org.residua.engine.phenotype.Sighting;
import org.residua.engine.tree.PopulationRole;

/** What is counted, shown or passed over, given the odds of each peak. */
class DecisionTest {
  /** A kind for each role, as every real opinion has. */
  static final CellKind[] KINDS =
      Arrays.stream(PopulationRole.values())
          .map(role -> new CellKind(role.name(), role, 1, "", null, null, null, 0, List.of()))
          .toArray(CellKind[]::new);

  private static final Peak DEAD = peak(5000, -12, List.of());

  @Test
  void piecesThatAreEachTooSmallAreShownTogether() {
    Peak larger = peak(16, 2, List.of());
    Peak smaller = peak(10, 3, List.of());
    assertThat(abnormal(DEAD, larger)).isEmpty();
    assertThat(abnormal(DEAD, larger, smaller))
        .singleElement()
        .extracting(Group::role, Group::gated)
        .containsExactly(PopulationRole.SUSPECT, 26.0);
  }

  @Test
  void anotherCloneDoesNotHideThem() {
    Peak other = peak(PopulationRole.OTHER_CLONE, 3000, 9, List.of());
    assertThat(abnormal(DEAD, other, peak(15, 3, List.of()), peak(15, 3, List.of())))
        .extracting(Group::role)
        .containsExactly(PopulationRole.OTHER_CLONE, PopulationRole.SUSPECT);
  }

  @Test
  void doubtfulPiecesAddUpToNothing() {
    assertThat(abnormal(DEAD, peak(16, 0, List.of()), peak(10, 0, List.of()))).isEmpty();
  }

  @Test
  void aPeakOnTheSlopeOfDeadCellsNeedsHigherOddsToBeCounted() {
    assertThat(roleOf(peak(100, 3, beside(0.1)))).isEqualTo(PopulationRole.CLL);
    assertThat(roleOf(peak(100, 3, beside(0.9)))).isEqualTo(PopulationRole.SUSPECT);
    assertThat(roleOf(peak(100, 8, beside(0.9)))).isEqualTo(PopulationRole.CLL);
  }

  @Test
  void soDoesAnyPeakOfATubeFullOfDeadCells() {
    Peak clone = peak(100, 4, beside(0.1));
    assertThat(roleOf(clone)).isEqualTo(PopulationRole.CLL);
    assertThat(abnormal(peak(90_000, -12, List.of()), clone))
        .extracting(Group::role)
        .containsExactly(PopulationRole.SUSPECT);
  }

  @Test
  void aPeakOnTheSlopeOfACloneDoesNot() {
    assertThat(abnormal(peak(5000, 12, List.of()), peak(100, 3, beside(0.9))))
        .singleElement()
        .extracting(Group::role, Group::gated)
        .containsExactly(PopulationRole.CLL, 5100.0);
  }

  private static PopulationRole roleOf(Peak peak) {
    return abnormal(DEAD, peak).getFirst().role();
  }

  private static List<Group> abnormal(Peak... peaks) {
    return Decision.of(List.of(peaks), Cutoffs.DEFAULT).with(PopulationRole::abnormal);
  }

  private static List<Sighting.Slope> beside(double lowest) {
    return List.of(new Sighting.Slope(0, lowest));
  }

  private static Peak peak(int cells, double logOdds, List<Sighting.Slope> slopes) {
    return peak(PopulationRole.CLL, cells, logOdds, slopes);
  }

  /** Either a clone, with these log odds, or dead cells. */
  private static Peak peak(
      PopulationRole clone, int cells, double logOdds, List<Sighting.Slope> slopes) {
    PopulationRole[] roles = PopulationRole.values();
    double[] chances = new double[roles.length];
    chances[clone.ordinal()] = 1 / (1 + Math.exp(-logOdds));
    chances[PopulationRole.ARTEFACT.ordinal()] = 1 / (1 + Math.exp(logOdds));

    Sighting seen =
        new Sighting(new double[4], new double[4], cells, cells / 5e5, 1, 0.7, 0, 0, slopes);
    return new Peak(seen, new Opinion(KINDS, chances, 0, -1), cells, 0);
  }
}
