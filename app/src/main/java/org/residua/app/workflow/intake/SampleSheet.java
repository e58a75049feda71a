package org.residua.app.workflow.intake;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.records.Field;
import org.residua.app.records.Identity;
import org.residua.app.records.Refusal;
import org.residua.app.report.FileNames;
import org.residua.app.workflow.Failures;
import org.residua.fcs.BadFileException;
import org.residua.fcs.Sheet;

/** A table that says whose sample each file is: one column of file names, and any of the facts. */
public final class SampleSheet {
  private static final int LARGEST_BYTES = 4 << 20;
  private static final String[] FILE = {
    "file", "file name", "fcs file", "fcs", "data file", "path"
  };
  private static final String[] SURNAME = {"last name", "surname", "family name"};
  private static final String[] GIVEN = {"first name", "given name", "forename"};

  /** One line of the sheet. */
  public record Row(String file, Identity identity) {
    /** Whether the line names this file: with or without its extension and any of its folders. */
    boolean names(Path path) {
      String whole = slashed(path.toAbsolutePath().normalize().toString());
      String listed = "/" + slashed(file).replaceFirst("^(\\./|/)", "");
      // A path from another PC says nothing about folders here.
      String wanted = file.matches("([A-Za-z]:)?[/\\\\].*") ? lastPart(listed) : listed;
      String folder = whole.substring(0, whole.lastIndexOf('/') + 1);
      return whole.endsWith(wanted) || (folder + slashed(FileNames.stem(path))).endsWith(wanted);
    }

    private static String slashed(String path) {
      return Normalizer.normalize(path, Normalizer.Form.NFC)
          .replace('\\', '/')
          .toLowerCase(Locale.ROOT);
    }

    private static String lastPart(String path) {
      return path.substring(path.lastIndexOf('/'));
    }
  }

  private final List<Row> rows;
  private final Map<String, List<Row>> byName;

  private SampleSheet(List<Row> rows) {
    this.rows = rows;
    byName = rows.stream().collect(Collectors.groupingBy(row -> nameKey(row.file())));
  }

  /** Whether a table has a column of file names and one of facts, as no table of events has. */
  public static boolean isOne(Path file) {
    try {
      List<String> header =
          file.toFile().length() > LARGEST_BYTES
              ? List.of()
              : Sheet.headerOf(file, known()).stream().map(Sheet::key).toList();
      return Stream.of(FILE).map(Sheet::key).anyMatch(header::contains)
          && Stream.of(known()).skip(FILE.length).map(Sheet::key).anyMatch(header::contains);
    } catch (BadFileException _) {
      return false;
    }
  }

  /** Reads any number of sheets as one, or refuses with the file, the line and the cause. */
  public static SampleSheet readAll(List<Path> files, Dates.Order labOrder) {
    return new SampleSheet(
        files.stream().flatMap(file -> read(file, labOrder).stream()).distinct().toList());
  }

  private static List<Row> read(Path file, Dates.Order labOrder) {
    Sheet sheet = Sheet.read(file, known());
    int names = sheet.requireColumn(FILE);
    Map<Field, Integer> columns = columns(sheet);
    if (columns.isEmpty() && sheet.column(SURNAME).isEmpty()) {
      throw new BadFileException(file, "has no column such as patient id, name or accession");
    }
    List<String> dates = new ArrayList<>();
    columns.forEach(
        (field, column) ->
            IntStream.range(0, field.isDate() ? sheet.rows() : 0)
                .forEach(row -> dates.add(sheet.text(row, column))));
    Dates.Order order = Dates.orderOf(dates, labOrder);
    Map<String, Row> rows = new LinkedHashMap<>();
    for (int row = 0; row < sheet.rows(); row++) {
      String name = sheet.text(row, names);
      if (name.isEmpty() || name.equals(sheet.names().get(names))) {
        continue;
      }
      Row listed = new Row(name, identity(sheet, row, columns, order));
      Row earlier = rows.putIfAbsent(Row.slashed(name), listed);
      if (earlier != null && !earlier.identity().equals(listed.identity())) {
        throw sheet.badCell(row, names, "this file is listed twice, with different details");
      }
    }
    // A line that says nothing about its file is a footer or a note.
    return rows.values().stream().filter(each -> !each.identity().facts().isEmpty()).toList();
  }

