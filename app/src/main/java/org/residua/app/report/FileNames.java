package org.residua.app.report;

import java.nio.file.Path;

/** Names for files that are made from users' text. */
public final class FileNames {
  private static final int LONGEST = 80;

  private FileNames() {}

  /** One harmless name: no folder, no leading dot or dash, and nothing that Windows forbids. */
  public static String safe(String text) {
    String plain =
        text.replaceAll("[^\\p{L}\\p{N}._-]+", "_").replaceAll("^[._-]+|\\.{2,}|[._]+$", "");
    String name =
        plain
            .codePoints()
            .limit(LONGEST)
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
            .toString();
    return name.isEmpty() || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?")
        ? "_" + name
        : name;
  }

  /** A file's name without its extension, or both of them if it is gzipped. */
  public static String stem(Path file) {
    return stem(String.valueOf(file.getFileName()));
  }

  public static String stem(String name) {
    return name.replaceFirst("(?i)(?<=.)\\.gz$", "").replaceFirst("(?<=.)\\.[^.]*$", "");
  }
}
