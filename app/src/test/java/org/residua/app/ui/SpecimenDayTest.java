package org.residua.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javax.print.PrintService;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.report.PaperTray;
import org.residua.app.report.PdfText;
import org.residua.app.ui.lab.CaseInHand;
import org.residua.engine.result.Edit;
import org.residua.engine.result.ResultWording;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;
import org.residua.fcs.FcsWriter;

/** A specimen of two tubes, from import to an amended report on paper. */
class SpecimenDayTest extends StaffedWindow {
  private static final String FINDINGS = "Residual CLL, as at diagnosis.";
  private static final String PHRASE = "Discussed with the ward.";

  @Test
  void twoTubesBecomeOneReportWhichIsAmendedAndPrinted() throws IOException {
    StoredModel second =
        lab.assays().add(staff.technician(), "Extended", TrainedAssays.small(Cocktail.EXTENDED));
    lab.approvals().approve(staff.reviewer(), lab.approvals().compare(second, Progress.NONE));
    importAndSubmit();
    rig.push(KeyCode.CONTROL, KeyCode.L);
    logIn("rex");
    writeAndSign();
    amendAndSign();
    print();
    assertThat(lab.store().verify(Progress.NONE).problems()).isEmpty();
  }

  private void importAndSubmit() {
    logIn("tess");
    rig.answer(tube("a.fcs", WindowTubes.PANEL, 24_000), tube("b.fcs", Cocktail.EXTENDED, 20_000));
    rig.click("Open files…");
    open("A-7");
    rig.click("Leave a note for the reviewer");
    rig.fill("Note", "Small clot in the tube");
    rig.click("Save note");
    rig.click("Worklist");
    assertThat(rig.text()).contains("2 tubes", "Small clot in the tube");
    TableView<?> cases = rig.all(TableView.class).getLast();
    rig.act(() -> cases.getSelectionModel().selectAll());
    rig.click("Submit selected");
    assertThat(states()).containsOnly(CaseState.SUBMITTED);
  }

  private void writeAndSign() throws IOException {
    open("A-7");
    rig.click("Sign");
    assertThat(rig.text()).contains("Small clot in the tube");
    rig.click("2 tubes side by side");
    rig.click("Take the level from Tube 2");
    rig.click("Report");
    rig.fill("Findings", FINDINGS);
    rig.choose("Phrases for the comment", "Save or remove phrases…");
    rig.fill("New phrase", PHRASE);
    rig.click("Save phrase");
    rig.choose("Phrases for the comment", PHRASE);
    rig.click("Template…");
    rig.click("Cell map and contrast plots");
    rig.click("Save template");

    rig.click("Worklist");
    open("A-7");
    rig.click("Sign");
    assertThat(typed("Findings")).as("the draft was saved as it was typed").isEqualTo(FINDINGS);
    sign(Staff.PASSWORD);

    assertThat(states()).containsOnly(CaseState.SIGNED);
    assertThat(pdf(1, 1)).isEqualTo(pdf(2, 1));
    assertThat(PdfText.of(pdf(1, 1)))
        .contains(
            FINDINGS,
            PHRASE,
            "Tube 2 (the level)",
            ResultWording.headline(lab.index().get(2).result().orElseThrow()))
        .doesNotContain("Small clot", "Cell map", "Trend");
  }

  private void amendAndSign() throws IOException {
    String first = ResultWording.level(lab.index().get(2).result().orElseThrow());
    rig.act(() -> window.workspace().orElseThrow().desk().open(lab.index().get(2)));
    rig.click("Sign");
    rig.click("Amend…");
    rig.fill("Reason", "Doublets were counted");
    rig.click("Reopen case");
    assertThat(states()).containsOnly(CaseState.AMENDED);
    assertThat(typed("Comment")).isEqualTo(PHRASE);
    assertThat(rig.text()).doesNotContain("Is it still right?");

    BitSet some = new BitSet();
    CaseInHand open = inHand();
    open.analysis().cll().stream().limit(60).forEach(some::set);
    rig.act(() -> open.edit(new Edit.RemoveCells(some)));
    assertThat(rig.text()).contains("Is it still right?");
    sign(Staff.PASSWORD);
    assertThat(states()).as("stale words stop the signing").containsOnly(CaseState.AMENDED);
    rig.click("Keep the findings as written");
    rig.fill("Comment", "Corrected after review.");
    sign(Staff.PASSWORD);

    assertThat(PdfText.of(pdf(1, 2)).replaceAll("\\s+", " "))
        .contains("Amended, version 2", "Doublets were counted", "gave: CLL detected, " + first)
        .contains(FINDINGS, "Corrected after review.", "Comment, version 1 " + PHRASE)
        .contains("Dr Rex Reviewer called 60 events not CLL");
  }

  private void print() throws IOException {
    PaperTray tray = new PaperTray();
    rig.click("Worklist");
    rig.click("Patients…");
    assertThat(rig.text()).contains("P-7", "Signed, v2");
    rig.click("Close");
    open("A-7");
    rig.click("Sign");
    rig.click("Print…");
    ComboBox<?> printers = (ComboBox<?>) rig.find("Printer");
    List<String> names =
        printers.getItems().stream().map(each -> ((PrintService) each).getName()).toList();
    assertThat(names).contains(PaperTray.NAME);
    rig.act(() -> printers.getSelectionModel().select(names.indexOf(PaperTray.NAME)));
    rig.click("Print");
    try (PDDocument signed = Loader.loadPDF(pdf(1, 2))) {
      assertThat(tray.pages()).isEqualTo(signed.getNumberOfPages());
    }

    rig.click("Worklist");
    TableView<?> cases = rig.all(TableView.class).getLast();
    rig.act(() -> cases.getSelectionModel().selectAll());
    Path out = Files.createDirectory(folder.resolve("out"));
    rig.answer(out);
    rig.click("Export selected…");
    assertThat(out.toFile().listFiles())
        .singleElement()
        .satisfies(file -> assertThat(file).hasBinaryContent(pdf(1, 2)));
  }

  private Path tube(String name, Cocktail panel, int leukocytes) {
    Tube tube =
        Tube.of(panel)
            .withLeukocytes(leukocytes)
            .withClone(PlantedClone.of(7).withCells(leukocytes / 50))
            .withKeyword("PATIENT ID", "P-7")
            .withKeyword("PATIENT NAME", "Rowan, Ann")
            .withKeyword("ACCESSION", "A-7")
            .withKeyword("SPECIMEN TYPE", "blood");
    FcsWriter.write(tube.simulate(leukocytes).table(), folder.resolve(name));
    return folder.resolve(name);
  }

  private List<CaseState> states() {
    return List.of(lab.index().get(1).state(), lab.index().get(2).state());
  }

  private byte[] pdf(long id, int version) {
    return lab.index().signedPdf(lab.exports().signed(id, version));
  }

  private String typed(String part) {
    List<TextArea> fields = rig.all(TextArea.class);
    return Rig.ask(
        () ->
            fields.stream()
                .filter(each -> part.equals(each.getAccessibleText()))
                .findFirst()
                .orElseThrow()
                .getText());
  }
}
