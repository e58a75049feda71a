package org.residua.fcs;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.residua.fcs.AmbiguousFileException.Question;

class TextFilesTest {
  private static final EventTable CLEAN = SmallTables.stained(400, 1);
  private static final String CSV = SmallTables.csv(CLEAN);
  private static final ReadOptions LINEAR = ReadOptions.DEFAULTS.withScale(ValueScale.LINEAR);

  @TempDir Path dir;

  static Stream<Named<UnaryOperator<String>>> waysOfSaving() {
    return Stream.of(
        Named.of("as it is", text -> text),
        Named.of("tabs", text -> text.replace(',', '\t')),
        Named.of("spaces", text -> text.replace(',', ' ')),
        Named.of("semicolons and decimal commas", text -> text.replace(',', ';').replace('.', ',')),
        Named.of(
            "quoted decimal commas",
            text -> text.replaceAll("[^,\n]+", "\"$0\"").replace('.', ',')),
        Named.of("byte-order mark and CRLF", text -> "\ufeff" + text.replace("\n", "\r\n")),
        Named.of("CR", text -> text.replace('\n', '\r')),
        Named.of("spaces after commas", text -> text.replace(",", ", ")),
        Named.of("trailing separators", text -> text.replace("\n", ",\n")),
        Named.of("a title", text -> "Export of tube 3, 2026\n\n" + text),
        Named.of("a padded title", text -> "Events,400,,,,,\n,,,,,,\n" + text),
        Named.of("keywords above", text -> "$TOT,400\n$SRC,Doe\n".repeat(300) + text),
        Named.of("a row of units", text -> text.replaceFirst("\n", "\ns,-,-,-,-,-,-\n")),
        Named.of(
            "a row of stains",
            text ->
                text.replaceFirst(".*", "Time,FSC-A,SSC-A,FL1,FL2,FL3,FL4\n,,,CD19,CD5,CD20,CD43")),
        Named.of("a row of totals", text -> text.replace("\n", ",cell\n") + "1,2,3,4,5,6,7,Total"),
        Named.of("empty rows", text -> text.replace("\n", "\n\n,,,,,,\n")),
        Named.of("lower case", text -> text.toLowerCase(Locale.ROOT)),
        Named.of("reversed columns", text -> eachLine(text, cells -> cells.reversed())),
        Named.of("a text column", text -> text.replace("\n", ",\"T, or NK\"\n")),
        Named.of("row numbers", text -> numbered(text, "\"\",")),
        Named.of("row numbers with no header cell", text -> numbered(text, "")));
  }

  private static String eachLine(String text, UnaryOperator<List<String>> change) {
    return text.lines()
        .map(line -> String.join(",", change.apply(Arrays.asList(line.split(",", -1)))))
        .collect(Collectors.joining("\n"));
  }

