package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.TableView;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.plot.LineChart;
import org.residua.app.ui.plotview.PlotView;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;

/** From a first start, with no account, to an exported report. */
class FirstFileTest {
  private static final int PLANTED = 300;

  static String textOf(Path pdf) throws IOException {
    try (PDDocument document = Loader.loadPDF(pdf.toFile())) {
      return new PDFTextStripper().getText(document);
    }
  }

  @Test
  void aFileIsOpenedTrainedForScreenedAndReported(@TempDir Path folder) throws Exception {
    try (Rig rig = new Rig(folder);
        FxWatch _ = new FxWatch()) {
      MainWindow window = rig.open(folder.resolve("lab"));
      assertThat(rig.text()).contains("Welcome to Residua", "For Research Use Only", "No account");
      rig.answer(WindowTubes.labelled(folder.resolve("patient.fcs"), 20_000, PLANTED, 5));
      rig.click("Open a file…");
      assertThat(rig.text()).contains("patient.fcs", "Needs review", "Simulated data");

      rig.click("Assays");
      rig.click("Set up an assay…");
      rig.answer(
          WindowTubes.labelled(folder.resolve("control-1.fcs"), 30_000, 0, 1),
          WindowTubes.labelled(folder.resolve("control-2.fcs"), 30_000, 0, 2));
      rig.click("Add files…");
      rig.answer(WindowTubes.labelled(folder.resolve("cll.fcs"), 20_000, 5_000, 3));
      rig.click("Add files…");
      assertThat(rig.text()).contains("Markers: CD81, CD79b");
      ComboBox<?> use = (ComboBox<?>) rig.find("Use of patient.fcs");
      rig.act(use.getSelectionModel()::selectLast);
      // At full length, as a quick trial could end before the click on Cancel.

      rig.press("Confirm and train");
      rig.await(() -> curvePoints(rig) > 1);
      rig.click("Cancel");
      assertThat(rig.text()).doesNotContain("failed", "Draft");
      rig.click("Expert settings");
      ComboBox<?> length = (ComboBox<?>) rig.find("Length");
      rig.act(length.getSelectionModel()::selectLast);
      rig.click("Confirm and train");
      assertThat(rig.text()).contains("Draft", "A simulation from the lab's own cells");
      rig.click("Validate…");
      rig.answer(
          Files.writeString(folder.resolve("known.csv"), "file,labels\npatient.fcs,label\n"));
      rig.click("Read a sheet…");
      FirstDayTest.look(rig, "validate");
      rig.click("Screen the samples");
      assertThat(rig.text()).contains("1 of 1 positive samples detected");
      rig.click("Record with the model");
      assertThat(rig.text()).doesNotContain("None has been recorded");
      rig.act(rig.all(Hyperlink.class).getFirst()::fire);
      TableView<?> samples = (TableView<?>) rig.find("Validated samples");
      rig.act(samples.getSelectionModel()::selectFirst);
      assertThat(plots(rig)).contains("CD43 APC against CD81 FITC");
      FirstDayTest.look(rig, "validation");
      rig.click("Close");
      rig.click("Compare and approve…");
      rig.click("Approve");

      rig.click("Case");
      MrdResult result =
          Rig.ask(
              () ->
                  window
                      .workspace()
                      .orElseThrow()
                      .desk()
                      .openCase()
                      .orElseThrow()
                      .analysis()
                      .result());
      assertThat(result.category()).isEqualTo(Category.DETECTED);
      assertThat(result.cllCells()).isBetween(PLANTED * 8 / 10, PLANTED * 12 / 10);
      assertThat(rig.text()).contains("CLL detected", ResultWording.level(result));
      assertThat(plots(rig)).contains("CD43 APC against CD81 FITC").hasSize(12);
      rig.click("Cell map");
      assertThat(plots(rig))
          .anyMatch(name -> name.startsWith("Cell map, layer 3: Second difference"));
      rig.click("Accuracy");
      assertThat(rig.text()).containsPattern("MCC\n(0\\.[89]|1\\.0)").contains("Labelled: CLL");

      rig.answer(folder.resolve("report.pdf"));
      rig.click("Export PDF");
      assertThat(textOf(folder.resolve("report.pdf")))
          .contains(ResultWording.headline(result), "Preliminary");
      rig.quit(window);
    }
  }

  private static List<String> plots(Rig rig) {
    return rig.all(PlotView.class).stream().map(PlotView::getAccessibleText).toList();
  }

  private static int curvePoints(Rig rig) {
    return rig.stage.getScene().getRoot().lookupAll(".plot-view").stream()
        .flatMap(view -> ((PlotView) view).plot().stream())
        .mapToInt(plot -> ((LineChart) plot).series().getFirst().x().length)
        .max()
        .orElse(0);
  }
}
