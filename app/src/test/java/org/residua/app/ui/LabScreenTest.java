package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A lab without accounts gets its first, and then keeps its settings and checks its records. */
class LabScreenTest {
  @Test
  void theFirstAccountCanSetUpTheLab(@TempDir Path folder) throws TimeoutException {
    try (Rig rig = new Rig(folder)) {
      MainWindow window = rig.open(folder.resolve("lab"));
      rig.click("Lab");
      rig.click("Add user…");
      rig.fill("Full name", "Ada O'Brien_Smith");
      rig.fill("Login", "ada");
      rig.fill("New password", "correct horse");
      rig.click("Add account");
      assertThat(rig.text()).contains("The two passwords differ");
      rig.fill("Repeat it", "correct horse");
      rig.click("Add account");
      assertThat(rig.text()).contains("Ada O'Brien_Smith (technician, reviewer, administrator)");

      rig.click("Settings");
      rig.fill("Validation", "V-12");
      rig.fill("Statement of use", "Validated by this laboratory.");
      rig.click("Save settings");
      assertThat(rig.text())
          .contains("Validated by this laboratory.")
          .doesNotContain("For Research Use Only");

      rig.click("Audit trail");
      rig.click("Verify");
      assertThat(rig.text()).contains("Intact", "User added");

      // The window notices a lapsed session by itself.
      window.workspace().orElseThrow().session().lock();
      rig.await(rig.shell::locked);
      rig.fill("Password", "correct horse");
      rig.click("Log in");
      assertThat(rig.text()).doesNotContain("Locked");
      rig.quit(window);
    }
  }
}
