package org.residua.app.workflow.lab;

import java.nio.file.Path;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.engine.assay.AssayModel;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;
import org.residua.fcs.FcsWriter;

/** Small simulated files, and the model that screens them. */
public final class Tubes {
  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;

  private Tubes() {}

  public static AssayModel model() {
    return TrainedAssays.small(PANEL);
  }

  /** 20,000 leukocytes with this many CLL cells. */
  public static Tube tube(int cllCells) {
    Tube healthy = Tube.of(PANEL).withLeukocytes(20_000);
    return cllCells == 0 ? healthy : healthy.withClone(PlantedClone.of(7).withCells(cllCells));
  }

  /** As a cytometer saves it when the patient and the accession were typed in. */
  public static Tube named(int cllCells, String patient, String accession) {
    return tube(cllCells)
        .withKeyword("PATIENT ID", patient)
        .withKeyword("ACCESSION", accession)
        .withKeyword("SPECIMEN TYPE", "PB");
  }

  public static Path write(Path file, Tube tube, long seed) {
    FcsWriter.write(tube.simulate(seed).table(), file);
    return file;
  }

  /** Gives a lab the model, approved. */
  public static StoredModel equip(Lab lab, Staff staff) {
    StoredModel draft = lab.assays().add(staff.technician(), "ERIC", model());
    return lab.approvals().approve(staff.reviewer(), lab.approvals().compare(draft, Progress.NONE));
  }
}
