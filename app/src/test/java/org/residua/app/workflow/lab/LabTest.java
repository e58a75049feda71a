package org.residua.app.workflow.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.Staff;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.Setting;
import org.residua.app.report.PdfText;
import org.residua.app.report.TrendRow;
import org.residua.engine.panel.ChannelMap;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.engine.work.Progress;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Sha256;
import org.residua.fcs.Spillover;

class LabTest {
  @TempDir Path folder;
  private Lab lab;
  private Staff staff;
  private int seed = 500;

  @BeforeEach
  void openLab() {
    lab = Lab.open(folder.resolve("lab"));
    staff = Staff.of(lab.store());
  }

  @AfterEach
  void closeLab() {
    lab.close();
  }

  @Test
  void editsSurviveReopeningAndSigningFreezesThem() throws IOException {
    Tubes.equip(lab, staff);
    Path logo = folder.resolve("logo.jpg");
    ImageIO.write(new BufferedImage(40, 20, BufferedImage.TYPE_INT_RGB), "jpg", logo.toFile());
    lab.setLogo(staff.administrator(), logo);
    lab.changeSettings(
        staff.administrator(), Map.of(Setting.LAB_NAME, "St Luke's", Setting.PAPER, "Letter"));
    OpenCase open =
        open(take(Tubes.named(200, "P1", "A1").withKeyword("PATIENT NAME", "O'Brien <b>&")));
    int automatic = open.analysis().result().cllCells();
    assertThat(automatic).isBetween(180, 220);
    BitSet ten = new BitSet();
    open.analysis().cll().stream().limit(10).forEach(ten::set);
    OpenCase saved = lab.cases().save(staff.technician(), open, List.of(new Edit.RemoveCells(ten)));
    lab.store().cases().submit(staff.technician(), saved.record());

    lab.close();
    openLab();
    OpenCase again = open(saved.record());
    assertThat(again.analysis().cll()).isEqualTo(saved.analysis().cll());
    assertThat(again.analysis().screening().score()).isEqualTo(open.analysis().screening().score());
    assertThat(again.analysis().screening().sample().name()).isEqualTo("501.fcs");
    assertThat(
            PdfText.of(
                lab.reports()
                    .preview(
                        staff.reviewer(),
                        lab.reports()
                            .specimen(again, Progress.NONE)
                            .writing(Interpretation.Part.COMMENT, "Seen."))))
        .contains("Preliminary", "Seen.");
    lab.reports().sign(staff.reviewer(), again, Staff.password(), "Seen.");

    SignedReport report = lab.exports().signed(again.record().id(), 0);
    byte[] pdf = lab.store().signatures().pdf(report);
    assertThat(PdfText.of(pdf))
        .contains(
            "St Luke's", "O'Brien <b>&", "Final, version 1", "Tess Technician", "Dr Rex Reviewer")
        .contains("A person changed", "ERIC v1", "SIMULATED", Sha256.of(folder.resolve("501.fcs")))
        .doesNotContain("Preliminary", "not detected");
    try (PDDocument document = Loader.loadPDF(pdf)) {
      assertThat(document.getPage(0).getMediaBox().getWidth())
          .isEqualTo(PDRectangle.LETTER.getWidth());
    }
    lab.exports().labels(staff.reviewer(), report, folder.resolve("labels.csv"));
    assertThat(
            Files.readAllLines(folder.resolve("labels.csv")).stream()
                .filter(row -> row.matches(".*,1,[01]")))
        .hasSize(automatic - 10);
    assertThat(lab.store().verify(Progress.NONE).problems()).isEmpty();
  }

  @Test
  void aFurtherAcquisitionIsPooledButAnotherExportOfTheSameOneIsNot() {
    Tubes.equip(lab, staff);
    EventTable whole =
        Tubes.named(200, "P1", "A1").withKeyword("$DATE", "03-NOV-2026").simulate(1).table();
    int half = whole.events() / 2;
    EventTable rest = whole.rows(IntStream.range(half, whole.events()).toArray());
    CaseRecord first = take(whole.rows(IntStream.range(0, half).toArray()));
    CaseRecord pooled = take(rest);
    assertThat(pooled.id()).isEqualTo(first.id());
    assertThat(pooled.result().orElseThrow().leukocytes()).isBetween(19_000, 21_000);
    assertThat(pooled.result().orElseThrow().cllCells()).isBetween(180, 220);
    assertThat(take(rest.toBuilder().keyword("$COM", "again").build()).id())
        .isNotEqualTo(first.id());
  }

