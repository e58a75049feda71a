package org.residua.app.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.residua.app.records.filing.ExternalResult;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.identity.Specimen;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.signing.ReportTemplate;
import org.residua.app.workflow.lab.Tubes;
import org.residua.app.workflow.screen.FileScreener;
import org.residua.engine.check.AssayCheck;
import org.residua.engine.layout.Layout;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Analysis;
import org.residua.engine.result.Category;
import org.residua.engine.result.Edit;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;
import org.residua.engine.result.ResultWording;
import org.residua.engine.screen.Screening;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Condition;
import org.residua.engine.simulate.Tube;
import org.residua.engine.tree.FoundPopulation;
import org.residua.engine.tree.PopulationRole;
import org.residua.engine.work.Progress;

/** What a clinician finds on page 1, for every category. */
class MrdReportTest {
  private static final LocalDate DAY = LocalDate.of(2026, 6, 1);
  private static final Identity ANN =
      new Identity(
              Map.of(
                  Field.PATIENT_ID,
                  "P-104233",
                  Field.PATIENT_NAME,
                  "Ames, Ann",
                  Field.BORN,
                  "1951-03-09",
                  Field.ACCESSION,
                  "A26-0012",
                  Field.SPECIMEN,
                  "BLOOD",
                  Field.COLLECTED,
                  "2026-06-01",
                  Field.RECEIVED,
                  "2026-06-02",
                  Field.SEX,
                  "F",
                  Field.CLINICIAN,
                  "Dr Okafor",
                  Field.WHITE_COUNT,
                  "5.0"))
          .with(Field.THERAPY, "Venetoclax")
          .with(Field.TIME_POINT, "Cycle 12");
  private static final Identity LONG =
      ANN.with(
              Field.PATIENT_NAME,
              "Wolfeschlegelsteinhausen-Bergerdorff y de la Santísima Trinidad, María Eugenia 王秀英"
                  + " محمد")
          .with(Field.PATIENT_ID, "NHS-485-777-3456-0001")
          .with(Field.CLINICIAN, "Professor Oluwaseun Adeyemi-Fitzgerald, Haematology")
          .with(Field.THERAPY, "Venetoclax and obinutuzumab, then acalabrutinib");
  private static final Map<Category, Analysis> TUBES = new EnumMap<>(Category.class);

  @BeforeAll
  static void screenOneOfEach() {
    Analysis positive = screened(Tubes.tube(400));
    BitSet most = new BitSet();
    positive.cll().stream().skip(30).forEach(most::set);
    List.of(
            positive,
            positive.with(new Edit.RemoveCells(most)),
            positive.with(new Edit.MarkCells(positive.cll(), PopulationRole.OTHER_CLONE)),
            positive.with(
                new Edit.SetCategory(Category.NEEDS_REVIEW, "The cells may be carry-over.")),
            positive.with(new Edit.SetCategory(Category.NOT_EVALUABLE, "The sample had clotted.")),
            screened(Tubes.tube(0)),
            screened(Tubes.tube(0).withLeukocytes(260_000)))
        .forEach(
            each ->
                assertThat(TUBES.put(each.result().category(), each))
                    .as("%s is new", each.result())
                    .isNull());
  }

  @ParameterizedTest
  @EnumSource
  void pageOneHoldsTheAnswerAndNoPageIsNearlyEmpty(Category category) throws IOException {
    Analysis tube = TUBES.get(category);
    for (Paper paper : Paper.values()) {
      boolean plain = paper == Paper.A4;
      List<Analysis> tubes =
          plain ? List.of(tube) : List.of(tube, TUBES.get(Category.INSUFFICIENT_CELLS), tube);
      byte[] pdf = pdf(paper, plain ? ANN : LONG, tubes);

      List<Page> pages = pages(pdf);

      assertThat(pages.getFirst().text())
          .contains(
              ResultWording.signedHeadline(tube.result()),
              "Reviewed and approved by",
              "Female",
              "CD81")
          .doesNotContain("SHA-256", "HCDVAE");
      assertThat(plain ? pages.getFirst() : pages.get(0).and(pages.get(1)))
          .matches(
              page ->
                  page.text().contains("Trend") && page.text().contains("2026-03-01 Blood 1.0%"));
      assertThat(pages).allMatch(page -> page.filled() > 0.35, "a third full");
      String whole = pages.stream().reduce(Page::and).orElseThrow().text();
      assertThat(whole.substring(0, whole.indexOf("Technical appendix")))
          .doesNotContain("anchor", "cLVM", "simd", "local:", "more leukocytes");
      assertThat(pages.getFirst().text().contains("CLL Other B cells"))
          .as("the legend names CLL")
          .isEqualTo(category.detected());
      assertThat(whole.contains("not detected")).isEqualTo(category == Category.NOT_DETECTED);
    }
  }