  public List<Row> rows() {
    return rows;
  }

  /** For each line that names any of these files, the files that it names. */
  public Map<Row, List<Path>> filesOfRows(List<Path> files) {
    Map<Row, List<Path>> named = new HashMap<>();
    for (Path file : files) {
      rowsOf(file).forEach(row -> named.computeIfAbsent(row, _ -> new ArrayList<>()).add(file));
    }
    return named;
  }

  /** What the sheet says about a file, unless it is unclear which line belongs to which file. */
  public Identity about(Path file, Map<Row, List<Path>> filesOfRows) {
    List<Row> found = rowsOf(file);
    if (found.stream().map(Row::identity).distinct().count() > 1) {
      throw new BadFileException(file, "more than one line of the sample sheet names this file");
    }
    if (found.stream().anyMatch(row -> filesOfRows.getOrDefault(row, List.of()).size() > 1)) {
      throw new BadFileException(
          file, "its line of the sample sheet fits several files; add the folder and extension");
    }
    return found.isEmpty() ? Identity.UNKNOWN : found.getFirst().identity();
  }

  private List<Row> rowsOf(Path file) {
    return Stream.of(String.valueOf(file.getFileName()), FileNames.stem(file))
        .distinct()
        .flatMap(name -> byName.getOrDefault(nameKey(name), List.of()).stream())
        .filter(row -> row.names(file))
        .toList();
  }

  private static String nameKey(String file) {
    return Row.lastPart("/" + Row.slashed(file));
  }

  /** Every name of a column, those of the file's first. */
  private static String[] known() {
    Stream<String> facts = Arrays.stream(Field.values()).flatMap(f -> Spellings.of(f).stream());
    return Stream.concat(Stream.of(FILE, SURNAME).flatMap(Stream::of), facts)
        .toArray(String[]::new);
  }

  private static Map<Field, Integer> columns(Sheet sheet) {
    Map<Field, Integer> columns = new EnumMap<>(Field.class);
    for (Field field : Field.values()) {
      sheet
          .column(Spellings.of(field).toArray(String[]::new))
          .ifPresent(c -> columns.put(field, c));
    }
    // Beside a column of IDs, one headed "patient" holds names.
    sheet.column("patient").stream()
        .filter(column -> !columns.containsValue(column))
        .forEach(column -> columns.putIfAbsent(Field.PATIENT_NAME, column));
    return columns;
  }

  private static Identity identity(
      Sheet sheet, int row, Map<Field, Integer> columns, Dates.Order order) {
    Identity who = Identity.UNKNOWN;
    for (Map.Entry<Field, Integer> column : columns.entrySet()) {
      String cell = sheet.text(row, column.getValue());
      try {
        if (cell.matches("\\d[.,]\\d+[Ee]\\+\\d+")) {
          throw new Refusal("a spreadsheet has rounded this to " + cell + "; format it as text");
        }
        who = who.with(column.getKey(), Spellings.value(column.getKey(), cell, order));
      } catch (Refusal e) {
        BadFileException where = sheet.badCell(row, column.getValue(), Failures.describe(e));
        throw new BadFileException(where.fileName(), where.reason(), e);
      }
    }
    return who.with(Field.PATIENT_NAME, wholeName(sheet, row, who.patientName()));
  }

  /** Beside one half of a name, a column headed "name" may hold the other half or the whole. */
  private static String wholeName(Sheet sheet, int row, String name) {
    String surname = part(sheet, row, SURNAME);
    String given = part(sheet, row, GIVEN);
    String[] words = name.toLowerCase(Locale.ROOT).split("[,\\s]+", -1);
    String half = surname.isEmpty() ? given : surname;
    if (List.of(words).containsAll(List.of(half.toLowerCase(Locale.ROOT).split("\\s+", -1)))
        && words.length > 1) {
      return name;
    }
    return Stream.of(
            surname.isEmpty() ? name : surname,
            given.isEmpty() && !surname.isEmpty() ? name : given)
        .filter(each -> !each.isEmpty())
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static String part(Sheet sheet, int row, String... column) {
    return sheet.column(column).stream()
        .mapToObj(
            at -> Spellings.value(Field.PATIENT_NAME, sheet.text(row, at), Dates.Order.UNKNOWN))
        .findFirst()
        .orElse("");
  }
}
