package org.residua.engine.quality;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.screen.Ucsd;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;

/** Staining as it is read from events. */
class StainingTest {

  private static Staining read(EventTable table) {
    return Staining.ofControl(Preparation.prepare(table));
  }

  private static List<String> rejected(List<ChartPoint> points) {
    return points.stream().filter(ChartPoint::rejected).map(each -> each.stain().marker()).toList();
  }

  /** Gives the steady runs that failed, and the half-strength lots that passed. */
  private static int[] slips(Cocktail cocktail, long seed, int steadyRuns) {
    ControlMaterial material = new ControlMaterial(cocktail, seed);
    LeveyJennings charts = new LeveyJennings();
    int[] slips = new int[2];
    for (int run = 0; run < LeveyJennings.FIRST_RUNS + steadyRuns; run++) {
      slips[0] +=
          rejected(charts.next(read(material.run(100 * seed + run, "", 1)))).isEmpty() ? 0 : 1;
    }
    for (String marker : List.of(Markers.CD19, Markers.CD79B)) {
      Staining weak = read(material.run(seed + marker.hashCode(), marker, 0.5));
      slips[1] += rejected(charts.next(weak)).contains(marker) ? 0 : 1;
    }
    return slips;
  }

  @Test
  void halfStrengthShowsOnTheBCells() {
    assertThat(slips(Cocktail.ERIC_CD22_CD3, 1, 7)[1]).isZero();
  }

  @Test
  @Tag("acceptance")
  void overManyLabsWeakLotsFailAndSteadyRunsPass() {
    List<Cocktail> panels =
        List.of(Cocktail.ERIC_CD22_CD3, Cocktail.ERIC_CD45, Cocktail.EXTENDED, Cocktail.NO_CD20);
    List<int[]> labs =
        IntStream.range(0, 20).mapToObj(lab -> slips(panels.get(lab % 4), 700 + lab, 20)).toList();
    int failed = labs.stream().mapToInt(lab -> lab[0]).sum();
    int missed = labs.stream().mapToInt(lab -> lab[1]).sum();
    System.out.printf("%d of 400 steady runs failed; %d of 40 weak lots passed%n", failed, missed);
    assertThat(failed).isLessThan(400 / 20);
    assertThat(missed).isZero();
  }

  @Test
  void aForgottenAntibodyFailsWithNoChart() {
    Tube tube = Tube.of(Cocktail.EXTENDED).withEvents(40_000);
    assertThat(read(tube.simulate(3).table()).stains()).hasSize(13).noneMatch(MarkerStain::failed);
    assertThat(read(tube.withFailedStain(Antigen.CD79B).simulate(3).table()).stains())
        .filteredOn(MarkerStain::failed)
        .extracting(MarkerStain::title)
        .containsExactly("CD79b on B cells");
    assertThat(read(tube.withFailedStain(Antigen.CD19).simulate(3).table()).hasBCells()).isFalse();
  }

  @Test
  void theRealControlWithACd5ClusterAndTheOneWithoutBCellsAreOdd() {
    List<Staining> both = List.of(read(Ucsd.read("batch2_11")), read(Ucsd.read("8604")));

    assertThat(OddControls.of(both.getFirst(), both)).anyMatch(each -> each.contains("carry CD5"));
    assertThat(OddControls.of(both.getLast(), both))
        .containsExactly("It has hardly any mature B cells.");
  }
}
