package org.residua.installer;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The application's jars, without other platforms' native code, and their notices. */
final class Libraries {
  private Libraries() {}

  /** Fills the folder, and gives the name of the jar that holds the main class. */
  static String gather(Build build, Path folder) throws IOException {
    Files.createDirectories(folder);
    String main = "residua-app-" + build.version() + ".jar";
    Path built = build.root().resolve("app/target");
    Files.copy(built.resolve(main), folder.resolve(main));
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(built.resolve("lib"), "*.jar")) {
      for (Path jar : jars) {
        Path copy = Files.copy(jar, folder.resolve(jar.getFileName()));
        dropForeignNatives(build, copy);
      }
    }
    return main;
  }

  /** Maven's classifiers pick the natives of most libraries; these two carry every platform's. */
  private static void dropForeignNatives(Build build, Path jar) throws IOException {
    String sqlite = build.isLinux() ? "Linux" : build.isWindows() ? "Windows" : "Mac";
    String jna = build.isLinux() ? "linux" : build.isWindows() ? "win32" : "darwin";
    String processor = build.isArm() ? "aarch64" : "x86.64";
    String natives = "/(org/sqlite/native|com/sun/jna)/.*\\.(so|dll|dylib|jnilib|a)";
    String own = ".*/(" + sqlite + "/" + processor + "|" + jna + "(-" + processor + ")?)/[^/]*";
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.toList()) {
        if (entry.toString().matches(natives) && !entry.toString().matches(own)) {
          Files.delete(entry);
        }
      }
    }
  }

  static Path notices(Build build) throws IOException {
    Path font = build.root().resolve("assets/src/main/resources/org/residua/assets/fonts/OFL.txt");
    return Files.writeString(
        build.work("THIRD-PARTY-NOTICES.txt"),
        Files.readString(build.source("notices.txt"))
            + Files.readString(build.target().resolve("notices/libraries.txt"))
            + "\nThe Inter typeface:\n\n"
            + Files.readString(font));
  }
}
