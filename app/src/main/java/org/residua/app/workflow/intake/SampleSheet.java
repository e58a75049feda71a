package org.residua.app.workflow.intake;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.residua.app.records.identity.Field;
import org.residua.app.records.identity.Identity;
import org.residua.app.records.storage.Refusal;
import org.residua.app.workflow.Failures;
import org.residua.fcs.BadFileException;
import org.residua.fcs.TextTable;
import org.residua.fcs.Workbook;

/** Reads a table that says whose sample each file is: a column of file names, and any facts. */
public final class SampleSheet {
  private static final String[] FILE = {
    "file", "file name", "fcs file", "fcs", "data file", "path"
  };
  private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d+)?[Ee]\\+\\d+");

  private record Cell(int row, int column) {}

  private final TextTable table;
  private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
  private final OptionalInt surnames;
  private final OptionalInt givenNames;
  private final Dates.Order labOrder;
  private final Dates.Order shownOrder;

  /**
   * A date against the lab's order, which puts in doubt every other that could be read both ways.
   */
  private final Optional<BadFileException> contrary;

  private SampleSheet(TextTable table, Dates.Order labOrder) {
    this.table = table;
    this.labOrder = labOrder;
    for (Field field : Field.values()) {
      column(Spellings.of(field)).ifPresent(at -> columns.put(field, at));
    }
    // Beside a column of IDs, one headed "patient" holds names.
    table.column("patient").stream()
        .filter(at -> !columns.containsValue(at))
        .forEach(at -> columns.putIfAbsent(Field.PATIENT_NAME, at));
    surnames = column(Spellings.SURNAME);
    givenNames = column(Spellings.GIVEN);
    shownOrder = Dates.orderOf(dates().map(this::text).toList(), labOrder);
    contrary =
        labOrder == shownOrder || labOrder == Dates.Order.UNKNOWN
            ? Optional.empty()
            : dates()
                .filter(cell -> Dates.orderOf(List.of(text(cell)), labOrder) != labOrder)
                .findFirst()
                .map(
                    cell ->
                        table.badCell(
                            cell.row(),
                            cell.column(),
                            "'%s' goes against the lab's date-order, %s; write the dates as 2027-01-31"
                                .formatted(text(cell), labOrder.name().toLowerCase(Locale.ROOT))));
  }

  /** Whether a file is a workbook, or has the header of a sample sheet, as no events have. */
  public static boolean isOne(Path file) {
    try {
      return Workbook.isOne(file) || fits(TextTable.headerOf(file, known()));
    } catch (BadFileException _) {
      return false;
    }
  }

  /**
   * The lines of a sheet, or of each tab of a workbook. A line with a bad cell carries its fault,
   * and a file with no lines to be found is refused.
   */
  public static List<SheetLine> read(Path file, Dates.Order labOrder) {
    List<TextTable> tables =
        Workbook.isOne(file)
            ? Workbook.read(file, known()).stream().filter(tab -> fits(tab.names())).toList()
            : List.of(TextTable.read(file, known()));
    if (tables.isEmpty()) {
      throw new BadFileException(
          file, "no tab has a column named 'file' and one such as patient id, name or accession");
    }
    return tables.stream().flatMap(table -> lines(file, table, labOrder).stream()).toList();
  }

  private static boolean fits(List<String> names) {
    List<String> header = names.stream().map(TextTable::key).toList();
    return Stream.of(FILE).map(TextTable::key).anyMatch(header::contains)
        && Stream.of(known()).skip(FILE.length).map(TextTable::key).anyMatch(header::contains);
  }

  /** Every name of a column, those of the file's first. */
  private static String[] known() {
    Stream<String> facts = Arrays.stream(Field.values()).flatMap(f -> Spellings.of(f).stream());
    return Stream.of(Stream.of(FILE), Spellings.SURNAME.stream(), facts)
        .flatMap(names -> names)
        .toArray(String[]::new);
  }

  private static List<SheetLine> lines(Path file, TextTable table, Dates.Order labOrder) {
    int names = table.requireColumn(FILE);
    if (!fits(table.names())) {
      throw new BadFileException(file, "has no column such as patient id, name or accession");
    }
    SampleSheet sheet = new SampleSheet(table, labOrder);
    Map<String, SheetLine> lines = new LinkedHashMap<>();
    for (int row = 0; row < table.rows(); row++) {
      String name = table.text(row, names);
      if (name.isEmpty() || name.equals(table.names().get(names))) {
        continue;
      }
      Identity who = Identity.UNKNOWN;
      Optional<BadFileException> fault = Optional.empty();
      try {
        who = sheet.identity(row);
      } catch (BadFileException e) {
        fault = Optional.of(e);
      }
      SheetLine earlier = lines.get(SheetLine.slashed(name));
      if (earlier != null && (earlier.fault().isPresent() || !earlier.identity().equals(who))) {
        BadFileException twice =
            table.badCell(row, names, "this file is listed twice, with different details");
        fault = Optional.of(earlier.fault().orElse(fault.orElse(twice)));
      }
      lines.put(SheetLine.slashed(name), new SheetLine(file, table.line(row), name, who, fault));
    }
    // A line that says nothing about its file is a footer or a note.
    return lines.values().stream()
        .filter(each -> !each.identity().facts().isEmpty() || each.fault().isPresent())
        .toList();
  }

  private OptionalInt column(List<String> spellings) {
    return table.column(spellings.toArray(String[]::new));
  }

  private Stream<Cell> dates() {
    return columns.entrySet().stream()
        .filter(column -> column.getKey().isDate())
        .flatMap(
            column ->
                IntStream.range(0, table.rows()).mapToObj(row -> new Cell(row, column.getValue())));
  }

  private String text(Cell cell) {
    return table.text(cell.row(), cell.column());
  }

  private Identity identity(int row) {
    Map<Field, String> facts = new EnumMap<>(Field.class);
    columns.forEach((field, column) -> facts.put(field, value(field, row, column)));
    facts.put(Field.PATIENT_NAME, wholeName(row, facts.getOrDefault(Field.PATIENT_NAME, "")));
    return new Identity(facts);
  }

  private String value(Field field, int row, int column) {
    String cell = table.text(row, column);
    if (contrary.isPresent() && field.isDate() && Dates.twoWays(cell)) {
      throw contrary.get();
    }
    try {
      if (ROUNDED.matcher(cell).matches() && field != Field.WHITE_COUNT) {
        throw new Refusal("a spreadsheet has rounded this to " + cell + "; format it as text");
      }
      boolean inferred = labOrder == Dates.Order.UNKNOWN && field.isDate() && !Dates.dotted(cell);
      Dates.Order order = inferred ? shownOrder : labOrder;
      return Identity.UNKNOWN.with(field, Spellings.value(field, cell, order)).get(field);
    } catch (Refusal e) {
      BadFileException where = table.badCell(row, column, Failures.describe(e));
      throw new BadFileException(where.fileName(), where.reason(), e);
    }
  }

  /** Beside one half of a name, a column headed "name" may hold the other half or the whole. */
  private String wholeName(int row, String name) {
    if (surnames.isEmpty() && givenNames.isEmpty()) {
      return name;
    }
    String surname = half(row, surnames);
    String given = half(row, givenNames);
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

  private String half(int row, OptionalInt column) {
    return column.isEmpty() ? "" : value(Field.PATIENT_NAME, row, column.getAsInt());
  }
}
