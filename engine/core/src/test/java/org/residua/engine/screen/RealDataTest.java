package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** Real clinical files on a CLL panel, against a model-labelled gate. */
class RealDataTest {
  @Test
  void aDilutionSeriesIsCounted() {
    countDilutions(new Ucsd(0));
  }

  @Test
  @Tag("acceptance")
  void theOtherHalvesDoAsWell() {
    countDilutions(new Ucsd(1));
  }

  @Test
  void withoutAModelTheCloneIsShownButNothingIsSettled() {
    MrdResult patient = withoutModel("7420");
    assertThat(patient.cllCells()).isCloseTo(9757, withinPercentage(10));
    assertThat(patient.category()).isEqualTo(Category.NEEDS_REVIEW);
    MrdResult healthy = withoutModel("batch2_11");
    assertThat(healthy.cllCells()).isZero();
    assertThat(healthy.category()).isEqualTo(Category.NEEDS_REVIEW);
  }

  private static void countDilutions(Ucsd files) {
    AssayModel model = Assays.train(files.controls(), files.knownCll(), TrainingOptions.DEFAULT);
    MrdResult diluted = Assays.screen(model, files.dilution(100)).result();
    MrdResult blank = Assays.screen(model, files.dilution(0)).result();
    EventTable half = files.undiluted();
    MrdResult undiluted = Assays.screen(model, half).result();
    int gated = (int) IntStream.range(0, half.events()).filter(Ucsd.cll(half)).count();
    System.out.println(
        "Real dilution: "
            + diluted.cllCells()
            + " of 100, "
            + blank.cllCells()
            + " in the blank, "
            + undiluted.cllCells()
            + " of "
            + gated);
    assertThat(diluted.cllCells()).isBetween(80, 120);
    assertThat(diluted.category()).isEqualTo(Category.DETECTED);
    assertThat(blank.cllCells()).isLessThanOrEqualTo(2);
    assertThat(blank.category()).isEqualTo(Category.INSUFFICIENT_CELLS);
    assertThat(undiluted.cllCells()).isCloseTo(gated, withinPercentage(10));
    assertThat(undiluted.flags()).isEmpty();
  }

  private static MrdResult withoutModel(String name) {
    Screening screening =
        Screener.withoutModel(Preparation.prepare(Ucsd.read(name)), Progress.NONE);
    return Analysis.of(screening, Limits.DEFAULT).result();
  }
}
