package org.residua.fcs;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the public data that lies beside the repository and is not shipped with it. */
public final class Shared {
  private Shared() {}

  /** The path, or a skipped test without it; a failed one under RESIDUA_REQUIRE_SHARED=1. */
  public static Path path(String relative) {
    Path root = Path.of(System.getProperty("residua.root", "")).toAbsolutePath();
    Path path = root.resolve("../shared").resolve(relative).normalize();
    if ("1".equals(System.getenv("RESIDUA_REQUIRE_SHARED"))) {
      assertTrue(Files.exists(path), () -> path + " is missing");
    }
    assumeTrue(Files.exists(path), () -> path + " is missing");
    return path;
  }
}
