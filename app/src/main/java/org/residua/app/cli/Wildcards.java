package org.residua.app.cli;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.residua.fcs.BadFileException;

/** Expands * and ?, which no Windows shell does, nor the packaged launcher. */
final class Wildcards {
  /** The question mark in {@code \\?\} is no wildcard: it starts a long path. */
  private static final Pattern WILD = Pattern.compile("\\*|(?<!^\\\\\\\\)\\?");

  private Wildcards() {}

  /**
   * What a name stands for, in order. One that exists, or matches nothing, stands for itself.
   *
   * @throws InvalidPathException if that is no name that a file could have
   */
  static List<Path> expand(FileSystem disk, String name) {
    Matcher wild = WILD.matcher(name);
    if (!wild.find() || exists(disk, name)) {
      return List.of(disk.getPath(name));
    }
    boolean windows = disk.getSeparator().equals("\\");
    String fixed =
        name.substring(0, wild.start()).replaceFirst(windows ? "[^\\\\/:]*$" : "[^/]*$", "");
    List<Path> found = List.of(disk.getPath(fixed));
    for (String part : name.substring(fixed.length()).split(windows ? "[\\\\/]+" : "/+", -1)) {
      found = found.stream().flatMap(folder -> within(folder, part).stream()).toList();
    }
    // Windows hands over a letter from outside its code page as ?, and one name was meant.
    boolean lost =
        name.indexOf('?', fixed.length()) >= 0
            && found.stream()
                .anyMatch(file -> String.valueOf(file.getFileName()).matches(".*\\P{ASCII}.*"));
    if (windows && lost && found.size() > 1) {
      throw new BadFileException(
          name,
          "letters of this name may have been lost, and several files fit it; name the file's"
              + " folder instead");
    }
    return found.isEmpty() ? List.of(disk.getPath(name)) : found;
  }

  private static boolean exists(FileSystem disk, String name) {
    try {
      return Files.exists(disk.getPath(name));
    } catch (InvalidPathException _) {
      return false;
    }
  }

  private static List<Path> within(Path folder, String part) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    if (!WILD.matcher(part).find()) {
      return Files.exists(folder.resolve(part)) ? List.of(folder.resolve(part)) : List.of();
    }
    List<Path> found = new ArrayList<>();
    // Brackets are common in the names of tubes, and mean nothing to Windows.
    String glob = part.replaceAll("[\\[\\]{}\\\\]", "\\\\$0");
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob)) {
      matches.forEach(found::add);
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
    return found.stream()
        .filter(each -> part.startsWith(".") || !String.valueOf(each.getFileName()).startsWith("."))
        .sorted()
        .toList();
  }
}
