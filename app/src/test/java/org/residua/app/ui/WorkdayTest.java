package org.residua.app.ui;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.geometry.Point2D;
import javafx.scene.control.Spinner;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.Axis;
import org.residua.app.plot.Box;
import org.residua.app.plot.Dots;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Scatter;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.lab.CaseSteps;
import org.residua.app.ui.lab.Workspace;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.result.Edit;
import org.residua.engine.work.Progress;
import org.residua.fcs.Spillover;

/** A technician's day and a reviewer's, through the real window. */
class WorkdayTest extends StaffedWindow {

  @Test
  void bothDays() throws IOException {
    try (FxWatch _ = new FxWatch()) {
      CaseRecord submitted = techniciansDay();
      rig.push(CONTROL, KeyCode.L);
      assertThat(rig.text()).contains("Locked");
      reviewersDay(submitted);
    }
  }

  private CaseRecord techniciansDay() throws IOException {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    WindowTubes.patient(inbox, "Birch", 200, 2_000, 1);
    WindowTubes.patient(inbox, "Birch", 0, 400, 2);
    WindowTubes.patient(inbox, "Alder", 0, 0, 3);
    Files.writeString(inbox.resolve("torn.fcs"), "FCS3.1    ");
    logIn("tess");
    rig.answer(inbox);
    rig.click("Import folder…");
    assertThat(rig.text())
        .contains("3 cases", "Not imported. torn.fcs: truncated")
        .containsPattern("Acquire 1[78]\\d,\\d{3} more");

    open("A-2");
    int automatic = inHand().analysis().result().cllCells();
    assertThat(automatic).isBetween(320, 480);
    selectDimmerHalfOfTheClone();
    rig.click("Remove from CLL");
    int corrected = stored().result().orElseThrow().cllCells();
    assertThat(corrected).isBetween(automatic * 4 / 10, automatic * 6 / 10);
    assertThat(rig.text()).contains("CLL cells\n" + corrected, "Changed by hand in 1 step");
    rig.push(CONTROL, KeyCode.Z);
    assertThat(stored().result().orElseThrow().cllCells()).isEqualTo(automatic);
    rig.click("Accuracy");
    assertThat(rig.text()).contains("not of this case").doesNotContain("Corrected: CLL");
    rig.click("Redo");
    assertThat(rig.text()).contains("Corrected: CLL\n" + corrected);

    rig.click("Sign");
    assertThat(rig.text())
        .contains("Only a reviewer can sign")
        .doesNotContain("Sign and open next");
    rig.click("Case");
    long id = stored().id();
    rig.push(KeyCode.S);
    assertThat(stored().id()).as("the next case is open").isNotEqualTo(id);
    CaseRecord submitted = lab.store().cases().get(id);
    assertThat(submitted.state()).isEqualTo(CaseState.SUBMITTED);
    assertThat(submitted.result().orElseThrow().cllCells()).isEqualTo(corrected);
    return submitted;
  }

  private void reviewersDay(CaseRecord submitted) throws IOException {
    logIn("rex");
    open("A-2");
    rig.click("Compare");
    assertThat(rig.text()).contains("Current", "Previous");
    List<Axis> axes =
        rig.all(PlotView.class).stream().map(view -> view.frame().orElseThrow().x()).toList();
    assertThat(axes.subList(0, 5)).isEqualTo(axes.subList(5, 10));
    rig.click("Trend");
    rig.click("Add external result…");
    rig.fill("Collected", "2025-01-15");
    rig.fill("Percent", "12,5");
    rig.fill("Laboratory or method", "County hospital");
    rig.click("Add result");
    assertThat(lab.history(submitted.patient()).external())
        .singleElement()
        .matches(typed -> typed.percent() == 12.5);
    assertThat(rig.text()).contains("County hospital");

    rig.click("Sign");
    rig.fill("Comment", "Checked against the diagnosis.");
    sign("wrong password");
    assertThat(stored().state()).isEqualTo(CaseState.SUBMITTED);
    sign(Staff.PASSWORD);
    open("A-2");
    rig.answer(folder.resolve("signed.pdf"));
    rig.click("Export PDF");
    assertThat(folder.resolve("signed.pdf"))
        .hasBinaryContent(lab.store().signatures().pdf(lab.exports().signed(submitted.id(), 1)));
    assertThat(FirstFileTest.textOf(folder.resolve("signed.pdf")))
        .contains("Dr Rex Reviewer", "Checked against the diagnosis.")
        .doesNotContain("Preliminary");

    rig.push(KeyCode.S);
    rig.click("Amend…");
    rig.fill("Reason", "Too much was removed");
    rig.click("Reopen case");
    assertThat(stored().state()).isEqualTo(CaseState.AMENDED);
    sign(Staff.PASSWORD);
    assertThat(lab.store().signatures().of(submitted.id())).hasSize(2);
    assertThat(lab.store().verify(Progress.NONE).problems()).isEmpty();
  }

