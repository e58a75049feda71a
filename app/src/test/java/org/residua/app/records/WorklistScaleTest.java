package org.residua.app.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.records.ledger.CaseState;
import org.residua.app.records.ledger.Worklist;
import org.residua.app.records.ledger.WorklistQuery;
import org.sqlite.ProgressHandler;
import org.sqlite.SQLiteConnection;

/** A lab of 50,000 samples lists and searches with the work of one of 500. */
class WorklistScaleTest {
  static final List<WorklistQuery> QUERIES =
      List.of(
          WorklistQuery.OPEN,
          WorklistQuery.ALL,
          WorklistQuery.ALL.by(WorklistQuery.Order.PATIENT, false),
          WorklistQuery.ALL.in(Set.of(CaseState.SIGNED)).by(WorklistQuery.Order.LEVEL, true),
          WorklistQuery.ALL.matching("smith"),
          WorklistQuery.ALL.matching("A27-000123"),
          WorklistQuery.OPEN.matching("smith"));

  /** Counts the steps of SQLite's virtual machine, which no other load on the computer changes. */
  @Test
  void theWorkOfAListDoesNotGrowWithTheLab(@TempDir Path folder) {
    try (Store small = filled(Backend.SQLITE, folder.resolve("small"), 500);
        Store large = filled(Backend.SQLITE, folder.resolve("large"), 50_000)) {
      for (WorklistQuery query : QUERIES) {
        assertThat(large.worklist().list(query).cases())
            .hasSameSizeAs(small.worklist().list(query).cases())
            .isNotEmpty();
        assertThat(steps(large, query)).as("%s", query).isLessThan(2 * steps(small, query));
      }
    }
  }

  private static int steps(Store store, WorklistQuery query) {
    AtomicInteger steps = new AtomicInteger();
    ProgressHandler counter =
        new ProgressHandler() {
          @Override
          protected int progress() {
            steps.incrementAndGet();
            return 0;
          }
        };
    return store
        .database()
        .read(
            handle -> {
              try {
                Connection sqlite = handle.getConnection().unwrap(SQLiteConnection.class);
                ProgressHandler.setHandler(sqlite, 10, counter);
                Worklist.list(handle, query);
                ProgressHandler.clearHandler(sqlite);
                return steps.get();
              } catch (SQLException e) {
                throw new IllegalStateException(e);
              }
            });
  }

  /** Copies one signed case many times in SQL. The last 40 are open; every second is a Smith. */
  static Store filled(Backend backend, Path folder, int cases) {
    Store store = backend.open(folder);
    MadeUpCases bench = new MadeUpCases(store);
    bench.signed(MadeUpCases.who("P", "Smith", "A27"));
    String each =
        "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < %d) "
            .formatted(cases);
    String open = "i > " + (cases - 40);
    String number = "substr(CAST(1000000 + i AS TEXT), 2)";
    Stream.of(
            "INSERT INTO patient SELECT i, 'P' || i, 'Smith', '', 'id p' || i FROM n",
            "INSERT INTO sample SELECT i, i, 'A27-' || i, 'a27-' || i, 'BLOOD', '', '', '', '',"
                + " 'FOLLOW_UP', '', '', '' FROM n",
            "INSERT INTO lab_case (id, sample_id, revision, state, panel, cytometer, acquired,"
                + " simulated, imported, file_name, analysis_id, by_urgency, by_patient, by_level)"
                + (" SELECT i, i, 1, CASE WHEN " + open + " THEN 'ANALYSED' ELSE 'SIGNED' END,")
                + (" '', '', '', 0, 0, '', 1, CASE WHEN " + open + " THEN i ELSE 1000000 - i END,")
                + " 'smith ' || i % 977, i % 313 FROM n",
            "INSERT INTO search_term SELECT 'a', i FROM n UNION ALL SELECT '27', i FROM n"
                + (" UNION ALL SELECT " + number + ", i FROM n")
                + " UNION ALL SELECT 'smith', i FROM n WHERE i % 2 = 0")
        .forEach(sql -> bench.execute(each + sql));
    return store;
  }
}
