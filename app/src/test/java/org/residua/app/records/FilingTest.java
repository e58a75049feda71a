package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.residua.app.records.filing.Filing;
import org.residua.app.records.filing.WaitingLines;
import org.residua.app.records.identity.Acquisition;
import org.residua.app.records.identity.Claim;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.SourceFile;
import org.residua.app.records.ledger.WorklistQuery;

class FilingTest extends OnEachBackend {
  @Test
  void aFurtherAcquisitionJoinsItsOpenCaseButAnotherPanelDoesNot() {
    CaseRecord first = bench.submitted(ANN, 5);
    List<SourceFile> before = store.cases().sources(first.id());
    Filing.Filed more = bench.file("more", "ERIC", ANN);
    assertThat(more.fate()).isEqualTo(Filing.Fate.JOINED);
    assertThat(more.into().state()).isEqualTo(CaseState.IMPORTED);
    Cases.Screened stale = new Cases.Screened(before, null, bench.put("s"), MadeUpCases.result(5));
    assertThat(store.cases().screened(first.id(), stale).result()).isEmpty();

    Filing.Filed other = bench.file("other", "Light chains", ANN);
    assertThat(other.fate()).isEqualTo(Filing.Fate.NEW_CASE);
    assertThat(other.into().patient()).isEqualTo(first.patient());
    assertThat(other.into().mismatches()).isEmpty();
  }

  @Test
  void aLineThatWaitedSinceAnEarlierDayIsLeftOver() {
    WaitingLines lines = store.waitingLines();
    List<WaitingLines.Listing> listed = List.of(new WaitingLines.Listing("line", "sheet"));
    lines.note(bench.staff().technician(), listed);
    bench.execute("UPDATE waiting_line SET since = '2026-11-02'");
    lines.note(bench.staff().technician(), listed);
    assertThat(
            Stream.of(
                LocalDateTime.of(2026, 11, 2, 23, 0), LocalDateTime.of(2026, 11, 3, 8, 0), null))
        .map(time -> lines.isLeftOver("line", ANN, new Acquisition("t.fcs", "", "", time, false)))
        .containsExactly(false, true, true);
  }

  @Test
  void nothingInDoubtIsPooled() {
    bench.file("first export", "ERIC", ANN);
    Identity unnamed = Identity.UNKNOWN.with(Field.ACCESSION, "B1");
    bench.file("unnamed", "ERIC", unnamed);
    Stream<Filing.Filed> later =
        Stream.of(
            bench.file("first export, again", "ERIC", ANN),
            bench.file("a", "ERIC", ANN.with(Field.SPECIMEN, "MARROW")),
            bench.file("b", "ERIC", ANN.with(Field.PATIENT_NAME, "Other, Name")),
            bench.file(
                "c",
                "ERIC",
                ANN,
                new Claim(Claim.Voice.KEYWORD, "the file", Field.PATIENT_ID, "P999")),
            bench.file("d", "ERIC", BOB.with(Field.ACCESSION, ANN.accession())),
            bench.file("e", "ERIC", unnamed));
    assertThat(later.map(Filing.Filed::fate)).containsOnly(Filing.Fate.NEW_CASE);
  }

  @Test
  void theSameContentIsADuplicateUntilItsCaseIsVoided() {
    CaseRecord first = bench.file("events", "ERIC", ANN).into();
    assertThat(bench.file("events", "ERIC", BOB))
        .isEqualTo(new Filing.Filed(Filing.Fate.DUPLICATE, first));
    store.cases().makeVoid(technician, first, "wrong patient");
    assertThat(bench.file("events", "ERIC", BOB).fate()).isEqualTo(Filing.Fate.NEW_CASE);
  }

