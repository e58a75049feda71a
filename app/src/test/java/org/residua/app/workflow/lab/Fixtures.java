package org.residua.app.workflow.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.residua.app.records.Staff;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.staff.Setting;
import org.residua.app.report.Product;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;

/** Writes a release's fixtures: run it once for each release, with the folder to write to. */
public final class Fixtures {
  private Fixtures() {}

  public static void main(String[] args) throws IOException {
    Path target = Path.of(args[0], Product.VERSION);
    Path scratch = Files.createTempDirectory("residua-fixtures");
    // The audit trail of a fixture should not name whoever made it.
    System.setProperty("user.name", "fixture");
    ModelFile.write(Tubes.model(), target.resolve("model" + ModelFile.EXTENSION));
    try (Lab lab = Lab.open(scratch.resolve("lab"))) {
      Staff staff = Staff.of(lab.store());
      Tubes.equip(lab, staff);
      lab.changeSettings(staff.administrator(), Map.of(Setting.LAB_NAME, "Fixture lab"));
      Tube tube = Tubes.named(100, "P1", "A1").withKeyword("PATIENT NAME", "Щербакова, Ann");
      Path file = Tubes.write(scratch.resolve("tube.fcs"), tube.withLeukocytes(4000), 1);
      lab.importer()
          .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
      lab.screening().runWaiting(Progress.NONE, _ -> {});
      OpenCase open = lab.cases().open(1, Progress.NONE);
      BitSet five = new BitSet();
      open.analysis().cll().stream().limit(5).forEach(five::set);
      List<Edit> edits =
          List.of(new Edit.RemoveCells(five), new Edit.SetCategory(Category.DETECTED, "Seen."));
      open = lab.cases().save(staff.technician(), open, edits);
      open = open.at(lab.store().cases().submit(staff.technician(), open.record()));
      lab.reports().sign(staff.reviewer(), open, Staff.password(), "");
      ExternalResult outside =
          new ExternalResult(0, LocalDate.of(2026, 1, 1), Specimen.MARROW, true, 3, "Elsewhere");
      lab.store().externalResults().add(staff.technician(), open.record(), outside);
      lab.store().backUp(staff.administrator(), target.resolve("backup.zip"), Progress.NONE);
    }
    // The stored files are in the backup already.
    for (String name : FixturesTest.LAB_FILES) {
      Files.copy(
          scratch.resolve("lab").resolve(name),
          target.resolve(name),
          StandardCopyOption.REPLACE_EXISTING);
    }
  }
}
