package org.residua.app.ui;

import static javafx.scene.input.KeyCode.CONTROL;
import static javafx.scene.input.KeyCode.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Circle;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.Frame;
import org.residua.app.plot.Scatter;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.workflow.lab.Recipe;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.MrdResult;
import org.residua.fcs.Spillover;

/** Gates, overrides, and the moments at which a correction could go astray. */
class CorrectingTest extends StaffedWindow {
  private static final String SCATTER = "SSC-A against FSC-A";

  @Test
  void aGateIsDraggedInAndOutAndUndone() {
    openOne("tess");
    BitSet automatic = inHand().analysis().leukocytes();
    rig.push(KeyCode.G);
    dragTopCorner(0.3);
    BitSet narrowed = inHand().analysis().leukocytes();
    assertThat(narrowed.cardinality()).isLessThan(automatic.cardinality() - 200);
    assertThat(stored().result().orElseThrow().leukocytes()).isEqualTo(narrowed.cardinality());
    Scatter plot = (Scatter) scatter().plot().orElseThrow();
    assertThat(plot.select(plot.gates().getFirst().outline(), automatic)).isEqualTo(narrowed);
    assertThat(rig.text()).contains("Gate moved: −", "Changed by hand in 1 step");
    rig.push(CONTROL, KeyCode.Z);
    assertThat(inHand().analysis().leukocytes()).isEqualTo(automatic);
    plot = (Scatter) scatter().plot().orElseThrow();
    assertThat(plot.select(plot.gates().getFirst().outline(), automatic)).isEqualTo(automatic);
  }

  @Test
  void undoingAChangeOfMatrixBringsBackTheEarlierCorrection() {
    openOne("tess");
    CaseInHand open = inHand();
    rig.act(() -> open.edit(new Edit.RemoveCells(open.analysis().cll().get(0, 5_000))));
    MrdResult corrected = stored().result().orElseThrow();
    Spillover matrix = lab.cases().events(stored(), Recipe.PLAIN).spillover().orElseThrow();
    matrix.matrix()[0][1] += 0.01;
    rig.act(
        () ->
            window
                .workspace()
                .orElseThrow()
                .desk()
                .rescreen(open.record(), recipe -> recipe.withMatrix(matrix), Optional.empty()));
    assertThat(inHand().analysis().edits()).singleElement().isInstanceOf(Edit.ChangeMatrix.class);

    rig.push(CONTROL, KeyCode.Z);
    assertThat(inHand().stored().recipe().matrix()).isNull();
    assertThat(inHand().analysis().result())
        .isEqualTo(corrected)
        .isEqualTo(stored().result().orElseThrow());
  }

  @Test
  void aHalfDrawnPolygonCorrectsNothingAndEscapeDropsIt() {
    openOne("tess");
    rig.push(KeyCode.P);
    PlotView view = scatter();
    rig.drag(view, at(view, 0.02, 0.02));
    rig.drag(view, at(view, 0.98, 0.02));
    rig.drag(view, at(view, 0.98, 0.98));
    assertThat(rig.text()).contains("events selected");
    rig.push(KeyCode.O);
    assertThat(inHand().analysis().edits()).isEmpty();
    rig.push(KeyCode.ESCAPE);
    rig.drag(view, at(view, 0.02, 0.98));
    assertThat(rig.text()).doesNotContain("events selected");
  }

  @Test
  void whatWasDrawnAmongBCellsNeverBecomesTheLeukocyteGate() {
    openOne("tess");
    rig.push(KeyCode.B);
    rig.push(KeyCode.R);
    PlotView view = scatter();
    rig.drag(view, at(view, 0.02, 0.02), at(view, 0.98, 0.98));
    rig.push(KeyCode.B);
    assertThat(rig.text()).contains("events selected");
    rig.push(KeyCode.K);
    assertThat(inHand().analysis().edits()).isEmpty();
  }

