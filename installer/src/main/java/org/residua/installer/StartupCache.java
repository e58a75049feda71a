package org.residua.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK's AOT cache for the Linux packages, which holds while the jars keep order and time. */
final class StartupCache {
  /** The .deb does not keep file times, so its postinst sets this one again. */
  private static final FileTime JAR_TIME = FileTime.from(Instant.ofEpochSecond(1_700_000_000));

  private StartupCache() {}

  static void record(Build build, Path lib) throws IOException, InterruptedException {
    Path app = lib.resolve("app");
    List<Path> jars;
    try (Stream<Path> files = Files.list(app)) {
      jars = files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
    for (Path jar : jars) {
      Files.setLastModifiedTime(jar, JAR_TIME);
    }
    Files.write(
        app.resolve("jars.txt"), jars.stream().map(jar -> app.relativize(jar).toString()).toList());
    build.run(
        lib.resolve("runtime/bin/java"),
        List.of(
            "@" + app.resolve("jvm.options"),
            "-XX:AOTCacheOutput=" + app.resolve("residua.aot"),
            "-cp",
            jars.stream().map(Path::toString).collect(Collectors.joining(":")),
            "org.residua.app.Rehearsal",
            Files.createDirectories(build.work("rehearsal"))));
  }
}
