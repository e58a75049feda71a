package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Recipe;
import org.residua.engine.panel.Panel;
import org.residua.engine.spillover.DetectorMatrix;
import org.residua.engine.spillover.SimulatedControls;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Spillover;

class CompensatingTest extends StaffedWindow {
  @Test
  void aCoefficientThatIsOffIsMarkedAndCorrectedFromTheTubesOwnCells() {
    EventTable tube = WindowTubes.of(30_000, 300, 1).simulate(1).table();
    Panel panel = Panel.of(tube);
    Spillover right = tube.spillover().orElseThrow();
    int cd5 = panel.indexOf("CD5").orElseThrow();
    int cd19 = panel.indexOf("CD19").orElseThrow();
    int dye = right.channels().indexOf(cd5);
    int detector = right.channels().indexOf(cd19);
    double[][] wrong = Stream.of(right.matrix()).map(double[]::clone).toArray(double[][]::new);
    wrong[dye][detector] += 0.12;
    Path file = folder.resolve("off.fcs");
    FcsWriter.write(
        tube.toBuilder().spillover(new Spillover(right.channels(), wrong)).build(), file);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    lab.screening().runWaiting(Progress.NONE, _ -> {});
    logIn("tess");
    rig.push(KeyCode.ENTER);
    rig.click("Compensation");
    Node cell = rig.find(panel.channel(cd5).title() + " into " + panel.channel(cd19).title());
    assertThat(cell.getPseudoClassStates()).contains(PseudoClass.getPseudoClass("off"));
    rig.click("Try the correction");
    rig.click("Apply and screen…");
    rig.click("Screen again");
    assertThat(lab.cases().recipeOf(stored()).matrix().matrix()[dye][detector])
        .isCloseTo(right.matrix()[dye][detector], within(0.015));
    assertThat(rig.text()).doesNotContain("too much of");
  }

  @Test
  void singleStainsGiveAMatrixThatIsCorrectedAndSavedForTheDay() {
    CaseRecord record = screened(1).getFirst();
    EventTable raw = lab.cases().events(record, Recipe.PLAIN);
    Spillover own = raw.spillover().orElseThrow();
    SimulatedControls bench =
        new SimulatedControls(1, DetectorMatrix.of(raw, own).spectra().detectors());
    System.arraycopy(own.matrix(), 0, bench.spill(), 0, own.matrix().length);
    Path[] controls =
        Stream.concat(bench.stains().stream(), Stream.of(bench.unstained()))
            .map(
                each -> {
                  FcsWriter.write(each, folder.resolve(each.name()));
                  return folder.resolve(each.name());
                })
            .toArray(Path[]::new);
    logIn("tess");
    rig.push(KeyCode.ENTER);
    rig.click("Compensation");
    rig.answer(controls);
    rig.choose("Load or save a matrix", "From single stains…");
    assertThat(rig.text()).contains("unstained.fcs shows no stain");
    rig.click("Preview it");
    Panel panel = Panel.of(raw);
    String cell =
        panel.channel(own.channels().get(1)).title()
            + " into "
            + panel.channel(own.channels().get(0)).title();
    rig.press(cell);
    rig.fill(cell, "14,5");
    rig.push(KeyCode.UP);
    rig.click("All pairs");
    int colours = own.channels().size();
    assertThat(rig.all(PlotView.class)).hasSize(colours * (colours - 1) / 2);
    rig.choose("Load or save a matrix", "Save for the day's run…");
    rig.click("Save and apply");
    assertThat(rig.text()).contains("Screened again: 1 of 1");
    double[][] kept = lab.cases().recipeOf(stored()).matrix().matrix();
    assertThat(kept[1][0]).isCloseTo(0.146, within(1e-9));
    assertThat(kept[0])
        .containsExactly(own.matrix()[0], within(0.005))
        .isNotEqualTo(own.matrix()[0]);
    rig.click("Close");
    rig.choose("Load or save a matrix", "Saved matrices…");
    assertThat(rig.text()).contains("single stains, and then by hand", "Covers its day");
    rig.click("Cancel");
  }
}
