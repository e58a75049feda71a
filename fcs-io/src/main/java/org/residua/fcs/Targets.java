package org.residua.fcs;

import java.io.IOException;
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
}
