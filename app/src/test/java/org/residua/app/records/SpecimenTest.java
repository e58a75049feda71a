package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Interpretation;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.signing.SpecimenRecord;
import org.residua.app.records.staff.Session;
import org.residua.app.records.storage.Refusal;
import org.residua.engine.prepare.Flag;
import org.residua.engine.result.Limits;
import org.residua.engine.result.MrdResult;

/** A specimen's tubes are signed together, and no tube's clone is hidden by another. */
class SpecimenTest {
  private static final Identity ANN = MadeUpCases.who("P1", "Ames, Ann", "A1");

  @TempDir Path folder;
  private Store store;
  private MadeUpCases bench;
  private Session reviewer;

  @BeforeEach
  void open() {
    store = Store.open(folder);
    bench = new MadeUpCases(store);
    reviewer = bench.staff().reviewer();
  }

  @AfterEach
  void close() {
    store.close();
  }

  @ParameterizedTest
  @CsvSource({
    "145000, 150000, ''",
    "5000, 500, differs by more than twofold",
    "5000, 0, shows no CLL",
    "25, 0, ''",
    "55, 25, ''"
  })
  void tubesDisagreeOnlyBeyondChance(int first, int second, String told) {
    tube("one", first);
    SpecimenRecord specimen = store.specimens().of(tube("two", second));
    assertThat(specimen.level().id()).isEqualTo(1);
    assertThat(specimen.disagreements())
        .hasSize(told.isEmpty() ? 0 : 1)
        .allMatch(each -> each.contains(told));
  }

  @ParameterizedTest
  @CsvSource({"2500, 1", "700, 0", "0, 0"})
  void aTubeWithoutAModelCanShowThatTheLevelIsTooLow(int cells, int disagreements) {
    tube("one", 600);
    CaseRecord other = tube("two", 0);
    MrdResult unsure =
        MrdResult.of(
            600_000,
            500_000,
            cells,
            Limits.DEFAULT,
            List.of(new Flag(Flag.Kind.NO_MODEL, "No model.")));
    store.cases().edited(reviewer, other, bench.put("edits"), unsure, "recounted");
    assertThat(store.specimens().of(bench.reread(1)).disagreements()).hasSize(disagreements);
  }

  @ParameterizedTest
  @CsvSource({"0", "15"})
  void theLevelCannotComeFromATubeWithoutTheClone(int cells) {
    CaseRecord clear = tube("one", cells);
    tube("two", 100);
    SpecimenRecord specimen = store.specimens().of(clear);
    assertThat(specimen.level().id()).isEqualTo(2);
    store.specimens().save(reviewer, specimen.with(specimen.interpretation().levelFrom(1)));
    assertThatThrownBy(() -> bench.sign(reviewer, clear, "Seen."))
        .hasMessageContaining("case 2 shows a clone");
  }

  @Test
  void aLateTubeAsksForAnAmendmentThatKeepsTheComment() {
    bench.sign(reviewer, tube("one", 100), "Seen.");
    CaseRecord late = tube("two", 110);
    assertThatThrownBy(() -> bench.sign(reviewer, late, ""))
        .hasMessageContaining("amend the report");

    SpecimenRecord reopened =
        store.specimens().of(store.cases().amend(reviewer, late, "A second tube"));
    assertThat(reopened.interpretation().passage(Interpretation.Part.COMMENT).orElseThrow().text())
        .isEqualTo("Seen.");
    SignedReport second = bench.sign(reviewer, bench.reread(2), "");

    assertThat(store.signatures().of(1)).extracting(SignedReport::version).containsExactly(1, 2);
    assertThat(store.signatures().of(2))
        .extracting(SignedReport::pdfHash)
        .containsExactly(second.pdfHash());
    assertThat(bench.problems()).isEmpty();
  }

  @Test
  void aTubeThatArrivesWhileTheReportIsMadeStopsTheSigning() {
    CaseRecord first = tube("one", 0);
    assertThatThrownBy(
            () -> bench.sign(reviewer, first, "", Staff.password(), () -> tube("two", 100)))
        .isInstanceOf(Refusal.Conflict.class);
    assertThat(store.signatures().of(1)).isEmpty();
  }

  @Test
  void oneReviewersDraftDoesNotOverwriteAnothers() {
    SpecimenRecord seen = store.specimens().of(tube("one", 100));
    List<SpecimenRecord> drafts =
        List.of("Mine.", "Theirs.").stream()
            .map(
                text ->
                    seen.with(
                        seen.interpretation()
                            .with(
                                Interpretation.Part.FINDINGS,
                                new Interpretation.Passage(text, seen.basis(null)))))
            .toList();
    assertThatThrownBy(() -> store.specimens().save(bench.staff().technician(), drafts.getFirst()))
        .hasMessageContaining("reviewer");
    store.specimens().save(reviewer, drafts.getFirst());
    assertThatThrownBy(() -> store.specimens().save(reviewer, drafts.getLast()))
        .isInstanceOf(Refusal.Conflict.class);
    assertThat(store.specimens().of(bench.reread(1)).saved())
        .isEqualTo(drafts.getFirst().interpretation());
  }

  private CaseRecord tube(String panel, int cllCells) {
    CaseRecord screened = bench.screen(bench.file(panel + " tube", panel, ANN).into(), cllCells);
    return store.cases().submit(bench.staff().technician(), screened);
  }
}