  @Test
  void aNegativeSaysHowItsLimitWasProven() throws IOException {
    assertThat(
            pages(pdf(Paper.LETTER, ANN, List.of(TUBES.get(Category.NOT_DETECTED))))
                .getFirst()
                .text())
        .containsPattern(
            "Of \\d+ cells of a typical clone that were added to a copy of this tube, \\d+ were"
                + " found");
  }

  @Test
  void theAbsoluteCountIsForBloodAlone() {
    Analysis tube = TUBES.get(Category.DETECTED);
    MrdResult result = tube.result();
    // 400 cells among 20,000 leukocytes, of which a microlitre holds 5,000.
    String count = Drafting.of(subject(ANN, List.of(tube)), "").perMicrolitre();
    assertThat(Double.parseDouble(count)).isBetween(90.0, 110.0);
    assertThat(new BigDecimal(count))
        .isEqualByComparingTo(BigDecimal.valueOf(50 * result.percent()).round(new MathContext(2)));
    assertThat(
            Drafting.of(subject(ANN.with(Field.SPECIMEN, "MARROW"), List.of(tube)), "")
                .perMicrolitre())
        .isEmpty();
    assertThat(
            Drafting.of(subject(ANN, List.of(TUBES.get(Category.DETECTED_BELOW_LLOQ))), "")
                .perMicrolitre())
        .isEmpty();
  }

  @Test
  void aMarrowThatLooksLikeBloodAndAnOldSampleAreRemarkedOn() {
    Identity marrow = ANN.with(Field.SPECIMEN, "MARROW");
    assertThat(remarks(marrow.with(Field.RECEIVED, "2026-06-05"), blood()))
        .contains("looks like blood", "4 days old when it was received");
    assertThat(remarks(marrow, screened(Tubes.tube(0).withCondition(Condition.MARROW))))
        .contains("B precursors")
        .doesNotContain("like blood", "days old");
    assertThat(remarks(ANN, TUBES.get(Category.NOT_DETECTED))).doesNotContain("marrow");
  }

  @Test
  void aMarrowIsNotSaidToLookLikeBloodWherePrecursorsCouldBeMissed() {
    Identity marrow = ANN.with(Field.SPECIMEN, "MARROW");
    Screening real = screened(Tubes.tube(400).withCondition(Condition.MARROW)).screening();
    List<FoundPopulation> unnamed =
        real.populations().stream()
            .map(
                each ->
                    each.name().equals("B precursors")
                        ? new FoundPopulation(
                            FoundPopulation.SUSPECT, PopulationRole.SUSPECT, each.events())
                        : each)
            .toList();
    Analysis doubted =
        Analysis.of(
            new Screening(
                real.sample(),
                real.model(),
                real.score(),
                real.probability(),
                real.leukocytes(),
                unnamed,
                real.limitCheck(),
                real.flags()),
            Limits.DEFAULT);
    BitSet suspect = doubted.tree().events(PopulationRole.SUSPECT);
    for (Analysis tube :
        List.of(
            doubted,
            doubted.with(new Edit.MarkCells(suspect, PopulationRole.NORMAL_B)),
            spoilt(blood()))) {
      assertThat(remarks(marrow, tube)).doesNotContain("looks like blood", "too few normal cells");
    }
    assertThat(remarks(marrow, spoilt(blood()))).contains("could not be judged");
  }

  @Test
  void aTubeWhoseStainFailedAddsNothingToThePhenotype() {
    Analysis sound = TUBES.get(Category.DETECTED);
    Analysis other = sound.with(new Edit.MarkCells(sound.cll(), PopulationRole.OTHER_CLONE));
    assertThat(phenotype(sound, other)).contains("in tube 2");
    assertThat(phenotype(sound, spoilt(other))).isEqualTo(phenotype(sound));
  }

  @Test
  void plasmablastsAloneAreNotARecoveryOfBCells() {
    Analysis marrow = screened(Tubes.tube(400).withCondition(Condition.MARROW));
    BitSet others = new BitSet();
    marrow.tree().with(PopulationRole.NORMAL_B).stream()
        .filter(each -> !each.name().startsWith("Plasmablasts"))
        .forEach(each -> others.or(each.events()));
    assertThat(Drafting.of(subject(ANN, List.of(marrow)), "").findings())
        .contains("Normal B cells are present.");
    Analysis treated = marrow.with(new Edit.MarkCells(others, PopulationRole.ARTEFACT));
    assertThat(Drafting.of(subject(ANN, List.of(treated)), "").findings())
        .contains("Apart from plasmablasts, almost no normal B cells");
  }

