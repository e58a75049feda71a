package org.residua.installer;

import java.io.File;
import java.io.IOException;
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
    String classPath = Files.readString(build.target().resolve("class-path.txt")).strip();
    for (String entry : classPath.split(File.pathSeparator, -1)) {
      Path jar = Path.of(entry);
      Path copy = Files.copy(jar, folder.resolve(jar.getFileName()));
      if (copy.getFileName().toString().matches("(sqlite-jdbc|jline-native).*")) {
        dropForeignNatives(build, copy);
      }
      if (copy.getFileName().toString().matches("(sqlite-jdbc|javafx-graphics).*")) {
        unpackNatives(copy);
      }
    }
    return "residua-app-" + build.version() + ".jar";
  }

  /**
   * They would otherwise unpack themselves into the user's folders, from which a managed PC runs
   * nothing. JavaFX looks beside its jar first, and the launchers point SQLite there.
   */
  private static void unpackNatives(Path jar) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.filter(each -> each.toString().matches(".*\\.(so|dll)")).toList()) {
        Files.copy(entry, jar.resolveSibling(entry.getFileName().toString()));
      }
    }
  }

  /** On Windows alone, JavaFX looks in {@code ../bin} from its jar. Gives that folder. */
  static Path moveDllsToBin(Path image) throws IOException {
    Path bin = Files.createDirectories(image.resolve("bin"));
    try (Stream<Path> files = Files.list(image.resolve("app"))) {
      for (Path dll : files.filter(each -> each.toString().endsWith(".dll")).toList()) {
        Files.move(dll, bin.resolve(dll.getFileName()));
      }
    }
    return bin;
  }

  /** Maven's classifiers pick the other libraries' natives; SQLite and JLine have everyone's. */
  private static void dropForeignNatives(Build build, Path jar) throws IOException {
    String system = build.isLinux() ? "Linux" : build.isWindows() ? "Windows" : "Mac";
    String own = ".*/" + system + (build.isArm() ? "/(aarch64|arm64)/.*" : "/x86_64/.*");
    try (FileSystem zip = FileSystems.newFileSystem(jar);
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.toList()) {
        String name = entry.toString();
        if (name.matches(".*\\.(so|dll|dylib|jnilib)") && !name.matches(own)) {
          Files.delete(entry);
        }
      }
    }
  }

  /** Every library with its licence's name, and then the licences themselves. */
  static Path notices(Build build) throws IOException {
    StringBuilder text = new StringBuilder(Files.readString(build.source("notices.txt")));
    text.append(Files.readString(build.target().resolve("notices/libraries.txt")));
    Path font = build.root().resolve("assets/src/main/resources/org/residua/assets/fonts/OFL.txt");
    try (Stream<Path> licences = Files.list(build.source("licences"))) {
      for (Path licence : Stream.concat(licences.sorted(), Stream.of(font)).toList()) {
        String name = licence.getFileName().toString().replace(".txt", "");
        text.append("\n\n==== ").append(name).append(" ====\n\n").append(Files.readString(licence));
      }
    }
    return Files.writeString(build.work("THIRD-PARTY-NOTICES.txt"), text);
  }
}
