package org.residua.app.workflow.intake;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.residua.app.records.filing.WaitingLines;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.report.FileNames;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Sha256;
import org.residua.fcs.Targets;

/**
 * One line of a sample sheet.
 *
 * @param fault why its details cannot be read, if they cannot
 */
public record SheetLine(
    Path sheet, long number, String file, Identity identity, Optional<BadFileException> fault) {
  /** Where the line is, for a message. */
  public String place() {
    return sheet.getFileName() + ", line " + number;
  }

  /**
   * What stays the same while the sheet is sorted, saved anew or completed, and differs once the
   * line is about another sample.
   */
  public String key() {
    List<Field> telling =
        identity.has(Field.ACCESSION)
            ? List.of(Field.PATIENT_ID, Field.ACCESSION)
            : List.of(Field.PATIENT_ID, Field.PATIENT_NAME, Field.COLLECTED, Field.TIME_POINT);
    String sample = telling.stream().map(identity::get).collect(Collectors.joining("\n"));
    String line = Targets.resolved(folderOf(sheet)) + "\n" + file + "\n" + sample;
    return Sha256.of(slashed(line).getBytes(StandardCharsets.UTF_8));
  }

  /** The line's key, and its sheet's. */
  public WaitingLines.Listing listing() {
    String place = slashed(Targets.resolved(sheet).toString());
    return new WaitingLines.Listing(key(), Sha256.of(place.getBytes(StandardCharsets.UTF_8)));
  }

  public static List<WaitingLines.Listing> listings(List<SheetLine> lines) {
    return lines.stream().map(SheetLine::listing).toList();
  }

  /** Whether the line gives this file's name, with or without its extension and any folders. */
  boolean names(Path path) {
    String wanted = "/" + listed().replaceFirst("^(\\.\\./)+", "");
    return spellings(path).stream().anyMatch(each -> each.endsWith(wanted));
  }

  /** Whether the line leads from the sheet's own folder to exactly this file. */
  boolean leadsTo(Path path) {
    String wanted = slashed(folderOf(sheet) + "/").replace("//", "/") + listed();
    while (wanted.matches(".*/[^/]+/\\.\\./.*")) {
      wanted = wanted.replaceFirst("/[^/]+/\\.\\./", "/");
    }
    List<String> spellings = spellings(path);
    return spellings.contains(wanted)
        || spellings.contains(slashed(file))
        || (folderOf(sheet).equals(folderOf(path)) && names(path));
  }

  /** The last part of the file's name, in the form in which names are compared. */
  String name() {
    String path = slashed(file);
    return path.substring(path.lastIndexOf('/') + 1);
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
  }

  static String slashed(String path) {
    return Normalizer.normalize(path, Normalizer.Form.NFC)
        .replace('\\', '/')
        .toLowerCase(Locale.ROOT);
  }

  /** A path from another PC says nothing about folders here. */
  private String listed() {
    return file.matches("([A-Za-z]:)?[/\\\\].*") ? name() : slashed(file).replaceFirst("^\\./", "");
  }

  private static List<String> spellings(Path path) {
    Path whole = path.toAbsolutePath().normalize();
    return List.of(
        slashed(whole.toString()), slashed(whole.resolveSibling(FileNames.stem(path)).toString()));
  }
}
