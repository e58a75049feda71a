package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.signing.SignedReport;
import org.residua.app.records.storage.AuditSeal;
import org.residua.engine.work.Progress;

class TamperingTest extends OnEachBackend {
  @Test
  void theDatabaseItselfRefusesToChangeTheTrail() {
    bench.signed(ANN);
    for (String sql : List.of("UPDATE audit SET actor = 'x'", "DELETE FROM report")) {
      assertThatThrownBy(() -> bench.execute(sql)).hasMessageContaining("append-only");
    }
  }

  @Test
  void aChangeToAnyColumnOfAnEntryIsFound() {
    bench.signed(ANN);
    for (String column : List.of("actor", "action", "detail", "happened", "case_id")) {
      boolean text = !column.equals("happened") && !column.equals("case_id");
      String change = text ? "%1$s = %1$s || '#'" : "%1$s = %1$s + 1";
      String undo = text ? "%1$s = replace(%1$s, '#', '')" : "%1$s = %1$s - 1";
      bench.tamper("audit", "UPDATE audit SET " + change.formatted(column) + " WHERE seq = 2");
      assertThat(bench.problems()).containsExactly("audit entry 2 has been changed");
      bench.execute("UPDATE audit SET " + undo.formatted(column) + " WHERE seq = 2");
      assertThat(bench.problems()).isEmpty();
    }
    bench.execute("DELETE FROM audit WHERE seq = 2");
    assertThat(bench.problems()).containsExactly("audit entries are missing between 1 and 3");
  }

  @Test
  void removingTheLastEntriesIsFoundEvenAfterMoreWork() {
    bench.submitted(ANN, 0);
    bench.tamper("audit", "DELETE FROM audit WHERE action = 'submitted'");
    bench.execute(
        "UPDATE audit_head SET (seq, hash) = (SELECT seq, hash FROM audit ORDER BY seq DESC LIMIT"
            + " 1)");
    assertThat(bench.problems()).singleElement().asString().contains("last entries");
    bench.signed(BOB);
    assertThat(bench.problems()).singleElement().asString().contains("last entries");
  }

  @Test
  void aChangedOrMissingFileIsFoundAndNeverServed() throws IOException {
    SignedReport report = bench.signed(ANN);
    Files.writeString(store.files().path(report.pdfHash()), "forged");
    Files.delete(store.files().path(store.cases().sources(report.caseId()).getFirst().hash()));
    Files.delete(store.folder().resolve(AuditSeal.FILE));
    assertThat(String.join("\n", bench.problems())).contains("been changed", "is missing", "seal");
    assertThatThrownBy(() -> store.signatures().pdf(report)).hasMessageContaining("been changed");
    Path backup = folder.resolve("rest.zip");
    assertThatThrownBy(() -> store.backUp(administrator, backup, Progress.NONE))
        .hasMessageContaining("without 2 damaged files");
    assertThat(Store.restore(backup, folder.resolve("rest"), Progress.NONE).problems()).hasSize(3);
  }

  @Test
  void aReportSwappedOrDroppedInTheRecordsIsFound() {
    bench.signed(ANN);
    bench.tamper("report", "UPDATE report SET pdf_hash = '" + bench.put("forged") + "'");
    assertThat(bench.problems()).hasSize(2);
    bench.execute("DELETE FROM report");
    assertThat(bench.problems())
        .containsExactly("a signed report of case 1 is in the audit trail but not in the records");
  }

  @Test
  void aSignedResultOrItsPatientChangedInTheRecordsIsFound() {
    bench.signed(ANN);
    bench.execute("UPDATE analysis SET automatic = replace(automatic, ':100,', ':10,')");
    bench.signed(BOB);
    bench.execute("UPDATE sample SET patient_id = 1");
    assertThat(bench.problems())
        .containsExactly(
            "case 1 differs from what was signed", "case 2 differs from what was signed");
  }

  @Test
  void aRestoredBackupHasTheSameSignedBytesAndGoesOnWorking() {
    SignedReport report = bench.signed(ANN);
    Path backup = folder.resolve("lab.zip");
    assertThatThrownBy(() -> store.backUp(technician, backup, Progress.NONE))
        .hasMessageContaining("administrator");
    Path inside = store.folder().resolve("lab.db");
    assertThatThrownBy(() -> store.backUp(administrator, inside, Progress.NONE))
        .hasMessageContaining("outside the lab");
    store.backUp(administrator, backup, Progress.NONE);
    assertThat(Store.restore(backup, folder.resolve("again"), Progress.NONE).problems()).isEmpty();
    try (Store again = Store.open(folder.resolve("again"))) {
      assertThat(again.signatures().pdf(report)).isEqualTo(store.signatures().pdf(report));
      assertThat(again.worklist().list(WorklistQuery.ALL.matching("ames")))
          .isEqualTo(store.worklist().list(WorklistQuery.ALL));
      MadeUpCases there = new MadeUpCases(again);
      there.signed(BOB);
      assertThat(there.problems()).isEmpty();
    }
    assertThatThrownBy(() -> Store.restore(backup, store.folder(), Progress.NONE))
        .hasMessageContaining("new or empty folder");
  }
}
