package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.app.cli.Call;
import org.residua.app.output.Output;
import org.residua.app.records.ledger.CaseRecord;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.WorklistQuery;
import org.residua.app.records.staff.Session;
import org.residua.app.records.staff.Setting;
import org.residua.app.records.storage.AuditEntry;
import org.residua.app.records.storage.AuditSeal;
import org.residua.app.records.storage.Change;
import org.residua.app.records.storage.Refusal;
import org.residua.app.records.storage.Server;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.work.Progress;

/** One PC stops or drops off, and the others go on. Needs the throwaway PostgreSQL. */
class FrozenClientTest {
  @TempDir Path folder;

  private Call save(String name) {
    return Call.of("lab", "set", "lab-name", name, "--lab", folder);
  }

  @Test
  void theServerEndsASaveThatStallsAndTheNextPcSaves() {
    try (Store frozen = Backend.POSTGRESQL.open(folder)) {
      Consumer<Change> stalling =
          change -> {
            change.audit("never finished", "");
            assertThat(save("Second PC")).isEqualTo(new Call(0, "", ""));
          };
      assertThatThrownBy(() -> frozen.database().apply("first", stalling))
          .isInstanceOf(Refusal.Outage.class);
      assertThat(frozen.settings().read().get(Setting.LAB_NAME)).isEqualTo("Second PC");
      assertThat(frozen.audit().latest(9))
          .extracting(AuditEntry::action)
          .doesNotContain("never finished");
      assertThat(frozen.verify(Progress.NONE).problems()).isEmpty();
    }
  }

  /** Release 1.0.0 and other programs set themselves no limit. */
  @Tag("acceptance")
  @ParameterizedTest
  @ValueSource(strings = {"UPDATE audit_head SET seq = seq", "LOCK TABLE audit_head"})
  void aPcThatIsKeptWaitingIsToldWhy(String holding) {
    try (Store store = Backend.POSTGRESQL.open(folder)) {
      store
          .database()
          .read(
              handle ->
                  handle.inTransaction(
                      held -> {
                        held.execute(holding);
                        Call refused = save("Second PC");
                        assertThat(refused.status()).isEqualTo(1);
                        assertThat(refused.err()).contains("has stopped in the middle of a save");
                        return refused;
                      }));
      assertThat(save("Second PC").status()).isZero();
    }
  }

  @Test
  void anOutageLeavesTheCaseWaitingAndNotBlamed(@TempDir Path bench) {
    Server server;
    try (Store store = Backend.POSTGRESQL.open(folder)) {
      server = store.server().orElseThrow();
    }
    Call.of(
        "import",
        Tubes.write(bench.resolve("a.fcs"), Tubes.tube(0).withLeukocytes(2000), 1),
        "--no-screen",
        "--lab",
        folder);
    try (Lab lab = Lab.open(folder);
        Handle other = Jdbi.open(server.url(), server.user(), "")) {
      // The connection is cut in the very statement that stores the result.
      other.execute(
          "CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM"
              + " pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END'");
      other.execute("CREATE TRIGGER outage BEFORE INSERT ON analysis EXECUTE FUNCTION cut()");
      assertThatThrownBy(() -> lab.screening().runWaiting(Progress.NONE, _ -> {}))
          .hasMessageContaining("the database cannot be reached");
      assertThat(lab.index().get(1).problem()).isEmpty();

      other.execute("DROP TRIGGER outage ON analysis");
      assertThat(lab.screening().runWaiting(Progress.NONE, _ -> {}))
          .extracting(CaseRecord::state)
          .containsExactly(CaseState.ANALYSED);
    }
  }

  @Test
  void aMoveThatStoppedAfterCopyingTheTablesIsRedoneAndALiveLabNeverIs() throws IOException {
    Server server = Backend.emptyDatabase();
    Path share = folder.resolve("share");
    try (Store store = Store.open(folder.resolve("lab"))) {
      MadeUpCases bench = new MadeUpCases(store);
      Session administrator = bench.staff().administrator();
      bench.signed(OnEachBackend.ANN);
      // The seal is the first thing that is written once the tables are committed.
      Progress blocking =
          (stage, _) -> {
            if (stage.equals("Copying files")) {
              Output.folder(share.resolve(AuditSeal.FILE));
            }
          };
      assertThatThrownBy(() -> store.moveTo(administrator, server, share, blocking))
          .hasMessageContaining(AuditSeal.FILE);
      bench.signed(OnEachBackend.BOB);
      store.moveTo(administrator, server, share, Progress.NONE);
    }
    Path backup = folder.resolve("lab.zip");
    try (Store moved = Store.open(share)) {
      assertThat(moved.worklist().list(WorklistQuery.ALL).cases()).hasSize(2);
      assertThat(moved.verify(Progress.NONE).problems()).isEmpty();
      assertThatThrownBy(
              () -> moved.database().apply("ada", change -> change.run("DELETE FROM audit")))
          .hasMessageContaining("append-only");
      moved.backUp(moved.users().logIn("ada", Staff.password()), backup, Progress.NONE);
    }
    Path copy = folder.resolve("copy");
    Store.restore(backup, copy, Progress.NONE);
    try (Store restored = Store.open(copy)) {
      Session ada = restored.users().logIn("ada", Staff.password());
      assertThatThrownBy(() -> restored.moveTo(ada, server, copy, Progress.NONE))
          .hasMessageContaining("already holds a lab");
    }
  }
}
