package org.residua.app.workflow.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Workbook;

/** The event files and sample sheets in what a person dropped or named. */
public record EventFileFinder(List<Path> events, List<Path> sheets) {
  /** The most files in one import. */
  public static final int MOST_FILES = 20_000;

  private static final int DEEPEST = 8;
  private static final Pattern WANTED =
      Pattern.compile("(?i)[^.~].*\\.(fcs|lmd|csv|tsv|txt|\\d{3})(\\.gz)?");

  /** A named file is taken whatever it is called. Folders are searched, hidden ones aside. */
  public static EventFileFinder in(List<Path> paths) {
    Map<Boolean, List<Path>> isSheet =
        filesIn(paths).stream().collect(Collectors.partitioningBy(SampleSheet::isOne));
    return new EventFileFinder(
        isSheet.getOrDefault(false, List.of()), isSheet.getOrDefault(true, List.of()));
  }

  /** The files alone, without opening any. */
  public static List<Path> filesIn(List<Path> paths) {
    Set<Path> files = new LinkedHashSet<>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        search(path, 0, files);
      } else {
        files.add(path.normalize());
      }
    }
    return List.copyOf(files);
  }

  /** An open spreadsheet leaves a lock file beside itself, whose name starts with ~ or a dot. */
  private static boolean isWanted(Path file, String name) {
    return WANTED.matcher(name).matches() || (Workbook.isOne(file) && name.matches("[^.~].*"));
  }

  private static void search(Path folder, int depth, Set<Path> found) {
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        String name = String.valueOf(entry.getFileName());
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          if (depth < DEEPEST && !name.startsWith(".") && Files.isReadable(entry)) {
            search(entry, depth + 1, found);
          }
        } else if (isWanted(entry, name) && Files.isRegularFile(entry)) {
          found.add(entry.normalize());
        }
        if (found.size() > MOST_FILES) {
          throw new BadFileException(folder, "more than 20,000 files; import a part at a time");
        }
      }
    } catch (IOException e) {
      throw BadFileException.of(folder, e);
    }
  }
}