  private static String numbered(String text, String corner) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    for (int i = 0; i < lines.size(); i++) {
      lines.set(i, (i == 0 ? corner : "\"" + i + "\",") + lines.get(i));
    }
    return String.join("\n", lines);
  }

  private Path save(String text) throws IOException {
    return Files.writeString(dir.resolve("tube.csv"), text);
  }

  private static void assertSameEvents(EventTable read, EventTable clean) {
    assertThat(read.channels()).hasSameSizeAs(clean.channels());
    assertThat(read.scale()).isEqualTo(ValueScale.LINEAR);
    for (int c = 0; c < clean.channels().size(); c++) {
      assertThat(read.column(read.indexOf(clean.channels().get(c).title()).orElseThrow()))
          .isEqualTo(clean.column(c));
    }
  }

  @ParameterizedTest
  @MethodSource("waysOfSaving")
  void everyWayOfSavingGivesTheSameEvents(UnaryOperator<String> way) throws IOException {
    assertSameEvents(EventFiles.read(save(way.apply(CSV))), CLEAN);
  }

  @Test
  void utf16AndGzipAreReadToo() throws IOException {
    assertSameEvents(
        EventFiles.read(Files.writeString(dir.resolve("wide.txt"), "\ufeff" + CSV, UTF_16LE)),
        CLEAN);
    Path packed = dir.resolve("packed");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
      out.write(CSV.getBytes(UTF_8));
    }
    assertSameEvents(EventFiles.read(packed), CLEAN);
    byte[] whole = Files.readAllBytes(packed);
    Files.write(packed, Arrays.copyOf(whole, whole.length - 100));
    assertThatThrownBy(() -> EventFiles.read(packed)).hasMessageContaining("truncated");
  }

  @Test
  void aFileReadInSlicesGivesTheSameEventsAndTheRightLine() throws IOException {
    EventTable large = SmallTables.stained(50_000, 2);
    String text = SmallTables.csv(large);
    assertSameEvents(EventFiles.read(save("Title\n" + text)), large);
    assertSameEvents(EventFiles.read(save(text.replace("\n", ",\"two\nlines\"\n"))), large);
    assertThatThrownBy(() -> EventFiles.read(save(text + "1,2,3,x,5,6,7\n")))
        .hasMessage("tube.csv: line 50002, column 4 (CD19): \"x\" is not a number");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          1,2,3,4,#REF!,6,7 > column 5 (CD5): "#REF!" is not a number
          1,2,3,,5,6,7 > column 4 (CD19): the value is missing
          1,2,3,NaN,5,6,7 > column 4 (CD19): the value is missing
          1,2,3,1e99,5,6,7 > column 4 (CD19): "1e99" is too large
          1,2,3,4d,5,6,7 > column 4 (CD19): "4d" is not a number
          1,2,3,4 > column 5 (CD5): the row ends after 4 of 7 cells
          1,2,3,4,5,6,7,8 > column 8: "8" lies beyond the last column
          """)
  void aBadCellIsReportedWithLineAndColumn(String row, String fault) {
    assertThatThrownBy(() -> EventFiles.read(save(CSV + row)))
        .hasMessage("tube.csv: line 402, " + fault);
    assertThatThrownBy(() -> EventFiles.read(save(CSV.replaceFirst("\n", "\n" + row + "\n"))))
        .hasMessage("tube.csv: line 2, " + fault);
  }

  @Test
  void flowJoHeadersGiveNamesLabelsAndCompensation() throws IOException {
    EventTable table =
        EventFiles.read(
            save("FSC-A,Comp-APC-A :: CD5,Comp-PE-A :: null,Gate\n90000,-3.5,2,Include\n"));
    assertThat(table.channels())
        .extracting(Channel::title)
        .containsExactly("FSC-A", "CD5", "Comp-PE-A");
    assertThat(table.spilloverStatus()).isEqualTo(SpilloverStatus.ALREADY_APPLIED);
    assertThat(table.labels("gate")).contains(List.of("Include"));
  }

  @Test
  void thePapersLayoutNeedsNoHeader() throws IOException {
    String body = CSV.substring(CSV.indexOf('\n') + 1);
    EventTable table = EventFiles.read(save(body.replace("\n", ",0\n")));
    assertThat(table.channels())
        .extracting(Channel::name)
        .containsExactly(
            "Time", "FSC", "SSC", "Marker 1", "Marker 2", "Marker 3", "Marker 4", "label");
    assertThat(table.events()).isEqualTo(400);
    assertThat(question(body)).isEqualTo(Question.COLUMNS);
    List<String> names = CLEAN.channels().stream().map(Channel::title).toList();
    assertSameEvents(
        EventFiles.read(save(body), ReadOptions.DEFAULTS.withColumnNames(names)), CLEAN);
  }

  @Test
  void aScaleThatCouldBeEitherIsAskedFor() throws IOException {
    String text = "FSC,SSC,CD19,CD5\n" + "400,300,3,12\n500,200,9,2\n450,250,900,700\n".repeat(5);
    assertThat(question(text)).isEqualTo(Question.SCALE);
    assertThat(EventFiles.read(save(text), LINEAR).scale()).isEqualTo(ValueScale.LINEAR);
  }

  @Test
  void thousandsAreToldFromDecimalsOrAskedAbout() throws IOException {
    assertThat(EventFiles.read(save("FSC;CD5\n61.234,5;7\n1.234;0,5\n"), LINEAR).column(0))
        .containsExactly(61_234.5f, 1_234);
    assertThat(EventFiles.read(save("FSC\tCD5\n61,234.5\t7\n1,234\t0.5\n"), LINEAR).column(0))
        .containsExactly(61_234.5f, 1_234);
    String doubtful = "FSC;CD5\n61,234;7\n1,234;5\n";
    assertThat(question(doubtful)).isEqualTo(Question.DECIMAL);
    assertThat(EventFiles.read(save(doubtful), LINEAR.withDecimal('.')).column(0))
        .containsExactly(61_234, 1_234);
  }

  private Question question(String text) throws IOException {
    try {
      EventFiles.read(save(text));
    } catch (AmbiguousFileException e) {
      return e.question();
    }
    throw new AssertionError("the file was read without a question");
  }

  @Test
  void aSheetKeepsItsTextAndFindsItsColumns() throws IOException {
    TextTable sheet =
        TextTable.read(
            save("Run;12;x\n\nFile Name;ACCESSION;Percent\na, b.fcs;007;0,5\n;;\nc.fcs;008\n"),
            "file name");
    assertThat(sheet.rows()).isEqualTo(2);
    assertThat(sheet.text(0, sheet.requireColumn("file_name"))).isEqualTo("a, b.fcs");
    assertThat(sheet.text(0, 1)).isEqualTo("007");
    assertThat(sheet.number(0, 2)).hasValue(0.5);
    assertThat(sheet.number(1, 2)).isEmpty();
    assertThatThrownBy(() -> sheet.number(1, 0))
        .hasMessage("tube.csv: line 6, column 1 (File Name): \"c.fcs\" is not a number");
  }
}
