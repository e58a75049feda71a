package org.residua.app.records.storage;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * Puts a failure of the database or its disk into words, none of which quote a statement's values.
 */
final class Troubles {
  private static final Pattern DISK_FULL =
      Pattern.compile("SQLITE_FULL|SHMSIZE|No space left|not enough space|quota exceeded");

  /** PostgreSQL's codes for a lock or a statement that ran out of time. */
  private static final Set<String> KEPT_WAITING = Set.of("55P03", "57014");

  /** Its codes for a broken connection, a server that is stopping, and a save that stalled. */
  private static final Pattern CUT_OFF = Pattern.compile("08...|57P0.|25P03");

  private Troubles() {}

  static Refusal of(Object where, String what, Exception failure) {
    SQLException sql = driversOwn(failure);
    String cause = sql == null ? words(failure) : String.valueOf(sql.getMessage());
    String state = sql == null ? "" : Objects.toString(sql.getSQLState(), "");
    if (DISK_FULL.matcher(cause).find()) {
      return new Refusal.Outage(
          where + ": the disk is full, so nothing was saved; free some space and try again",
          failure);
    }
    if (KEPT_WAITING.contains(state) || cause.contains("SQLITE_BUSY")) {
      return new Refusal.Outage(
          where
              + ": another PC or program has stopped in the middle of a save, so "
              + what
              + "; try again, and close Residua there if it goes on",
          failure);
    }
    if (CUT_OFF.matcher(state).matches()
        || sql instanceof SQLTransientConnectionException
        || cause.equals("Connection is closed")) {
      // The answer to a commit can be what was lost.
      return new Refusal.Outage(
          where
              + ": the database cannot be reached ("
              + cause
              + "); when it is back, check whether your last step was saved",
          failure);
    }
    return new Refusal(where + ": " + what + ": " + cause, failure);
  }

  private static @Nullable SQLException driversOwn(Throwable failure) {
    for (Throwable each = failure; each != null; each = each.getCause()) {
      if (each instanceof SQLException sql) {
        return Objects.requireNonNullElse(sql.getNextException(), sql);
      }
    }
    return null;
  }

  /** Jdbi's own messages list the bound values. */
  private static String words(Exception failure) {
    return failure instanceof JdbiException
        ? failure.getClass().getSimpleName()
        : String.valueOf(failure.getMessage());
  }
}