  @Test
  void aCleanCaseIsSignedInFourActions() {
    CaseRecord waiting = lab.store().cases().submit(staff.technician(), screened(1).getFirst());
    logIn("rex");
    rig.push(ENTER);
    rig.push(KeyCode.S);
    rig.robot.write(Staff.PASSWORD);
    rig.push(ENTER);
    assertThat(lab.store().cases().get(waiting.id()).state()).isEqualTo(CaseState.SIGNED);
  }

  @Test
  void closingAtOnceKeepsTheCorrection() {
    long id = screened(1).getFirst().id();
    logIn("tess");
    rig.push(ENTER);
    CaseInHand open = inHand();
    AtomicBoolean closed = new AtomicBoolean();
    rig.act(
        () -> {
          open.edit(new Edit.RemoveCells(open.analysis().cll()));
          window.quit(() -> closed.set(true));
        });
    rig.await(closed::get);
    assertThat(lab.cases().open(id, Progress.NONE).analysis().edits()).hasSize(1);
  }

  @Test
  void aCaseThatAnotherPcChangedIsNotOverwrittenOrSubmitted() {
    CaseRecord record = screened(1).getFirst();
    logIn("tess");
    rig.push(ENTER);
    CaseInHand open = inHand();
    Workspace workspace = window.workspace().orElseThrow();
    rig.act(
        () -> {
          editBehindAnothersChange(record, open);
          new CaseSteps(workspace, open).submit();
        });
    assertThat(rig.text()).contains("Saving the correction failed", "Therapy\nNone");
    assertThat(stored().state()).isEqualTo(CaseState.ANALYSED);
    assertThat(inHand().analysis().edits()).isEmpty();
  }

  @Test
  void anEditedMatrixIsScreenedAndKept() {
    screened(1);
    logIn("tess");
    rig.push(ENTER);
    rig.click("Compensation");
    Spinner<?> spinner = rig.all(Spinner.class).getFirst();
    double before = (Double) spinner.getValue();
    rig.act(() -> spinner.increment(4));
    rig.click("Apply and screen…");
    rig.click("Screen again");
    Spillover kept = lab.cases().recipeOf(stored()).matrix();
    assertThat(100 * kept.matrix()[0][1]).isBetween(before + 1.99, before + 2.01);
  }

  @Test
  void casesThatWerePutAwayLeaveMemory() {
    assertCasesLeaveMemory(4);
  }

  @Test
  @Tag("acceptance")
  void fiftyCasesThatWerePutAwayLeaveMemory() {
    assertCasesLeaveMemory(50);
  }

  private void assertCasesLeaveMemory(int opened) {
    List<CaseRecord> cases = screened(2);
    logIn("rex");
    Workspace workspace = window.workspace().orElseThrow();
    rig.click("Sign");
    rig.click("Case");
    List<WeakReference<Object>> events = new ArrayList<>();
    for (int i = 0; i < opened; i++) {
      CaseRecord next = cases.get(i % 2);
      rig.act(() -> workspace.desk().open(next));
      events.add(new WeakReference<>(inHand().channels().column(0)));
      events.add(new WeakReference<>(inHand().channels().table().column(0)));
      rig.push(KeyCode.V);
      rig.click("Plots");
    }
    rig.awaitDrawn();
    System.gc();
    assertThat(events.subList(0, events.size() - 2)).allMatch(held -> held.refersTo(null));
  }

  private void selectDimmerHalfOfTheClone() {
    PlotView view = (PlotView) rig.find("CD43 APC against CD81 FITC");
    Dots clone = ((Scatter) view.plot().orElseThrow()).layers().getLast();
    double[] levels = clone.rows().stream().mapToDouble(row -> clone.y()[row]).sorted().toArray();
    Frame frame = view.frame().orElseThrow();
    Box area = frame.area();
    rig.push(KeyCode.R);
    rig.drag(
        view,
        new Point2D(area.right() + 2, frame.down(levels[levels.length / 2])),
        new Point2D(area.left() - 2, area.bottom() + 2));
  }
}
