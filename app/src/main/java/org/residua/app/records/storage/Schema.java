package org.residua.app.records.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;

/** The tables, and the Flyway migrations that bring any earlier lab up to them. */
public final class Schema {
  /** The newest migration. */
  public static final int VERSION = 8;

  /** Every table, after those that it refers to. */
  public static final List<String> TABLES =
      List.of(
          "audit_head",
          "audit",
          "setting",
          "account",
          "model",
          "patient",
          "sample",
          "lab_case",
          "search_term",
          "source",
          "claim",
          "overruling",
          "analysis",
          "report",
          "external_result",
          "channel_map",
          "dated_matrix",
          "staining",
          "reagent_lot",
          "model_paper",
          "analysis_template",
          "dispatch",
          "interpretation",
          "phrase",
          "report_template",
          "sheet_line",
          "waiting_line",
          "patient_merge",
          "upgrade_due");

  private static final String MIGRATIONS = "classpath:org/residua/app/records/";

  private Schema() {}

  /** The last migration applied, or 0 for an empty database. Reads, and changes nothing. */
  static int versionOf(Handle handle, boolean postgres) {
    String exists =
        postgres
            ? "SELECT count(to_regclass('flyway_schema_history'))"
            : "SELECT count(*) FROM sqlite_master WHERE name = 'flyway_schema_history'";
    if (handle.select(exists).mapTo(long.class).one() == 0) {
      return 0;
    }
    return handle
        .select("SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM flyway_schema_history")
        .mapTo(int.class)
        .one();
  }

  static void migrate(HikariDataSource source, boolean postgres, int target) {
    Flyway.configure(Schema.class.getClassLoader())
        .dataSource(source)
        .locations(MIGRATIONS + "common", MIGRATIONS + (postgres ? "postgresql" : "sqlite"))
        .target(String.valueOf(target))
        .group(true)
        .loggers("slf4j")
        .load()
        .migrate();
  }
}
