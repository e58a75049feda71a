package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.cli.Call;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.LabFolders;

/** The window, while a lab is out of reach and once it is back. */
class OutageTest {
  @Test
  void aMissingLabIsNotMadeAndScreeningGoesOnAfterAnOutage(@TempDir Path folder) throws Exception {
    Path lab = folder.resolve("share/lab");
    try (Rig rig = new Rig(folder)) {
      MainWindow window = rig.open(() -> LabFolders.openable(lab), _ -> Lab.open(folder));
      assertThat(rig.text()).contains("there is no lab here");
      assertThat(lab).doesNotExist();

      Call.of("lab", "init", "--lab", lab);
      Call.of(
          "import",
          WindowTubes.labelled(folder.resolve("a.fcs"), 2000, 0, 1),
          "--no-screen",
          "--lab",
          lab);
      Jdbi disk = Jdbi.create("jdbc:sqlite:" + lab.resolve("lab.db"));
      disk.useHandle(
          sql ->
              sql.execute(
                  "CREATE TRIGGER outage BEFORE INSERT ON analysis"
                      + " BEGIN SELECT RAISE(ABORT, 'No space left on device'); END"));
      rig.click("Try again");
      assertThat(rig.text()).containsOnlyOnce("the disk is full");
      Lab open = Rig.ask(() -> window.workspace().orElseThrow().lab());
      assertThat(open.index().get(1).problem()).isEmpty();

      disk.useHandle(sql -> sql.execute("DROP TRIGGER outage"));
      rig.await(() -> open.index().get(1).state() == CaseState.ANALYSED);
      rig.settle();
      rig.quit(window);
    }
  }
}
