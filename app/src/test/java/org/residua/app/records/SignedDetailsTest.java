package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.residua.app.records.ledger.CaseRecord;

/** A signed case keeps its details through a merge, and regains any that 1.0.0 let change. */
class SignedDetailsTest extends OnEachBackend {
  @Test
  void anUpgradeGivesARenamedCaseItsSignedName() {
    bench.signed(ANN);
    bench.execute("UPDATE lab_case SET frozen_details = ''");
    bench.execute("UPDATE patient SET name = 'Jones, Ann'");
    bench.execute("INSERT INTO upgrade_due VALUES (1)");
    assertThat(bench.reread(1).identity().patientName()).isEqualTo("Jones, Ann");
    try (Store upgraded = Store.open(store.folder())) {
      assertThat(upgraded.cases().get(1).identity()).isEqualTo(ANN);
      assertThat(upgraded.audit().ofCase(1).getLast().action())
          .isEqualTo("signed details restored");
    }
    assertThat(bench.problems()).isEmpty();
  }

  @Test
  void aMergeLeavesItAsSignedAndTakesLaterFilesWithTheOldId() {
    bench.signed(MadeUpCases.who("12345", "Smith, Ann", "A1"));
    CaseRecord kept = bench.analysed(MadeUpCases.who("0012345", "Smith, Ann", "A2"), 0);
    assertThat(kept.mismatches()).hasSize(1);
    store.patients().merge(reviewer, bench.reread(1), kept, "one person");
    CaseRecord later = bench.analysed(MadeUpCases.who("12345", "Smith, Ann", "A3"), 0);
    assertThat(later.patient()).isEqualTo(kept.patient());
    assertThat(later.mismatches()).isEmpty();
    assertThat(bench.reread(1).identity().patientId()).isEqualTo("12345");
    assertThat(bench.problems()).isEmpty();
  }
}
