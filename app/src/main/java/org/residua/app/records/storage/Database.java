package org.residua.app.records.storage;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/** Connections and transactions. No error that leaves here quotes a statement's values. */
public final class Database implements AutoCloseable {
  public static final String SQLITE_FILE = "lab.db";
  private static final String UNSAVED = "nothing was saved";

  /**
   * A save takes milliseconds. The server ends one that stalls, and so frees the write lock, before
   * those who wait for it give up; and they give up before their connections do.
   */
  private static final String PATIENCE =
      "SET LOCAL idle_in_transaction_session_timeout = '15s'; SET LOCAL statement_timeout = '20s'";

  /** The probes find a PC that vanished in the middle of a statement, and so never became idle. */
  private static final String ON_CONNECTING =
      "SET lock_timeout = '20s'; SET tcp_keepalives_idle = 6; SET tcp_keepalives_interval = 3; SET"
          + " tcp_keepalives_count = 3";

  private final LabFolder folder;
  private final @Nullable Server server;
  private final HikariDataSource pool;
  private final Jdbi jdbi;
  private final AuditSeal seal;

  public Database(LabFolder folder, @Nullable Server server) throws IOException {
    this.folder = folder;
    this.server = server;
    HikariConfig config = server == null ? sqlite(folder) : postgres(server);
    config.setMinimumIdle(1);
    config.setMaximumPoolSize(6);
    try {
      pool = new HikariDataSource(config);
    } catch (PoolInitializationException e) {
      throw Troubles.of(this, "the database cannot be opened", e);
    }
    jdbi = Jdbi.create(pool);
    seal = new AuditSeal(folder);
  }

  public static boolean hasSqliteFile(LabFolder folder) {
    return Files.exists(folder.resolve(SQLITE_FILE));
  }

  private static HikariConfig sqlite(LabFolder folder) throws IOException {
    Path file = folder.resolve(SQLITE_FILE);
    // SQLite gives its journal the mode of this file.
    folder.create(file);
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.sqlite.JDBC");
    config.setJdbcUrl("jdbc:sqlite:" + file.toUri());
    config.addDataSourceProperty("synchronous", "FULL");
    config.addDataSourceProperty("foreign_keys", "true");
    config.addDataSourceProperty("busy_timeout", "20000");
    return config;
  }

  private static HikariConfig postgres(Server server) {
    HikariConfig config = new HikariConfig();
    config.setDriverClassName("org.postgresql.Driver");
    config.setJdbcUrl(server.url());
    config.setUsername(server.user());
    config.setPassword(server.password());
    config.setConnectionTimeout(10_000);
    config.setConnectionInitSql(ON_CONNECTING);
    config.addDataSourceProperty("loginTimeout", "10");
    config.addDataSourceProperty("socketTimeout", "25");
    config.addDataSourceProperty("tcpKeepAlive", "true");
    // The server's details of an error quote the row, and so the patient.
    config.addDataSourceProperty("logServerErrorDetail", "false");
    config.addDataSourceProperty("reWriteBatchedInserts", "true");
    return config;
  }

  public int version() {
    return read(handle -> Schema.versionOf(handle, server != null));
  }

  /** Brings the tables up to a version. Flyway is slow to load, so it runs only when needed. */
  public void migrate(int target) {
    int found = version();
    if (found > Schema.VERSION) {
      throw LabFolder.newer(folder.root());
    }
    if (found < target) {
      try {
        if (server == null) {
          jdbi.useHandle(h -> h.select("PRAGMA journal_mode = WAL").mapTo(String.class).one());
        }
        Schema.migrate(pool, server != null, target);
      } catch (FlywayException | JdbiException e) {
        throw Troubles.of(this, UNSAVED, e);
      }
    }
  }

  public <T> T read(Function<Handle, T> query) {
    try {
      return jdbi.withHandle(query::apply);
    } catch (JdbiException e) {
      throw Troubles.of(this, "the records cannot be read", e);
    }
  }

  /** Reads many tables as they all stood at one moment. */
  public <T> T snapshot(Function<Handle, T> query) {
    return read(h -> h.inTransaction(TransactionIsolationLevel.SERIALIZABLE, query::apply));
  }

  /** Makes a change and its audit entries as one, after every earlier writer has finished. */
  public <T> T change(String actor, Function<Change, T> work) {
    T result =
        transaction(
            handle -> {
              Change change = new Change(handle, actor);
              T done = work.apply(change);
              change.finish();
              return done;
            });
    boolean _ = advanceSeal();
    return result;
  }

  /** The change is committed by now, so nothing here may report it as failed. */
  private boolean advanceSeal() {
    try {
      return read(seal::advance);
    } catch (Refusal.Outage _) {
      return false;
    }
  }

  public void apply(String actor, Consumer<Change> work) {
    boolean _ =
        change(
            actor,
            change -> {
              work.accept(change);
              return true;
            });
  }

  /** A bare transaction, for filling an empty database. */
  public <T> T transaction(Function<Handle, T> work) {
    try {
      return jdbi.inTransaction(
          handle -> {
            if (server != null) {
              handle.execute(PATIENCE);
            }
            return work.apply(handle);
          });
    } catch (JdbiException e) {
      throw Troubles.of(this, UNSAVED, e);
    }
  }

  public AuditSeal seal() {
    return seal;
  }

  public Optional<Server> server() {
    return Optional.ofNullable(server);
  }

  public static Refusal unsaved(LabFolder folder, Exception failure) {
    return Troubles.of(folder.root(), UNSAVED, failure);
  }

  @Override
  public String toString() {
    return server == null ? folder.root().toString() : server.toString();
  }

  @Override
  public void close() {
    pool.close();
  }
}
