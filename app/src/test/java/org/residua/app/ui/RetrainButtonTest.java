package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.residua.app.records.Paperwork;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.workflow.lab.Importer;
import org.residua.engine.work.Progress;

/** An approved model's page makes a draft from the signed cases, and shows how the two compare. */
class RetrainButtonTest extends StaffedWindow {
  @Test
  void signedCasesGiveADraftThatWaitsForApproval() throws IOException {
    logIn("rex");
    rig.click("Assays");
    retrain();
    FirstDayTest.look(rig, "retrain-refused");
    assertThat(rig.text()).contains("ERIC has no signed case");

    List<Path> files =
        IntStream.rangeClosed(1, 4)
            .mapToObj(
                seed -> WindowTubes.patient(folder, "Tree" + seed, 0, seed > 2 ? 400 : 0, seed))
            .toList();
    lab.importer().run(staff.technician(), Importer.Request.of(files), Progress.NONE, _ -> {});
    for (CaseRecord tube : lab.screening().runWaiting(Progress.NONE, _ -> {})) {
      new Paperwork(lab.store(), staff)
          .sign(staff.reviewer(), lab.flow().submit(staff.technician(), tube));
    }
    retrain();
    FirstDayTest.look(rig, "retrain-draft");
    assertThat(rig.text())
        .contains("A draft screens nothing", "It learnt from 3 signed cases", "On 1 signed case")
        .doesNotContain("has no signed case");
    assertThat(lab.assays().list())
        .extracting(StoredModel::state)
        .containsExactlyInAnyOrder(StoredModel.State.APPROVED, StoredModel.State.DRAFT);
    rig.click("Compare and approve…");
    FirstDayTest.look(rig, "retrain-approve");
    assertThat(rig.text()).containsSubsequence("Approve ERIC v2", "so the draft lacks them");
  }

  private void retrain() throws IOException {
    rig.click("Retrain…");
    rig.click("Expert settings");
    rig.act(((ComboBox<?>) rig.find("Length")).getSelectionModel()::selectLast);
    FirstDayTest.look(rig, "retrain-sheet");
    rig.click("Retrain");
  }
}