  @Test
  void anOverrideNeedsAReasonAndMayNotContradictTheCounts() {
    openOne("tess");
    rig.push(KeyCode.T);
    rig.fill("Reason", "Clotted");
    pick(Category.NOT_DETECTED);
    assertThat(rig.text()).contains("The counts give");
    assertThat(rig.find("Change category").isDisabled()).isTrue();
    pick(Category.NOT_EVALUABLE);
    rig.fill("Reason", " ");
    assertThat(rig.find("Change category").isDisabled()).isTrue();
    rig.fill("Reason", "Clotted");
    rig.click("Change category");
    assertThat(stored().result().orElseThrow().category()).isEqualTo(Category.NOT_EVALUABLE);
    assertThat(rig.text())
        .contains("(Clotted). Automatic result: CLL detected")
        .doesNotContainPattern("(?<!<)LLOQ");
    rig.choose("More actions", "Reset to the automatic result");
    assertThat(stored().result().orElseThrow().category()).isEqualTo(Category.DETECTED);
  }

  @Test
  void lockingAtOnceKeepsTheCorrection() {
    openOne("tess");
    CaseInHand open = inHand();
    CountDownLatch held = holdTheSaves();
    Rig.ask(
        () -> {
          open.edit(new Edit.RemoveCells(open.analysis().cll()));
          return open;
        });
    rig.robot.push(CONTROL, KeyCode.L);
    rig.await(rig.shell::locked);
    held.countDown();
    rig.settle();
    assertThat(stored().result().orElseThrow().cllCells()).isZero();
    assertThat(window.workspace().orElseThrow().session().locked()).isTrue();
  }

  @Test
  void aCaseThatChangedAfterItsPreviewIsNotSigned() {
    lab.store().cases().submit(staff.technician(), screened(1).getFirst());
    logIn("rex");
    rig.push(ENTER);
    CaseInHand open = inHand();
    rig.push(KeyCode.S);
    Node sign = rig.find("Sign and open next");
    rig.await(() -> !sign.isDisabled());
    CountDownLatch held = holdTheSaves();
    Rig.ask(
        () -> {
          open.edit(new Edit.RemoveCells(open.analysis().cll().get(0, 5_000)));
          return open;
        });
    rig.robot.write(Staff.PASSWORD).push(ENTER);
    held.countDown();
    rig.settle();
    assertThat(stored().state()).isEqualTo(CaseState.SUBMITTED);
    assertThat(rig.text()).contains("changed after the preview");
  }

  @Test
  void theWindowStaysOpenWhenTheLastCorrectionCannotBeSaved() {
    openOne("tess");
    CaseInHand open = inHand();
    CaseRecord record = stored();
    AtomicBoolean closed = new AtomicBoolean();
    rig.act(
        () -> {
          editBehindAnothersChange(record, open);
          window.quit(() -> closed.set(true));
        });
    assertThat(closed).isFalse();
    assertThat(rig.text()).contains("Saving the correction failed");
  }

  /** Keeps every save waiting, as a slow server would, until the latch is counted down. */
  private CountDownLatch holdTheSaves() {
    CountDownLatch held = new CountDownLatch(1);
    Rig.ask(
        () ->
            rig.shell
                .tasks()
                .quick(
                    "Waiting",
                    _ -> {
                      try {
                        held.await();
                      } catch (InterruptedException e) {
                        throw new IllegalStateException(e);
                      }
                      return held;
                    },
                    _ -> {}));
    return held;
  }

  private void openOne(String login) {
    screened(1);
    logIn(login);
    rig.push(ENTER);
  }

  private void pick(Category category) {
    ComboBox<?> menu = (ComboBox<?>) rig.find("Category");
    rig.act(() -> menu.getSelectionModel().select(category.ordinal()));
  }

  private PlotView scatter() {
    return (PlotView) rig.find(SCATTER);
  }

  /** Drags the gate's top right corner down by a share of the plot's height. */
  private void dragTopCorner(double share) {
    PlotView view = scatter();
    Circle corner =
        Rig.ask(
            () ->
                view.lookupAll(".corner").stream()
                    .map(Circle.class::cast)
                    .max(Comparator.comparingDouble(each -> each.getCenterX() - each.getCenterY()))
                    .orElseThrow());
    Point2D from = new Point2D(corner.getCenterX(), corner.getCenterY());
    double down = share * view.frame().orElseThrow().area().height();
    rig.drag(view, from, from.add(-down, down / 2), from.add(-down, down));
  }

  private static Point2D at(PlotView view, double x, double y) {
    Frame frame = view.frame().orElseThrow();
    return new Point2D(frame.across(x), frame.down(y));
  }
}
