package org.residua.app.records.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.residua.fcs.BadFileException;

/**
 * The end of the audit chain, kept in a file outside the database. A chain cannot show that its own
 * last entries are gone; this can.
 */
public final class AuditSeal {
  public static final String FILE = "audit.seal";
  private static final Pattern FORM = Pattern.compile("(\\d{1,18}) ?([0-9a-f]*)");

  /** An entry's place and hash. */
  public record Link(long seq, String hash) {}

  private final LabFolder folder;

  public AuditSeal(LabFolder folder) {
    this.folder = folder;
  }

  public static Link head(Handle handle) {
    return handle
        .select("SELECT seq, hash FROM audit_head")
        .map((row, _) -> new Link(row.getLong(1), row.getString(2)))
        .one();
  }

  public void write(Link link) throws IOException {
    folder.write(FILE, link.seq() + " " + link.hash() + "\n");
  }

  public Optional<Link> read() {
    try {
      Matcher sealed = FORM.matcher(Files.readString(folder.resolve(FILE)).strip());
      return sealed.matches()
          ? Optional.of(new Link(Long.parseLong(sealed.group(1)), sealed.group(2)))
          : Optional.empty();
    } catch (IOException _) {
      return Optional.empty();
    }
  }

  public static boolean inChain(Handle handle, Link link) {
    return link.seq() == 0
        || handle
            .select("SELECT hash FROM audit WHERE seq = ?", link.seq())
            .mapTo(String.class)
            .findOne()
            .equals(Optional.of(link.hash()));
  }

  /** Follows the chain, but never past a break: later work must not cover up a deletion. */
  public synchronized boolean advance(Handle handle) {
    Link sealed = read().orElse(null);
    Link head = head(handle);
    if (sealed == null || head.seq() <= sealed.seq() || !inChain(handle, sealed)) {
      return false;
    }
    try {
      write(head);
      return true;
    } catch (IOException | BadFileException _) {
      // The change itself is committed. A seal that lags is still true, and the next catches up.
      return false;
    }
  }
}
