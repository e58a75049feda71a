package org.residua.app.records;

import java.nio.file.Path;
import java.util.UUID;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Assumptions;
import org.residua.app.records.storage.Server;
import org.residua.engine.work.Progress;

/** The databases that every test of the store runs on. */
public enum Backend {
  SQLITE,
  /** Reached through RESIDUA_TEST_POSTGRES, an address at which "residua" needs no password. */
  POSTGRESQL;

  /** A new lab. One on PostgreSQL gets there as every lab does, by moving. */
  public Store open(Path folder) {
    if (this == POSTGRESQL) {
      Server server = emptyDatabase();
      try (Store first = Store.open(folder)) {
        first.moveTo(first.users().guest(), server, folder, Progress.NONE);
      }
    }
    return Store.open(folder);
  }

  public static Server emptyDatabase() {
    String url = System.getenv("RESIDUA_TEST_POSTGRES");
    Assumptions.assumeTrue(url != null, "RESIDUA_TEST_POSTGRES is not set");
    String schema = "lab_" + UUID.randomUUID().toString().replace("-", "");
    Server server = new Server(url + "?currentSchema=" + schema, "residua", "");
    Jdbi.create(server.url(), "residua", "").useHandle(h -> h.execute("CREATE SCHEMA " + schema));
    return server;
  }
}