  @Test
  void aGatedOrCompensatedExportIsNeverPooledWithItsSource() {
    EventTable whole =
        Tubes.named(0, "P1", "A1").withKeyword("$DATE", "03-NOV-2026").simulate(1).table();
    EventTable gated =
        whole.rows(IntStream.range(0, whole.events()).filter(row -> row % 3 > 0).toArray());
    EventTable tail = whole.rows(IntStream.range(9_000, whole.events()).toArray());
    List<Long> cases =
        Stream.of(whole, gated, Compensation.apply(tail)).map(each -> take(each).id()).toList();
    assertThat(cases).containsExactly(1L, 2L, 3L);
  }

  @Test
  void aCaseThatAnotherPatientsDiagnosisGuidedIsNotSigned() {
    Tubes.equip(lab, staff);
    take(Tubes.named(6_000, "P1", "A1").withKeyword("PURPOSE", "diagnosis"));
    CaseRecord misfiled = take(Tubes.named(80, "P1", "A2"));
    CaseRecord moved =
        lab.store()
            .filing()
            .correct(
                staff.technician(),
                misfiled,
                misfiled.identity().with(Field.PATIENT_ID, "P2"),
                "wrong label");
    moved = lab.store().filing().overrule(staff.reviewer(), moved, "checked");
    OpenCase guided = open(lab.store().cases().submit(staff.technician(), moved));
    assertThatThrownBy(() -> lab.reports().sign(staff.reviewer(), guided, Staff.password(), "x"))
        .hasMessageContaining("screen it again");
    OpenCase anew =
        lab.cases()
            .rescreen(
                staff.reviewer(), guided.record(), Recipe.PLAIN, Optional.empty(), Progress.NONE);
    assertThat(anew.diagnostic()).isEmpty();
    assertThat(
            lab.reports()
                .obstacles(
                    staff.reviewer(),
                    lab.reports()
                        .specimen(anew, Progress.NONE)
                        .writing(Interpretation.Part.COMMENT, "x")))
        .noneMatch(each -> each.contains("screen it again"));
  }

  @Test
  void aDiagnosticTubeOnASecondPanelDoesNotEndTheGuidanceFromTheFirst() {
    Tubes.equip(lab, staff);
    take(Tubes.named(6_000, "P1", "A1").withKeyword("PURPOSE", "diagnosis"));
    Tube other =
        Tube.of(Cocktail.ERIC_CD45)
            .withLeukocytes(4_000)
            .withClone(PlantedClone.of(7).withCells(1_000));
    CaseRecord second =
        take(other.withKeyword("PATIENT ID", "P1").withKeyword("PURPOSE", "diagnosis"));
    assertThat(lab.history(second.patient()).diagnoses(take(Tubes.named(80, "P1", "A2"))))
        .hasSize(2);
    assertThat(open(lab.index().get(3)).diagnostic()).isEqualTo("A1 (case 1)");
  }

  @Test
  void aCaseWhoseFileHasChangedDoesNotOpen() throws IOException {
    CaseRecord filed = take(Tubes.tube(0));
    Path kept =
        lab.store().files().verified(lab.store().cases().sources(filed.id()).getFirst().hash());
    byte[] bytes = Files.readAllBytes(kept);
    bytes[bytes.length / 2]++;
    for (byte[] damaged : List.of(bytes, Arrays.copyOf(bytes, 5_000))) {
      Files.write(kept, damaged);
      assertThatThrownBy(() -> open(filed)).hasMessageContaining("restore it from a backup");
    }
  }

  @Test
  void aCaseWithoutAModelIsScreenedAgainOnceOneIsApproved() {
    CaseRecord early = take(Tubes.named(100, "P1", "A1"));
    assertThat(early.result().orElseThrow().category()).isEqualTo(Category.NEEDS_REVIEW);
    StoredModel model = Tubes.equip(lab, staff);
    CaseRecord later = lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst();
    assertThat(later.result().orElseThrow().category()).isEqualTo(Category.DETECTED);
    assertThat(lab.approvals().compare(model, Progress.NONE).summary()).contains("1 of 1");
  }

