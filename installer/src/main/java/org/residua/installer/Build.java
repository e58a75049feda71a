package org.residua.installer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One run of the packager.
 *
 * @param platform as JavaCPP names it, such as linux-x86_64
 */
record Build(Path root, String version, String platform) {
  boolean isLinux() {
    return platform.startsWith("linux");
  }

  boolean isWindows() {
    return platform.startsWith("windows");
  }

  boolean isArm() {
    return platform.endsWith("arm64");
  }

  /** Where the finished packages go. */
  Path target() {
    return root.resolve("installer/target");
  }

  /** A place for what is only a step on the way. */
  Path work(String name) {
    return target().resolve("work").resolve(name);
  }

  Path source(String name) {
    return root.resolve("installer").resolve(name);
  }

  /** Runs a tool of the JDK that runs the packager. */
  void jdk(String tool, List<?> arguments) throws IOException, InterruptedException {
    run(Path.of(System.getProperty("java.home"), "bin", tool), arguments);
  }

  /** Runs a program, and shows what it printed only if it fails. */
  void run(Object program, List<?> arguments) throws IOException, InterruptedException {
    List<String> line =
        Stream.concat(Stream.of(program), arguments.stream()).map(Object::toString).toList();
    ProcessBuilder process = new ProcessBuilder(line).redirectErrorStream(true);
    // Jars are compressed already, so xz would spend minutes to gain nothing.
    process.environment().put("DPKG_DEB_COMPRESSOR_TYPE", "gzip");
    Process running = process.start();
    String said = new String(running.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (running.waitFor() != 0) {
      throw new IOException("failed: " + String.join(" ", line) + "\n" + said);
    }
  }

  void clearWork() throws IOException {
    Files.createDirectories(work(""));
    try (Stream<Path> all = Files.walk(work(""))) {
      for (Path path : all.skip(1).toList().reversed()) {
        // The runtime's legal notices are read-only, which on Windows stops their removal.
        if (isWindows()) {
          Files.setAttribute(path, "dos:readonly", false);
        }
        Files.delete(path);
      }
    }
  }
}
