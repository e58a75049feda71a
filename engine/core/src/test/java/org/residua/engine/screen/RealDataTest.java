package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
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
  @Tag("acceptance")
  void controlsAloneSufficeWithoutCd3AndCd45() {
    Ucsd files = new Ucsd(0);
    List<TrainedAssays.EventSource> controls =
        files.controls().stream()
            .<TrainedAssays.EventSource>map(file -> () -> weak(file.get()))
            .toList();
    AssayModel model = TrainedAssays.train(controls, List.of(), TrainingOptions.DEFAULT);
    MrdResult diluted = TrainedAssays.screen(model, weak(files.dilution(100))).result();
    MrdResult blank = TrainedAssays.screen(model, weak(files.dilution(0))).result();
    System.out.println(
        "Without CD3 and CD45: "
            + diluted.cllCells()
            + " of 100, "
            + blank.cllCells()
            + " in the blank");
    assertThat(diluted.cllCells()).isBetween(80, 120);
    assertThat(diluted.category()).isEqualTo(Category.DETECTED);
    assertThat(blank.category()).isEqualTo(Category.INSUFFICIENT_CELLS);
  }

  @Test
  void withoutAModelTheCloneIsShownButNothingIsSettled() {
    MrdResult patient = withoutModel("7420");
    assertThat(patient.cllCells()).isCloseTo(9757, withinPercentage(10));
    assertThat(patient.category()).isEqualTo(Category.NEEDS_REVIEW);
    assertOneCd3NegativeClone(
        Analysis.of(
            Screener.withoutModel(Preparation.prepare(Ucsd.read("7420")), Progress.NONE),
            Limits.DEFAULT));
    MrdResult healthy = withoutModel("batch2_11");
    assertThat(healthy.cllCells()).isZero();
    assertThat(healthy.category()).isEqualTo(Category.NEEDS_REVIEW);
  }

  private static void countDilutions(Ucsd files) {
    AssayModel model =
        TrainedAssays.train(files.controls(), files.knownCll(), TrainingOptions.DEFAULT);
    MrdResult diluted = TrainedAssays.screen(model, files.dilution(100)).result();
    MrdResult blank = TrainedAssays.screen(model, files.dilution(0)).result();
    EventTable half = files.undiluted();
    MrdResult undiluted = TrainedAssays.screen(model, half).result();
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
    assertOneCd3NegativeClone(TrainedAssays.screen(model, Ucsd.read("7420")));
  }

  private static void assertOneCd3NegativeClone(Analysis patient) {
    assertThat(patient.tree().summaries())
        .filteredOn(population -> population.role().abnormal())
        .singleElement()
        .satisfies(clone -> assertThat(clone.phenotype().description()).contains("CD3 negative"));
  }

  private static EventTable weak(EventTable table) {
    EventTable.Builder fewer = EventTable.builder(table.name()).scale(table.scale());
    table.channels().stream()
        .filter(channel -> !List.of("CD3", "CD45").contains(channel.name()))
        .forEach(channel -> fewer.channel(channel, TubeMixer.column(table, channel.name())));
    return fewer.build();
  }

  private static MrdResult withoutModel(String name) {
    Screening screening =
        Screener.withoutModel(Preparation.prepare(Ucsd.read(name)), Progress.NONE);
    return Analysis.of(screening, Limits.DEFAULT).result();
  }
}
