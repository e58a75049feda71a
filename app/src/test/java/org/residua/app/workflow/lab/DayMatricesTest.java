package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.DatedMatrix;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.result.Edit;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Tube;
import org.residua.engine.spillover.DetectorMatrix;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

class DayMatricesTest {
  private static final LocalDate DAY = LocalDate.of(2026, 6, 1);

  @TempDir Path folder;

  private CaseRecord run(Lab lab, Staff staff, int seed, LocalDate day, String voltage) {
    Tube tube =
        Tubes.named(200, "P" + seed, "A" + seed)
            .withLeukocytes(4_000)
            .withKeyword("$DATE", day.toString())
            .withKeyword("$P7V", voltage);
    Path file = Tubes.write(folder.resolve(seed + ".fcs"), tube, seed);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    return lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst();
  }

  @Test
  void aSavedMatrixReachesItsDaysRunAndNoOtherTube() {
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      Staff staff = Staff.of(lab.store());
      Session tess = staff.technician();
      CaseRecord plain = run(lab, staff, 1, DAY, "500");
      OpenCase corrected = lab.cases().open(run(lab, staff, 2, DAY, "500").id(), Progress.NONE);
      lab.cases()
          .save(
              tess,
              corrected,
              List.of(new Edit.RemoveCells(corrected.analysis().leukocytes().get(0, 50))));
      EventTable raw = lab.cases().events(plain, Recipe.PLAIN);
      Spillover own = raw.spillover().orElseThrow();
      double[][] shares = Stream.of(own.matrix()).map(double[]::clone).toArray(double[][]::new);
      shares[0][1] += 0.01;
      DetectorMatrix matrix = DetectorMatrix.of(raw, new Spillover(own.channels(), shares));
      DatedMatrix saved = lab.matrices().save(tess, plain, DAY, DAY, matrix, "by hand");
      assertThat(lab.matrices().of(plain)).containsExactly(saved);

      assertThat(lab.matrices().apply(tess, saved, Progress.NONE))
          .extracting(each -> each.record().id() + " " + each.words().replaceFirst("\\..*", ""))
          .containsExactlyInAnyOrder(
              "1 Screened again", "2 Left as it is: it has corrections by hand");
      EventTable screened =
          lab.cases().open(plain.id(), Progress.NONE).analysis().screening().sample().table();
      int into = own.channels().get(1);
      assertThat(screened.column(into))
          .isEqualTo(
              Compensation.apply(raw.toBuilder().spillover(matrix.on(raw)).build()).column(into));
      assertThat(screened.warnings())
          .anyMatch(each -> each.message().contains("by saved matrix 1 for 2026-06-01"));

      assertThat(lab.cases().recipeOf(run(lab, staff, 3, DAY, "500")).matrix().matrix())
          .isDeepEqualTo(shares);
      assertThat(lab.cases().recipeOf(run(lab, staff, 4, DAY.plusDays(1), "500")).matrix())
          .isNull();
      assertThat(lab.cases().recipeOf(run(lab, staff, 5, DAY, "560")).matrix()).isNull();
      lab.matrices().withdraw(tess, saved);
      assertThat(lab.cases().recipeOf(run(lab, staff, 6, DAY, "500")).matrix()).isNull();
      assertThatThrownBy(() -> lab.matrices().save(tess, plain, DAY, DAY.minusDays(1), matrix, ""))
          .isInstanceOf(Refusal.class);
    }
  }
}