  @Test
  void aChangedMatrixAndChannelMapAreKeptWithTheAnalysis() {
    Tubes.equip(lab, staff);
    CaseRecord first = take(Tubes.named(100, "P1", "A1"));
    EventTable raw = lab.cases().events(first, Recipe.PLAIN);
    Spillover own = raw.spillover().orElseThrow();
    own.matrix()[0][1] += 0.05;
    ChannelMap map =
        new ChannelMap(
            Map.of(ChannelMap.keys(raw).get(Panel.of(raw).time().orElseThrow()), "Unused"));
    OpenCase redone =
        lab.cases()
            .rescreen(
                staff.technician(),
                first,
                Recipe.PLAIN.withChannels(map).withMatrix(own),
                Optional.empty(),
                Progress.NONE);
    int changed = own.channels().get(1);
    assertThat(open(first).analysis().screening().sample().table().column(changed))
        .isEqualTo(redone.analysis().screening().sample().table().column(changed))
        .isNotEqualTo(Compensation.apply(lab.cases().events(first, Recipe.PLAIN)).column(changed));
    assertThat(open(take(Tubes.named(0, "P2", "A2"))).recipe())
        .isEqualTo(Recipe.PLAIN.withChannels(map));
  }

  @Test
  void theDiagnosisTheTubeBeforeAndTheSamplesAgeAllReachTheReport() throws IOException {
    Tubes.equip(lab, staff);
    Tube day = Tubes.named(12_000, "P1", "A1").withKeyword("$DATE", "10-JAN-2026");
    CaseRecord diagnosis =
        take(
            day.withKeyword("PURPOSE", "diagnosis")
                .withKeyword("$BTIM", "09:00:00")
                .withKeyword("$ETIM", "09:02:00"));
    lab.store().cases().submit(staff.technician(), diagnosis);
    lab.reports().sign(staff.reviewer(), open(diagnosis), Staff.password(), "");
    ExternalResult outside =
        new ExternalResult(0, LocalDate.of(2025, 6, 1), Specimen.MARROW, false, 0.01, "Elsewhere");
    lab.store().externalResults().add(staff.technician(), diagnosis, outside);

    CaseRecord next =
        take(
            Tubes.named(80, "P1", "A2")
                .withKeyword("$DATE", "10-JAN-2026")
                .withKeyword("$BTIM", "09:04:00")
                .withKeyword("COLLECTION DATE", "2026-01-05"));
    assertThat(next.result().orElseThrow().flags().stream().map(Flag::kind))
        .contains(Flag.Kind.AFTER_HEAVY_TUBE, Flag.Kind.OLD_SAMPLE);
    assertThat(PdfText.of(lab.reports().preliminary(open(next))))
        .contains("A1 (case 1)", "External: Elsewhere", "5 days old")
        .doesNotContain("not detected");
    assertThat(lab.history(next.patient()).trend()).hasSize(3);
  }

  @Test
  void carryOverIsSoughtPastMidnightAndPastATubeInBetween() {
    Tubes.equip(lab, staff);
    lab.changeSettings(staff.administrator(), Map.of(Setting.DATE_ORDER, "mdy"));
    take(run(12_000, "03/11/2026", "23:40:00", "23:58:00"));
    assertThat(
            Stream.of("00:02:00", "00:05:00", "00:09:00")
                .map(time -> take(run(80, "03/12/2026", time, time)).result().orElseThrow())
                .map(result -> result.flags().stream().map(Flag::kind).toList())
                .map(kinds -> kinds.contains(Flag.Kind.AFTER_HEAVY_TUBE)))
        .containsExactly(true, true, false);
  }

  private static Tube run(int cllCells, String day, String from, String to) {
    return Tubes.tube(cllCells)
        .withKeyword("$DATE", day)
        .withKeyword("$BTIM", from)
        .withKeyword("$ETIM", to);
  }

