package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;
import org.residua.app.records.assay.Models;
import org.residua.app.records.assay.StoredModel;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.signing.Signatures;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.Refusal;

class CaseLifeTest extends OnEachBackend {
  @Test
  void aCaseIsEditedReturnedSignedAmendedAndVoided() {
    Cases cases = store.cases();
    CaseRecord now = bench.analysed(ANN, 100);
    now = cases.edited(technician, now, bench.put("edit"), MadeUpCases.result(90), "removed 10");
    assertThat(now.analysis().automatic()).isEqualTo(MadeUpCases.result(100));
    assertThat(now.result()).contains(MadeUpCases.result(90));

    now = cases.sendBack(reviewer, cases.submit(technician, now), "check the doublets");
    assertThat(now.note()).isEqualTo("check the doublets");
    SignedReport first = bench.sign(reviewer, cases.submit(technician, now), "");
    CaseRecord signed = bench.reread(now.id());
    assertThatThrownBy(() -> cases.edited(reviewer, signed, bench.put("e"), null, "reset"))
        .hasMessageContaining("is signed");

    now = cases.amend(reviewer, signed, "wrong gate");
    now = cases.edited(reviewer, now, bench.put("edit 2"), MadeUpCases.result(60), "removed 30");
    SignedReport second = bench.sign(reviewer, now, "");
    Signatures signatures = store.signatures();
    assertThat(signatures.of(now.id())).containsExactly(first, second);
    assertThat(signatures.recordOf(first).analysis().current().cllCells()).isEqualTo(90);
    assertThat(signatures.recordOf(second).amendment()).isEqualTo("wrong gate");
    assertThat(signatures.recordOf(second).identity()).isEqualTo(ANN);

    cases.makeVoid(reviewer, bench.reread(now.id()), "clotted");
    assertThat(signatures.pdf(first)).asString().isEqualTo("PDF of 1 v1");
    assertThat(store.audit().ofCase(now.id()).stream().map(AuditEntry::action))
        .containsExactly(
            "imported",
            "analysed",
            "edited",
            "submitted",
            "returned",
            "submitted",
            "signed",
            "amended",
            "edited",
            "signed",
            "voided");
    assertThat(bench.problems()).isEmpty();
  }

  @Test
  void onlyAnotherPersonWhoIsAReviewerCanSign() {
    CaseRecord submitted = bench.submitted(ANN, 100);
    for (Session other : List.of(technician, administrator)) {
      assertThatThrownBy(() -> bench.sign(other, submitted, "")).hasMessageContaining("reviewer");
    }
    char[] wrong = "wrong password".toCharArray();
    assertThatThrownBy(() -> bench.sign(reviewer, submitted, "", wrong, () -> {}))
        .hasMessage("wrong user or password");

    CaseRecord analysed = bench.analysed(BOB, 0);
    assertThatThrownBy(() -> bench.sign(reviewer, analysed, "")).hasMessageContaining("submitted");
    CaseRecord own = store.cases().submit(reviewer, analysed);
    assertThatThrownBy(() -> bench.sign(reviewer, own, ""))
        .hasMessageContainingAll("other than", "lab set second-signer no");
    store.settings().change(administrator, Map.of(Setting.SECOND_SIGNER, "no"));
    assertThat(bench.sign(reviewer, own, "").version()).isEqualTo(1);
  }

  @Test
  void aCaseThatWasSubmittedWithoutAnAccountProvesNoSecondPerson() {
    try (Store young = Store.open(folder.resolve("young"))) {
      Session guest = young.users().guest();
      CaseRecord seen = new MadeUpCases(young, new Staff(guest, guest, guest)).submitted(ANN, 100);
      MadeUpCases later = new MadeUpCases(young);
      Session signer = later.staff().reviewer();
      assertThatThrownBy(() -> later.sign(signer, seen, ""))
          .hasMessageContainingAll("without an account", "second-signer no");

      CaseRecord own = young.cases().submit(signer, seen);
      assertThatThrownBy(() -> later.sign(signer, own, "")).hasMessageContaining("other than");
      Session analyst = later.staff().technician();
      assertThatThrownBy(() -> young.cases().submit(analyst, own))
          .hasMessageContaining("is submitted");
      CaseRecord named =
          young.cases().submit(analyst, young.cases().sendBack(signer, own, "yours"));
      assertThat(young.signatures().recordOf(later.sign(signer, named, "")).analyst())
          .isEqualTo("tess");
    }
  }

