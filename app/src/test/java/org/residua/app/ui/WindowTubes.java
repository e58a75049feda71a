package org.residua.app.ui;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.FcsWriter;

/** Simulated files for tests of the window. */
final class WindowTubes {
  static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;

  private WindowTubes() {}

  static Tube of(int leukocytes, int cllCells, int seed) {
    Tube tube = Tube.of(PANEL).withLeukocytes(leukocytes);
    return cllCells == 0 ? tube : tube.withClone(PlantedClone.of(seed).withCells(cllCells));
  }

  /** A file with a column of labels, and nothing about its patient. */
  static Path labelled(Path file, int leukocytes, int cllCells, int seed) {
    FcsWriter.write(of(leukocytes, cllCells, seed).simulate(seed).labelled("label"), file);
    return file;
  }

  /** A file that says whose it is, and was collected so many days ago. */
  static Path patient(Path folder, String name, int daysAgo, int cllCells, int seed) {
    Path file = folder.resolve("tube-" + seed + ".fcs");
    Tube tube =
        of(20_000, cllCells, seed)
            .withKeyword("PATIENT ID", "P-" + name.toUpperCase(Locale.ROOT) + "-41")
            .withKeyword("PATIENT NAME", name)
            .withKeyword("ACCESSION", "A-" + seed)
            .withKeyword("SPECIMEN TYPE", "blood")
            .withKeyword("COLLECTION DATE", LocalDate.of(2026, 6, 1).minusDays(daysAgo).toString())
            .withKeyword("$DATE", LocalDate.of(2026, 6, 1).minusDays(daysAgo).toString());
    FcsWriter.write(tube.simulate(seed).table(), file);
    return file;
  }
}
