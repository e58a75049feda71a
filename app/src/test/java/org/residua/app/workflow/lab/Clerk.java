package org.residua.app.workflow.lab;

import java.nio.file.Path;
import java.util.List;
import org.residua.app.records.Staff;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.staff.Session;
import org.residua.engine.work.Progress;

/**
 * Imports, screens and signs until it is killed, and prints a line as each step is acknowledged.
 * Its arguments are the lab's folder and a number that no earlier run had.
 */
public final class Clerk {
  private Clerk() {}

  public static void main(String[] args) {
    Path folder = Path.of(args[0]);
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      Session technician = lab.store().users().logIn("tess", Staff.password());
      Session reviewer = lab.store().users().logIn("rex", Staff.password());
      for (int seed = 1000 * Integer.parseInt(args[1]); ; seed++) {
        Path file =
            Tubes.write(
                folder.resolve("tube.fcs"),
                Tubes.named(100, "P" + seed, "A" + seed).withLeukocytes(4000),
                seed);
        System.out.println("begin import");
        lab.importer()
            .run(
                technician,
                Importer.Request.of(List.of(file)),
                Progress.NONE,
                each -> System.out.println("imported " + ((Imported.Kept) each).into().id()));
        System.out.println("begin analysis");
        List<CaseRecord> screened =
            lab.screening()
                .runWaiting(Progress.NONE, each -> System.out.println("analysed " + each.id()));
        long id = lab.store().cases().submit(technician, screened.getLast()).id();
        OpenCase open = lab.cases().open(id, Progress.NONE);
        System.out.println("begin signing");
        lab.reports().sign(reviewer, open, Staff.password(), "Seen.");
        System.out.println("signed " + id + " " + lab.exports().signed(id, 0).pdfHash());
      }
    }
  }
}
