package org.residua.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Signs with a certificate in Windows' own store, if one is named. That keeps its password off the
 * command line, and works for a key on a token.
 */
final class WindowsSigning {
  private WindowsSigning() {}

  /** Signs the programs, libraries and installers that lie directly in a folder. */
  static void signAllIn(Build build, Path folder) throws IOException, InterruptedException {
    String thumbprint = System.getenv().getOrDefault("RESIDUA_SIGNING_CERTIFICATE", "");
    String timestamps = System.getenv().getOrDefault("RESIDUA_TIMESTAMP_SERVER", "");
    if (thumbprint.isBlank()) {
      return;
    }
    // Appending keeps a maker's own signature on a library. An installer takes only one.
    List<Object> options = new ArrayList<>(List.of("sign", "/sha1", thumbprint, "/fd", "SHA256"));
    if (!timestamps.isBlank()) {
      options.addAll(List.of("/tr", timestamps, "/td", "SHA256"));
    }
    try (Stream<Path> all = Files.list(folder)) {
      for (Path file : all.filter(each -> each.toString().matches(".*\\.(exe|dll|msi)")).toList()) {
        // jpackage leaves its launchers read-only.
        Files.setAttribute(file, "dos:readonly", false);
        List<Object> call = new ArrayList<>(options);
        call.addAll(file.toString().endsWith(".dll") ? List.of("/as", file) : List.of(file));
        build.run("signtool", call);
      }
    }
  }
}
