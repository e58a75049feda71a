package org.residua.app.ui;

import static javafx.scene.input.KeyCode.ENTER;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Field;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.result.Edit;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.work.Progress;

/** The window on a lab with accounts and an approved model, and the steps that its tests share. */
abstract class StaffedWindow {
  @TempDir Path folder;
  Lab lab;
  Staff staff;
  Rig rig;
  MainWindow window;

  @BeforeEach
  void openLab() throws TimeoutException {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
    StoredModel model =
        lab.assays().add(staff.technician(), "ERIC", TrainedAssays.small(WindowTubes.PANEL));
    lab.approvals().approve(staff.reviewer(), lab.approvals().compare(model, Progress.NONE));
    rig = new Rig(folder);
    window = rig.open(folder.resolve("lab"));
  }

  @AfterEach
  void closeLab() {
    rig.quit(window);
    rig.close();
    lab.close();
  }

  List<CaseRecord> screened(int count) {
    List<Path> files =
        IntStream.rangeClosed(1, count)
            .mapToObj(seed -> WindowTubes.patient(folder, "Cedar" + seed, 0, 400, seed))
            .toList();
    lab.importer().run(staff.technician(), Importer.Request.of(files), Progress.NONE, _ -> {});
    return lab.screening().runWaiting(Progress.NONE, _ -> {});
  }

  void logIn(String login) {
    rig.fill("Login", login);
    rig.fill("Password", Staff.PASSWORD);
    rig.click("Log in");
  }

  void sign(String password) {
    rig.fill("Password", password);
    rig.click("Sign and open next");
  }

  void open(String accession) {
    rig.click("Worklist");
    rig.fill("Patient, accession or file", accession);
    rig.push(ENTER);
  }

  CaseInHand inHand() {
    return Rig.ask(() -> window.workspace().orElseThrow().desk().openCase().orElseThrow());
  }

  CaseRecord stored() {
    return lab.store().cases().get(inHand().record().id());
  }

  /** Edits a case that the reviewer has just changed elsewhere, so that saving it fails. */
  void editBehindAnothersChange(CaseRecord record, CaseInHand open) {
    lab.store()
        .filing()
        .correct(staff.reviewer(), record, record.identity().with(Field.THERAPY, "None"), "");
    open.edit(new Edit.RemoveCells(open.analysis().cll()));
  }
}