  @Test
  void aMismatchBlocksSigningUntilTheSampleIsMoved() {
    Claim keyword = new Claim(Claim.Voice.KEYWORD, "the file", Field.PATIENT_ID, "P200");
    CaseRecord misfiled = bench.submitted(ANN, 100, keyword);
    assertThatThrownBy(() -> bench.sign(reviewer, misfiled, ""))
        .hasMessageContaining("the file says 'P200', but the case has 'P100'");
    assertThatThrownBy(() -> store.filing().correct(reviewer, misfiled, BOB, ""))
        .hasMessageContaining("reason");
    CaseRecord moved = store.filing().correct(reviewer, misfiled, BOB, "tubes swapped");
    assertThat(store.worklist().ofPatient(misfiled.patient())).isEmpty();
    assertThat(store.audit().latest(1).getFirst().detail()).contains("'P100' to 'P200'", "swapped");
    assertThat(bench.sign(reviewer, moved, "").version()).isEqualTo(1);
  }

  @Test
  void anOverruledMismatchReturnsWhenTheCaseIsFiledOtherwise() {
    CaseRecord typo =
        bench.analysed(
            ANN, 0, new Claim(Claim.Voice.FREE_TEXT, "the file", Field.PATIENT_ID, "P10O"));
    assertThatThrownBy(() -> store.filing().overrule(technician, typo, "typo"))
        .hasMessageContaining("reviewer");
    CaseRecord accepted = store.filing().overrule(reviewer, typo, "typo at the cytometer");
    assertThat(accepted.mismatches()).isEmpty();
    assertThat(store.filing().correct(reviewer, accepted, BOB, "moved").mismatches()).hasSize(1);
  }

  @Test
  void oneIdWithTwoNamesOrOneAccessionWithTwoPatientsIsAMismatch() {
    CaseRecord ann = bench.analysed(ANN, 0);
    assertThat(bench.analysed(MadeUpCases.who("p100", "ANN^M^AMES", "A2"), 0).mismatches())
        .isEmpty();
    assertThat(bench.analysed(MadeUpCases.who("P100", "Cole, Cy", "A3"), 0).mismatches())
        .hasSize(1);
    CaseRecord bob = bench.analysed(BOB.with(Field.ACCESSION, ANN.accession()), 0);
    assertThat(bob.mismatches()).hasSize(1);
    assertThat(bench.reread(ann.id()).mismatches()).hasSize(1);
    store.filing().correct(technician, bob, BOB, "mistyped");
    assertThat(bench.reread(ann.id()).mismatches()).isEmpty();
  }

  @Test
  void theWorklistPutsDoubtFirstAndFindsAnyWord() {
    long signed = bench.signed(MadeUpCases.who("P1", "O'Brien <b>&", "A27-000123")).caseId();
    long clean = bench.analysed(ANN, 0).id();
    long near = bench.analysed(BOB, 55).id();
    long doubtful = bench.analysed(MadeUpCases.who("P3", "Щербакова", "100%_"), 15).id();
    assertThat(ids(WorklistQuery.OPEN)).containsExactly(doubtful, near, clean);
    assertThat(ids(WorklistQuery.ALL)).containsExactly(doubtful, near, clean, signed);
    assertThat(ids(WorklistQuery.ALL.by(WorklistQuery.Order.LEVEL, true)))
        .containsExactly(signed, near, doubtful, clean);
    assertThat(store.worklist().list(WorklistQuery.ALL.atMost(3)).more()).isTrue();
    Map.of(
            "obri",
            signed,
            "o'brien",
            signed,
            "123",
            signed,
            "bob BOLL",
            near,
            "щерб",
            doubtful,
            "a27-0001 ann",
            clean)
        .forEach(
            (text, id) -> assertThat(ids(WorklistQuery.ALL.matching(text))).containsExactly(id));
    assertThat(ids(WorklistQuery.OPEN.matching("a27"))).containsExactly(near, clean);
    assertThat(ids(WorklistQuery.ALL.matching("%"))).isEmpty();
  }

  private List<Long> ids(WorklistQuery query) {
    return store.worklist().list(query).cases().stream().map(CaseRecord::id).toList();
  }
}