  @Test
  void signingNeedsTwoIdentifiersASpecimenAndAWordOnADoubtfulResult() {
    CaseRecord bare = bench.submitted(Identity.UNKNOWN.with(Field.PATIENT_ID, "P1"), 15);
    assertThatThrownBy(() -> bench.sign(reviewer, bare, " "))
        .hasMessageContainingAll("two identifiers", "specimen", "indeterminate");
    CaseRecord whole = store.filing().correct(reviewer, bare, MadeUpCases.who("P1", "", "A1"), "");
    assertThat(bench.sign(reviewer, whole, "Repeat in a month").version()).isEqualTo(1);
  }

  @Test
  void ofManyWhoEditOneRevisionExactlyOneSucceeds() {
    CaseRecord seen = bench.analysed(ANN, 100);
    String edits = bench.put("edit");
    List<CompletableFuture<Boolean>> tries = new ArrayList<>();
    try (ExecutorService people = Executors.newFixedThreadPool(4)) {
      for (int person = 0; person < 4; person++) {
        tries.add(
            CompletableFuture.runAsync(
                    () -> store.cases().edited(technician, seen, edits, null, "edit"), people)
                .handle(
                    (_, failure) ->
                        failure != null && failure.getCause() instanceof Refusal.Conflict));
      }
    }
    assertThat(tries.stream().map(CompletableFuture::join))
        .containsExactlyInAnyOrder(false, true, true, true);
    assertThat(bench.problems()).isEmpty();
  }

  @Test
  void aCaseThatChangesWhileItsReportIsMadeIsNotSigned() {
    CaseRecord seen = bench.submitted(ANN, 100);
    Runnable overtaken =
        () -> {
          bench.file("more events", "ERIC", ANN);
        };
    assertThatThrownBy(() -> bench.sign(reviewer, seen, "", Staff.password(), overtaken))
        .isInstanceOf(Refusal.Conflict.class);
    assertThat(store.signatures().of(seen.id())).isEmpty();
  }

  @Test
  void anAssayHasOneApprovedModel() {
    Models models = store.models();
    StoredModel first = models.add(technician, "ERIC", bench.put("one"), "CD19");
    StoredModel second = models.add(technician, "ERIC", bench.put("two"), "CD19");
    assertThatThrownBy(() -> models.approve(technician, first.id(), ""))
        .isInstanceOf(Refusal.class);
    models.approve(reviewer, first.id(), "");
    models.approve(reviewer, second.id(), "");
    assertThat(models.list().stream().map(each -> each.title() + " " + each.state()))
        .containsExactly("ERIC v2 APPROVED", "ERIC v1 RETIRED");
  }

  @Test
  void theRunsBeforeATubeAreThoseThatCanHaveEndedInThePause() {
    List<String> begun =
        List.of("03T12:00", "03T23:20", "03T23:40", "03T23:58", "04T00:02", "04T00:04");
    for (String time : begun) {
      long id = bench.analysed(MadeUpCases.who("P" + time, "", "A" + time), 0).id();
      bench.execute(
          "UPDATE lab_case SET acquired = '2026-11-%s' WHERE id = %d".formatted(time, id));
    }
    Duration pause = Duration.ofMinutes(10);
    assertThat(store.worklist().runBefore(bench.reread(5), pause))
        .extracting(CaseRecord::id)
        .containsExactlyInAnyOrder(3L, 4L);
    assertThat(store.worklist().runBefore(bench.reread(2), pause)).isEmpty();
  }
}
