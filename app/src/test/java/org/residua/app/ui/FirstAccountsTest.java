package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.staff.Session;
import org.residua.app.workflow.lab.Importer;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.work.Progress;

/** Cases that were submitted before the lab had accounts get an analyst, and never by a slip. */
class FirstAccountsTest {
  @Test
  void theTechnicianClaimsThemAtOnceAndAReviewerOnlyOnPurpose(@TempDir Path folder)
      throws TimeoutException {
    try (Lab lab = Lab.open(folder.resolve("lab"));
        Rig rig = new Rig(folder)) {
      Session guest = lab.accounts().withoutLogin().orElseThrow();
      List<Path> files =
          Stream.of(1, 2, 3)
              .map(seed -> WindowTubes.labelled(folder.resolve(seed + ".fcs"), 2000, 0, seed))
              .toList();
      lab.importer().run(guest, Importer.Request.of(files), Progress.NONE, _ -> {});
      lab.screening()
          .runWaiting(Progress.NONE, _ -> {})
          .forEach(each -> lab.flow().submit(guest, each));
      Staff.of(lab.store());
      MainWindow window = rig.open(folder.resolve("lab"));

      logIn(rig, "rex");
      rig.push(KeyCode.ENTER);
      rig.push(KeyCode.S);
      assertThat(analysts(lab)).containsOnly(guest.login());
      assertThat(rig.text()).contains("was submitted without an account");
      rig.click("Submit as its analyst");
      assertThat(analysts(lab)).containsOnlyOnce("rex");

      rig.push(KeyCode.CONTROL, KeyCode.L);
      logIn(rig, "tess");
      rig.click("Worklist");
      TableView<?> cases = rig.all(TableView.class).getLast();
      rig.act(() -> cases.getSelectionModel().selectAll());
      rig.click("Submit selected");
      assertThat(analysts(lab)).containsExactlyInAnyOrder("rex", "tess", "tess");
      rig.quit(window);
    }
  }

  private static void logIn(Rig rig, String login) {
    rig.fill("Login", login);
    rig.fill("Password", Staff.PASSWORD);
    rig.click("Log in");
  }

  private static List<String> analysts(Lab lab) {
    return Stream.of(1, 2, 3).map(id -> lab.index().get(id).analyst()).toList();
  }
}
