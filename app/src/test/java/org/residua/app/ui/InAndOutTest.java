package org.residua.app.ui;

import static javafx.scene.input.KeyCode.ENTER;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.residua.app.plot.Ink;
import org.residua.app.plot.Palette;
import org.residua.app.records.Staff;
import org.residua.app.records.Store;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.workflow.lab.Lab;
import org.residua.engine.result.Category;
import org.residua.engine.work.Progress;

/** The ways by which files reach the window, and by which results leave it. */
class InAndOutTest extends StaffedWindow {

  @Test
  void droppedAndWatchedFilesBecomeScreenedCases() throws IOException {
    Path watched = Files.createDirectory(folder.resolve("watched"));
    WindowTubes.patient(watched, "Fir", 0, 400, 4);
    logIn("ada");
    rig.click("Lab");
    rig.click("Settings");
    rig.fill("Watched folder", watched.toString());
    rig.click("Worklist");
    rig.click("Lab");
    rig.click("Save settings");
    Path inbox = Files.createDirectory(folder.resolve("inbox"));
    WindowTubes.patient(inbox, "Alder", 0, 400, 1);
    rig.drop("Save settings", inbox, WindowTubes.patient(folder, "Birch", 0, 400, 2));
    assertThat(rig.text()).contains("P-ALDER", "P-BIRCH");
    rig.await(
        () ->
            lab.store().worklist().list(WorklistQuery.ALL).cases().stream()
                    .flatMap(each -> each.result().stream())
                    .count()
                == 3);
    rig.settle();
    assertThat(rig.text()).contains("P-FIR");
    assertThat(lab.store().worklist().list(WorklistQuery.ALL).cases())
        .hasSize(3)
        .allMatch(each -> each.result().orElseThrow().category() == Category.DETECTED);
  }

  @Test
  void aSignedCaseLeavesAsAPictureAMessageAndABackup() throws IOException {
    CaseRecord record = lab.store().cases().submit(staff.technician(), screened(1).getFirst());
    logIn("rex");
    rig.push(ENTER);
    Node plot = rig.find("CD43 APC against CD81 FITC");
    rig.answer(folder.resolve("plot.png"));
    rig.choose(plot, "Save as PNG…");
    BufferedImage saved = ImageIO.read(folder.resolve("plot.png").toFile());
    assertThat(saved.getRGB(0, 0, saved.getWidth(), saved.getHeight(), null, 0, saved.getWidth()))
        .contains(Ink.CLL.colour(Palette.LIGHT));
    rig.choose(plot, "Copy picture");
    assertThat(Rig.ask(() -> Clipboard.getSystemClipboard().hasImage())).isTrue();

    rig.push(KeyCode.S);
    sign(Staff.PASSWORD);
    rig.click("Sign");
    Path out = Files.createDirectory(folder.resolve("out"));
    rig.answer(out);
    rig.click("Export HL7…");
    try (Stream<Path> messages = Files.list(out)) {
      assertThat(messages)
          .singleElement()
          .satisfies(
              file ->
                  assertThat(Files.readString(file)).contains("ORU^R01", "P-CEDAR1", "67128-9"));
    }

    rig.push(KeyCode.CONTROL, KeyCode.L);
    logIn("ada");
    rig.click("Lab");
    rig.answer(folder.resolve("backup.zip"));
    rig.click("Back up…");
    assertThat(
            Store.restore(folder.resolve("backup.zip"), folder.resolve("copy"), Progress.NONE)
                .problems())
        .isEmpty();
    try (Lab copy = Lab.open(folder.resolve("copy"))) {
      assertThat(copy.store().cases().get(record.id()).state()).isEqualTo(CaseState.SIGNED);
    }
  }
}
