package org.residua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs both shell launchers with stand-ins for Java and Maven, which say how they were called. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
  private static final Path ROOT = Path.of(System.getProperty("residua.root"));
  private static final String JAVA =
      """
      #!/bin/sh
      printf '%s\\n' "locale=$LC_ALL" "libraries=$LD_LIBRARY_PATH" "$@"
      exit 7
      """;
  private static final String MAVEN =
      """
      #!/bin/sh
      echo "$JAVA_HOME" >>"$HOME/builds"
      [ ! -f "$HOME/broken" ] || { echo "cannot find symbol"; exit 1; }
      mkdir -p app/target/lib
      touch app/target/residua-app-1.jar
      """;

  private record Run(int status, List<String> lines) {}

  @TempDir Path home;
  private Path checkout;
  private Path source;

  @BeforeEach
  void layOut() throws IOException {
    checkout = home.resolve("a checkout");
    copy("residua", checkout.resolve("residua"));
    copy("installer/linux/environment.sh", checkout.resolve("installer/linux/environment.sh"));
    for (String pom : List.of("pom.xml", "app/pom.xml", "engine/core/pom.xml")) {
      write(checkout.resolve(pom), "");
    }
    write(checkout.resolve("config/jvm.options"), "");
    write(checkout.resolve("app/src/main/A.java"), "");
    write(checkout.resolve("README.md"), "");
    write(checkout.resolve("docs/technician.md"), "");
    source = write(checkout.resolve("engine/core/src/main/B.java"), "");
    write(home.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
    write(home.resolve("jdk/bin/java"), JAVA);
    write(home.resolve("bin/mvn"), MAVEN);
    Files.createDirectories(home.resolve(".local/share/residua/cuda"));
  }

  @Test
  void theCheckoutsLauncherPassesOnArgumentsStatusAndAUsableLocale() throws Exception {
    Path link = Files.createSymbolicLink(home.resolve("bin/residua"), checkout.resolve("residua"));
    Run run = run(link, "inspect", "a b.fcs", "*");
    assertThat(run.status()).isEqualTo(7);
    assertThat(run.lines())
        .startsWith("locale=C.UTF-8", "libraries=" + home.resolve(".local/share/residua/cuda"))
        .endsWith("org.residua.app.Main", "inspect", "a b.fcs", "*");
  }

  @Test
  void itBuildsOnlyWhatIsStaleAndNeverRunsAFailedBuild() throws Exception {
    Path launcher = checkout.resolve("residua");
    run(launcher);
    run(launcher);
    assertThat(Files.readAllLines(home.resolve("builds"))).containsExactly(home + "/jdk");
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(60)));
    write(home.resolve("broken"), "");
    assertThat(run(launcher))
        .isEqualTo(new Run(1, List.of("cannot find symbol", "residua: the build failed")));
  }

  @Test
  void theInstalledLauncherFindsItsOwnRuntimeAndLibraries() throws Exception {
    Path lib = home.resolve("a program/lib");
    Path launcher = copy("installer/linux/launcher.sh", home.resolve("a program/bin/residua"));
    copy("installer/linux/environment.sh", lib.resolve("app/environment.sh"));
    write(lib.resolve("runtime/bin/java"), JAVA);
    write(lib.resolve("app/jars.txt"), "a.jar\nb.jar\n");
    Files.createDirectories(lib.resolve("cuda"));
    assertThat(run(Files.createSymbolicLink(home.resolve("bin/residua"), launcher), "a b").lines())
        .startsWith(
            "locale=C.UTF-8", "libraries=" + lib + "/cuda:" + home + "/.local/share/residua/cuda")
        .contains("-Duser.home=" + home)
        .endsWith(lib + "/app/a.jar:" + lib + "/app/b.jar", "org.residua.app.Main", "a b");
  }

  private Run run(Path launcher, String... arguments) throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of(launcher.toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder call = new ProcessBuilder(line).redirectErrorStream(true);
    call.environment().clear();
    call.environment()
        .putAll(
            Map.of(
                "HOME", home.toString(),
                "JAVA_HOME", home + "/jdk",
                "PATH", home + "/bin:" + System.getenv("PATH")));
    Process process = call.directory(home.toFile()).start();
    String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    return new Run(process.waitFor(), said.lines().toList());
  }

  private static Path copy(String script, Path to) throws IOException {
    return write(to, Files.readString(ROOT.resolve(script)));
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.setPosixFilePermissions(
        Files.writeString(file, text), PosixFilePermissions.fromString("rwx------"));
  }
}
