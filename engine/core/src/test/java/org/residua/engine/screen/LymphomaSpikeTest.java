package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.metric.Confusion;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Limits;
import org.residua.engine.train.TrainingOptions;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;

/** Another panel and another makers' simulator, with a model that saw healthy files alone. */
class LymphomaSpikeTest {
  @Test
  void aDominantCloneIsShownWithoutAModel() {
    EventTable patient = Lst.read("mantle-cell-22");
    List<String> labels = patient.textColumns().getFirst().values();
    Analysis alone =
        Analysis.of(
            Screener.withoutModel(Preparation.prepare(patient), Progress.NONE), Limits.DEFAULT);
    Confusion shown =
        Confusion.of(
            patient.events(), i -> labels.get(i).startsWith("Abnormal"), alone.unexplained()::get);
    assertThat(shown.f1()).isGreaterThan(0.9);
    Screening healthy =
        Screener.withoutModel(Preparation.prepare(Lst.read("healthy-08")), Progress.NONE);
    assertThat(healthy.populations()).noneMatch(population -> population.role().abnormal());
  }

  @Test
  void lymphomaCellsAreShownAndThePatientsNormalCellsAreNot() {
    AssayModel model =
        TrainedAssays.train(Lst.controlsWithout("08"), List.of(), TrainingOptions.DEFAULT);
    EventTable healthy = Lst.read("healthy-08");
    for (String name : List.of("mantle-cell-22", "follicular-24")) {
      EventTable patient = Lst.read(name);
      Analysis spiked =
          TrainedAssays.screen(
              model, Lst.spiked(healthy, patient, label -> label.startsWith("Abnormal")));
      var shown = spiked.unexplained();
      int found = shown.get(healthy.events(), healthy.events() + 100).cardinality();
      System.out.println(name + ": " + found + " of 100 shown, among " + shown.cardinality());
      assertThat(found).isGreaterThanOrEqualTo(70);
      assertThat(shown.cardinality() - found).isLessThan(20);
      assertThat(spiked.result().category()).isEqualTo(Category.NEEDS_REVIEW);
      for (String normal : List.of("(?!Abnormal).*", "B CELLS")) {
        Analysis control =
            TrainedAssays.screen(model, Lst.spiked(healthy, patient, l -> l.matches(normal)));
        assertThat(control.result().cllCells()).isZero();
        assertThat(control.result().flags())
            .extracting(Flag::kind)
            .containsOnly(Flag.Kind.TOO_FEW_MARKERS);
      }
    }
  }
}
