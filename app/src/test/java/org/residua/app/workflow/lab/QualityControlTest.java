package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.ReagentLot;
import org.residua.app.report.PdfText;
import org.residua.app.report.QualityReport;
import org.residua.app.report.QualitySheet;
import org.residua.engine.panel.Markers;
import org.residua.engine.prepare.Flag;
import org.residua.engine.quality.ControlMaterial;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** A failed control reaches the cases of its day, whichever comes first, and leaves them again. */
class QualityControlTest {
  private static final ControlMaterial MATERIAL = new ControlMaterial(Cocktail.ERIC_CD22_CD3, 4);

  @TempDir Path folder;
  private Lab lab;
  private Staff staff;
  private int files;

  @BeforeEach
  void threeDaysOfControls() {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
    Tubes.equip(lab, staff);
    IntStream.rangeClosed(1, 4).forEach(day -> control(day, 8, 1));
  }

  @AfterEach
  void close() {
    assertThat(lab.auditing().verify(Progress.NONE).problems()).isEmpty();
    lab.close();
  }

  private long take(EventTable.Builder tube, int day, int hour) {
    Path file = folder.resolve("run-" + ++files + ".fcs");
    FcsWriter.write(
        tube.keyword("$DATE", "2026-03-%02d".formatted(day))
            .keyword("$BTIM", "%02d:00:00".formatted(hour))
            .build(),
        file);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    return lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst().id();
  }

  private long control(int day, int hour, double cd79b) {
    return take(
        MATERIAL.run(files, Markers.CD79B, cd79b).toBuilder().keyword("PURPOSE", "control"),
        day,
        hour);
  }

  private long patient(int day, int hour) {
    return take(
        Tubes.named(0, "P" + files, "A" + files).simulate(50 + files).table().toBuilder(),
        day,
        hour);
  }

  private MrdResult result(long id) {
    return lab.index().get(id).result().orElseThrow();
  }

  private boolean flagged(long id) {
    return result(id).flags().stream().anyMatch(flag -> flag.kind() == Flag.Kind.CONTROL_FAILED);
  }

  private QualitySheet sheet() {
    return lab.quality().sheets(Progress.NONE).getFirst();
  }

  @Test
  void theDaysCasesGoToReviewUntilTheRunIsAccepted() throws IOException {
    long yesterday = patient(4, 12);
    long early = patient(5, 7);
    MrdResult before = result(early);
    assertThat(before.category()).isEqualTo(Category.INSUFFICIENT_CELLS);
    long failed = control(5, 8, 0.5);
    long between = patient(5, 9);
    long repeat = control(5, 10, 1);
    long late = patient(5, 11);

    assertThat(List.of(early, failed, between)).allMatch(this::flagged);
    assertThat(List.of(yesterday, repeat, late)).noneMatch(this::flagged);
    assertThat(result(early).category()).isEqualTo(Category.NEEDS_REVIEW);
    assertThat(result(early).flags().getLast().message())
        .contains("case " + failed, "CD79b on B cells", "1-3s");
    assertThat(sheet().patients())
        .hasSize(4)
        .allMatch(each -> each.run().staining().of(Markers.CD19).isPresent());

    OpenCase open = lab.cases().open(between, Progress.NONE);
    BitSet one = new BitSet();
    one.set(open.analysis().leukocytes().nextSetBit(0));
    open = lab.cases().save(staff.technician(), open, List.of(new Edit.ExcludeLeukocytes(one)));
    assertThat(open.analysis().result()).isEqualTo(result(between));
    assertThat(flagged(between)).isTrue();
    open =
        lab.cases()
            .rescreen(
                staff.technician(), open.record(), open.recipe(), Optional.empty(), Progress.NONE);
    assertThat(open.analysis().result()).isEqualTo(result(between));
    assertThat(flagged(between)).isTrue();

    assertThatThrownBy(() -> lab.quality().acceptRun(staff.technician(), failed, "fine"))
        .hasMessageContaining("reviewer");
    lab.quality().acceptRun(staff.reviewer(), failed, "Pipetting slip in the control alone");
    assertThat(result(early)).isEqualTo(before);
    assertThat(PdfText.of(QualityReport.pdf(sheet())))
        .contains("Failed, accepted", "CD19 on B cells");
  }

  @Test
  void aFirstControlThatLackedAnAntibodyDoesNotHideALaterWeakLot() {
    long forgotten = control(1, 6, 0.001);
    long weak = control(5, 8, 0.5);

    assertThat(List.of(forgotten, weak)).allMatch(this::flagged);
  }

  @Test
  void aWeakLotIsComparedWithTheOldAndJudgedByIt() {
    long first = control(5, 8, 0.5);
    long tube = patient(5, 9);
    ReagentLot lot =
        lab.quality().addLot(staff.technician(), lab.index().get(first), false, "cd79B", "4711");
    assertThat(sheet().trial(lot).markers())
        .singleElement()
        .satisfies(
            each -> {
              assertThat(each.level()).isBetween(0.38, 0.65);
              assertThat(each.oldRuns()).isEqualTo(4);
            });
    assertThat(sheet().trial(lot).verdict()).isEqualTo("Differs");
    assertThat(flagged(tube)).isTrue();

    lab.quality().acceptLot(staff.reviewer(), lot.id(), "Titrated anew");
    assertThat(List.of(tube, control(6, 8, 0.5))).noneMatch(this::flagged);
    lab.quality().withdrawLot(staff.reviewer(), lot.id(), "Wrong lot");
    assertThat(flagged(tube)).isTrue();
    lab.reports().makeVoid(staff.technician(), lab.index().get(first), "Wrong tube");
    assertThat(flagged(tube)).isFalse();
  }
}