  @Test
  void aMovedResultLeavesTheOldPatientsNextReportAtOnce() throws IOException {
    Tubes.equip(lab, staff);
    CaseRecord wrong =
        take(Tubes.named(400, "P1", "A1").withKeyword("COLLECTION DATE", "2026-01-05"));
    wrong = lab.flow().submit(staff.technician(), wrong);
    wrong = lab.reports().sign(staff.reviewer(), open(wrong), Staff.password(), "").record();
    CaseRecord next =
        take(Tubes.named(100, "P1", "A2").withKeyword("COLLECTION DATE", "2026-04-05"));
    OpenCase open = open(lab.flow().submit(staff.technician(), next));
    OpenSpecimen seen = lab.reports().specimen(open, Progress.NONE);
    assertThat(PdfText.of(lab.reports().preliminary(open))).contains("2026-01-05");
    OpenSpecimen worded =
        seen.writing(Interpretation.Part.COMMENT, "A good response since 2026-01-05.");
    lab.store().specimens().save(staff.reviewer(), worded.record());

    wrong = lab.flow().amend(staff.reviewer(), wrong, "wrong patient");
    lab.flow()
        .correct(staff.reviewer(), wrong, wrong.identity().with(Field.PATIENT_ID, "P2"), "swap");

    assertThat(lab.history(next.patient()).rows())
        .extracting(TrendRow::source)
        .containsExactly("A2");
    assertThat(lab.history(next.patient()).previous(next)).isEmpty();
    OpenCase now = open(next);
    assertThat(PdfText.of(lab.reports().preliminary(now))).doesNotContain("2026-01-05");
    assertThatThrownBy(() -> lab.reports().sign(staff.reviewer(), open, seen, Staff.password()))
        .hasMessageContaining("earlier results have changed");
    assertThatThrownBy(() -> lab.reports().sign(staff.reviewer(), now, Staff.password(), ""))
        .hasMessageContaining("keep, change or redraft");
  }

  @Test
  void messagesWaitForTheirFolderAndAMovedResultIsTakenBack() throws IOException {
    Tubes.equip(lab, staff);
    Path outbox = Files.createDirectory(folder.resolve("hl7"));
    lab.changeSettings(staff.administrator(), Map.of(Setting.HL7_FOLDER, outbox.toString()));
    Files.delete(outbox);
    CaseRecord now =
        lab.store().cases().submit(staff.technician(), take(Tubes.named(100, "P1", "A1")));
    Reports.Done done = lab.reports().sign(staff.reviewer(), open(now), Staff.password(), "");
    assertThat(done.warning().orElseThrow()).contains("cannot be reached");

    Files.createDirectory(outbox);
    now = lab.store().cases().amend(staff.reviewer(), done.record(), "wrong patient");
    now =
        lab.store()
            .filing()
            .correct(staff.reviewer(), now, now.identity().with(Field.PATIENT_ID, "P2"), "swap");
    lab.store().filing().overrule(staff.reviewer(), now, "mistyped at the cytometer");
    done = lab.reports().sign(staff.reviewer(), open(now), Staff.password(), "");
    assertThat(lab.reports().makeVoid(staff.reviewer(), done.record(), "clotted").warning())
        .isEmpty();
    Map.of(
            "case1-v1",
            "P1.*\\|F\\|",
            "case1-v1_voided",
            "P1.*\\|X\r",
            "case1-v2",
            "P2.*\\|F\\|",
            "case1-v2_voided",
            "P2.*\\|X\r")
        .forEach(
            (name, pattern) ->
                assertThat(outbox.resolve(name + ".hl7"))
                    .content()
                    .containsPattern("(?s)PID\\|1\\|\\|" + pattern));
    assertThat(lab.store().outbox().waiting()).isEmpty();
  }

  private CaseRecord take(Tube tube) {
    return take(tube.simulate(seed + 1).table());
  }

  private CaseRecord take(EventTable table) {
    seed++;
    Path file = folder.resolve(seed + ".fcs");
    FcsWriter.write(table, file);
    lab.importer()
        .run(staff.technician(), Importer.Request.of(List.of(file)), Progress.NONE, _ -> {});
    return lab.screening().runWaiting(Progress.NONE, _ -> {}).getFirst();
  }

  private OpenCase open(CaseRecord which) {
    return lab.cases().open(which.id(), Progress.NONE);
  }
}
