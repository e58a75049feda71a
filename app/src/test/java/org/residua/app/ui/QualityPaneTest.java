package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.residua.app.ui.plotview.PlotView;
import org.residua.app.workflow.lab.Importer;
import org.residua.engine.panel.Markers;
import org.residua.engine.quality.ControlMaterial;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;

/** A weak lot shows on the charts, is recorded and accepted, and its day's case follows. */
class QualityPaneTest extends StaffedWindow {

  @Test
  void aWeakLotIsSeenRecordedAndAccepted() throws IOException {
    ControlMaterial material = new ControlMaterial(WindowTubes.PANEL, 4);
    List<Path> files = new ArrayList<>();
    for (int day = 1; day <= 7; day++) {
      EventTable run = material.run(day, Markers.CD79B, day == 7 ? 0.45 : 1);
      files.add(folder.resolve("control-" + day + ".fcs"));
      FcsWriter.write(
          run.toBuilder().keyword("PURPOSE", "control").keyword("$DATE", "2026-06-0" + day).build(),
          files.getLast());
    }
    files.add(WindowTubes.patient(folder, "Ash", -6, 0, 5));
    lab.importer().run(staff.technician(), Importer.Request.of(files), Progress.NONE, _ -> {});
    lab.screening().runWaiting(Progress.NONE, _ -> {});
    logIn("rex");
    assertThat(rig.text()).contains("The day's normal control (case 7) failed: CD79b on B cells");

    rig.click("Assays");
    rig.click("Quality control");
    rig.click("New lot…");
    rig.fill("Lot number", "4711");
    rig.act(((ComboBox<?>) rig.find("Reagent")).getSelectionModel()::selectFirst);
    ComboBox<?> first = (ComboBox<?>) rig.find("First used in");
    rig.act(() -> first.getSelectionModel().select(2));
    rig.click("Record");
    FirstDayTest.look(rig, "control-runs");
    assertThat(rig.text())
        .contains("Failed", "Differs")
        .containsPattern("CD79b at [3-6]\\d% of the old lot");
    assertThat(rig.all(PlotView.class))
        .extracting(PlotView::getAccessibleText)
        .contains("CD19 on B cells", "CD5 on T cells");

    rig.click("Accept the lot…");
    rig.fill("Reason", "Titrated anew");
    rig.click("Accept");
    rig.click("Worklist");
    assertThat(rig.text()).contains("Ash").doesNotContain("normal control (case 7) failed");
  }
}
