package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.report.PdfText;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.prepare.Flag;
import org.residua.fcs.FcsWriter;

/** From an empty lab and a folder of files to an approved assay and a signed report. */
class FirstDayTest {

  /** Saves a picture where {@code -Dresidua.pictures=DIR} asks for them. */
  static void look(Rig rig, String name) throws IOException {
    String pictures = System.getProperty("residua.pictures");
    if (pictures != null) {
      rig.shoot(Path.of(pictures, name + ".png"));
    }
  }

  @Test
  void eachScreenOffersTheNextStep(@TempDir Path folder) throws Exception {
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    FcsWriter.write(WindowTubes.of(30_000, 0, 1).simulate(1).table(), inbox.resolve("a.fcs"));
    FcsWriter.write(WindowTubes.of(20_000, 5_000, 3).simulate(3).table(), inbox.resolve("b.fcs"));
    FcsWriter.write(WindowTubes.of(30_000, 0, 2).simulate(2).table(), inbox.resolve("c.fcs"));
    WindowTubes.patient(inbox, "Ash", 1, 90, 5);
    try (Rig rig = new Rig(folder);
        FxWatch _ = new FxWatch()) {
      MainWindow window = rig.open(folder.resolve("lab"));
      rig.drop("Welcome to Residua", inbox);
      look(rig, "offer");
      assertThat(rig.text()).contains("No assay is set up for the panel of 4 files");

      rig.click("Set up the assay from these files…");
      look(rig, "set-up");
      assertThat(
              Stream.of("a", "b", "c", "tube-5")
                  .map(
                      name ->
                          Rig.ask(((ComboBox<?>) rig.find("Use of " + name + ".fcs"))::getValue)
                              .toString()))
          .containsExactly("CONTROL", "KNOWN_CLL", "CONTROL", "LEFT_OUT");
      assertThat(rig.text())
          .contains("More normal donors (2 of 6)", "A normal marrow")
          .doesNotContain("simd");
      rig.click("Take the training files off the worklist");
      rig.click("Expert settings");
      ComboBox<?> length = (ComboBox<?>) rig.find("Length");
      rig.act(length.getSelectionModel()::selectLast);
      rig.click("Confirm and train");
      look(rig, "draft");
      assertThat(rig.text())
          .contains("Draft", "A simulation from the lab's own cells")
          .doesNotContain("anchors");

      rig.click("Compare and approve…");
      look(rig, "approve");
      rig.click("Approve");
      rig.click("Worklist");
      assertThat(rig.text()).contains("Ash", "CLL detected").doesNotContain("No assay is set up");
      rig.push(KeyCode.ENTER);
      rig.click("Sign");
      look(rig, "sign");
      rig.click("Submit");
      rig.push(KeyCode.ENTER);
      rig.click("Sign");
      rig.click("Set up accounts…");
      rig.fill("Full name", "Dr Ada Lane");
      rig.fill("Login", "ada");
      rig.fill("New password", "correct horse");
      rig.fill("Repeat it", "correct horse");
      rig.click("I work alone, and sign the cases that I submit");
      rig.click("Add account");

      rig.fill("Password", "correct horse");
      rig.click("Sign and open next");

      Lab lab = Rig.ask(() -> window.workspace().orElseThrow().lab());
      assertThat(PdfText.of(lab.index().signedPdf(lab.index().signedReports(4).getFirst())))
          .contains("Ash", "CLL detected", "Dr Ada Lane", "A simulation from the lab's own cells")
          .doesNotContain("Preliminary");
      assertThat(lab.index().get(1).result().orElseThrow().flags())
          .as("a control cannot vouch for itself")
          .anyMatch(flag -> flag.kind() == Flag.Kind.TRAINING_CONTROL);
      rig.quit(window);
    }
  }
}
