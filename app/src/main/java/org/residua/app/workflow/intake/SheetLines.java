package org.residua.app.workflow.intake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.residua.app.report.FileNames;
import org.residua.fcs.BadFileException;

/**
 * Pairs the lines of sample sheets with files. Cytometers give every day's tubes the same names, so
 * a line belongs to its sheet's folder, and to the first file that it names.
 */
public final class SheetLines {
  /** Which files a sheet can speak of, beyond those to which its lines lead. */
  public enum Scope {
    /** None. In a watched folder, nobody sees which other files will come. */
    FOLDER,
    /** Those in its subfolders, unless they have a nearer sheet. */
    SUBFOLDERS,
    /** Any, as a person has chosen it for them. */
    ANYWHERE
  }

  /**
   * What the sheets have for one file.
   *
   * @param passedOver why a line with the file's name was not used, where no other was
   */
  public record Pairing(Optional<SheetLine> line, Optional<String> passedOver) {}

  private final List<SheetLine> lines;
  private final Map<String, List<SheetLine>> byName;
  private final Map<Path, List<SheetLine>> ofFile = new HashMap<>();
  private final Map<SheetLine, Integer> filesNamed = new HashMap<>();

  /** Pairs these lines with all the files that there are. The function gives each sheet's scope. */
  public SheetLines(List<SheetLine> lines, Collection<Path> files, Function<Path, Scope> scopes) {
    this.lines = lines;
    byName = lines.stream().collect(Collectors.groupingBy(SheetLine::name));
    Set<Path> folders =
        lines.stream()
            .map(SheetLine::sheet)
            .distinct()
            .map(SheetLine::folderOf)
            .collect(Collectors.toSet());
    for (Path file : files) {
      List<SheetLine> named = naming(file);
      List<SheetLine> own = named.stream().filter(line -> line.leadsTo(file)).toList();
      List<SheetLine> found =
          own.isEmpty()
              ? named.stream()
                  .filter(line -> reaches(line, scopes.apply(line.sheet()), file, folders))
                  .toList()
              : own;
      ofFile.put(file, found);
      found.forEach(line -> filesNamed.merge(line, 1, Integer::sum));
    }
  }

  /** The lines that name none of the files. */
  public List<SheetLine> withoutFile() {
    return lines.stream().filter(line -> !filesNamed.containsKey(line)).toList();
  }

  /** The lines that may be this file's. */
  public List<SheetLine> candidates(Path file) {
    return ofFile.getOrDefault(file, List.of());
  }

  /**
   * A file's line, unless it is unclear which line belongs to which file.
   *
   * @param hash that of the file's content
   * @param firstFile the hash of the file that the line with a key has named before, if any
   */
  public Pairing of(Path file, String hash, Function<String, Optional<String>> firstFile) {
    List<SheetLine> free = new ArrayList<>();
    for (SheetLine line : candidates(file)) {
      Optional<String> first = firstFile.apply(line.key());
      if (first.isEmpty()) {
        free.add(line);
      } else if (first.get().equals(hash)) {
        return new Pairing(Optional.of(line), Optional.empty());
      }
    }
    if (free.stream().map(SheetLine::identity).distinct().count() > 1) {
      throw new BadFileException(file, "more than one line of the sample sheet names this file");
    }
    if (free.stream().anyMatch(line -> filesNamed.getOrDefault(line, 0) > 1)) {
      throw new BadFileException(
          file, "its line of the sample sheet fits several files; add the folder and extension");
    }
    return new Pairing(
        free.stream().findFirst(), free.isEmpty() ? whyNone(file) : Optional.empty());
  }

  private Optional<String> whyNone(Path file) {
    Path folder = SheetLine.folderOf(file);
    return candidates(file).stream()
        .map(line -> line.place() + " belongs to an earlier file of that name")
        .findFirst()
        .or(
            () ->
                naming(file).stream()
                    .filter(line -> folder.startsWith(SheetLine.folderOf(line.sheet())))
                    .map(line -> line.place() + " does not give this file's folder")
                    .findFirst());
  }

  private List<SheetLine> naming(Path file) {
    return Stream.of(String.valueOf(file.getFileName()), FileNames.stem(file))
        .map(SheetLine::slashed)
        .distinct()
        .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
        .filter(line -> line.names(file))
        .distinct()
        .toList();
  }

  private static boolean reaches(SheetLine line, Scope scope, Path file, Set<Path> sheetFolders) {
    Path nearest = SheetLine.folderOf(file);
    while (nearest != null && !sheetFolders.contains(nearest)) {
      nearest = nearest.getParent();
    }
    return scope == Scope.ANYWHERE
        || (scope == Scope.SUBFOLDERS && SheetLine.folderOf(line.sheet()).equals(nearest));
  }
}