  private static String phenotype(Analysis... tubes) {
    return Drafting.of(subject(ANN, List.of(tubes)), "").phenotype();
  }

  private static Analysis blood() {
    return screened(Tubes.tube(400).withCondition(Condition.ANTI_CD20).withLeukocytes(60_000));
  }

  private static Analysis spoilt(Analysis tube) {
    Flag failed = new Flag(Flag.Kind.FAILED_STAIN, "CD81 did not stain the T cells.");
    return Analysis.of(tube.screening().withFlag(failed), Limits.DEFAULT).withEdits(tube.edits());
  }

  private static String remarks(Identity who, Analysis tube) {
    return String.join(" ", Drafting.of(subject(who, List.of(tube)), "").remarks());
  }

  private static Analysis screened(Tube tube) {
    try (FileScreener screener =
        new FileScreener(Optional.of(Tubes.model()), TrainedAssays.CPU, Limits.DEFAULT)) {
      Analysis found =
          screener.screen(tube.simulate(3).table(), Identity.UNKNOWN, Progress.NONE).analysis();
      // This donor has many B cells and the panel no light chains, so a reviewer may be asked.
      return found.withEdits(
          found.tree().with(PopulationRole.SUSPECT).stream()
              .<Edit>map(each -> new Edit.MarkCells(each.events(), PopulationRole.NORMAL_B))
              .toList());
    }
  }

  private static ReportContent.Subject subject(Identity who, List<Analysis> analyses) {
    List<ReportTube> tubes =
        IntStream.range(0, analyses.size())
            .mapToObj(
                i ->
                    new ReportTube(
                        "Tube " + (i + 1),
                        analyses.get(i),
                        Layout.STANDARD,
                        new Acquisition(
                            "tube.fcs", "", "FACSCanto II", DAY.plusDays(1).atTime(9, 30), true),
                        List.of(new SourceFile("tube" + i + ".fcs", "0123456789abcdef".repeat(4))),
                        ModelWording.facts(
                            analyses.get(i).screening().model(), AssayCheck::of, "ERIC v1", "", ""),
                        ChangeWording.of(analyses.get(i))))
            .toList();
    List<TrendRow> earlier =
        new ArrayList<>(
            List.of(
                TrendRow.of(
                    new ExternalResult(
                        1, DAY.minusYears(1), Specimen.MARROW, true, 62, "County hospital"))));
    for (int[] sample : new int[][] {{9, 60_000}, {6, 0}, {3, 5000}}) {
      earlier.add(
          TrendRow.of(
              MrdResult.of(600_000, 500_000, sample[1], Limits.DEFAULT, List.of()),
              ANN,
              DAY.minusMonths(sample[0]),
              0,
              true));
    }
    return new ReportContent.Subject(who, DAY, tubes, earlier, List.of());
  }

  private static byte[] pdf(Paper paper, Identity who, List<Analysis> tubes) {
    ReportContent.Subject subject = subject(who, tubes);
    Instant time = Instant.parse("2026-06-02T15:00:00Z");
    var standing =
        new ReportContent.Standing(
            1,
            true,
            "",
            List.of(),
            List.of(
                new ReportContent.Signature("Analysed by", "Tess Technician", time),
                new ReportContent.Signature("Reviewed and approved by", "Dr Rex Reviewer", time)));
    return MrdReport.pdf(
        new ReportContent(
            Letterhead.plain(paper),
            subject,
            Drafting.of(subject, ""),
            ReportTemplate.STANDARD,
            new ModelViews(tubes.getFirst(), () -> TrainedAssays.CPU).get(),
            List.of(),
            standing));
  }

  /** A page's words, and how far down those above its foot reach. */
  private record Page(String text, double filled) {
    Page and(Page next) {
      return new Page(text + next.text, next.filled);
    }
  }

  private static List<Page> pages(byte[] pdf) throws IOException {
    List<Page> pages = new ArrayList<>();
    try (PDDocument document = Loader.loadPDF(pdf)) {
      for (int number = 1; number <= document.getNumberOfPages(); number++) {
        List<Double> depths = new ArrayList<>();
        PDFTextStripper reader =
            new PDFTextStripper() {
              @Override
              protected void processTextPosition(TextPosition letter) {
                depths.add(1.0 - letter.getTextMatrix().getTranslateY() / letter.getPageHeight());
                super.processTextPosition(letter);
              }
            };
        reader.setStartPage(number);
        reader.setEndPage(number);
        String text = reader.getText(document).replaceAll("\\s+", " ");
        pages.add(
            new Page(text, depths.stream().filter(depth -> depth < 0.93).reduce(0.0, Math::max)));
      }
    }
    return pages;
  }
}
