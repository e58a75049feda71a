package org.residua.fcs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks on a place that is about to be written to. */
public final class Targets {
  private Targets() {}

  /** Where a path leads, through any links, whether or not its last parts exist yet. */
  public static Path resolved(Path path) {
    Path whole = path.toAbsolutePath();
    Path parent = whole.getParent();
    try {
      return whole.toRealPath();
    } catch (IOException _) {
      return parent == null ? whole : resolved(parent).resolve(whole.getFileName()).normalize();
    }
  }

  /** Refuses to put a model, table or backup in the place of what may be a tube's only record. */
  public static Path sparingEvents(Path target) {
    if (Files.isRegularFile(target) && holdsEvents(target)) {
      throw new BadFileException(target, "is an FCS file, and would be overwritten");
    }
    return target;
  }

  private static boolean holdsEvents(Path file) {
    try {
      return EventFiles.isFcs(file);
    } catch (BadFileException _) {
      return false;
    }
  }
}
