package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.Channel;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.InstrumentFile;
import org.residua.fcs.Shared;
import org.residua.fcs.SmallTables;
import org.residua.fcs.Spillover;

class FileCommandsTest {
  @TempDir Path dir;

  private static JsonNode inspect(Object... arguments) throws IOException {
    Call call =
        Call.of(Stream.concat(Stream.of("inspect", "--json"), Stream.of(arguments)).toArray());
    assertThat(call.err()).isEmpty();
    return new ObjectMapper().readTree(call.out());
  }

  @TestFactory
  Stream<DynamicTest> inspectGivesEveryInstrumentsExpectedValues() throws IOException {
    return DynamicTest.stream(
        InstrumentFile.all().stream(), Object::toString, FileCommandsTest::check);
  }

  private static void check(InstrumentFile file) throws IOException {
    JsonNode json = inspect(file.path(), "--dataset", file.dataset());
    JsonNode expected = file.expected();
    JsonNode channels = json.get("channels");
    assertThat(json.get("events")).isEqualTo(expected.get("events"));
    assertThat(channels.findValues("name")).containsExactlyElementsOf(expected.get("pnn"));
    for (int c = 0; c < channels.size(); c++) {
      for (String what : List.of("min", "max", "mean")) {
        file.check(
            what,
            c,
            channels.get(c).get(what).asDouble(),
            expected.get("scaled").get(what).get(c).asDouble());
      }
    }
    JsonNode means = expected.at("/spillover/compensated_mean");
    assertThat(channels.findValues("compensatedMean")).hasSize(means.size());
    for (int i = 0; i < means.size(); i++) {
      int c = channels.findValues("name").indexOf(expected.at("/spillover/channels/" + i));
      file.check(
          "compensated mean",
          c,
          channels.get(c).get("compensatedMean").asDouble(),
          means.get(i).asDouble());
    }
  }

  @Test
  void aFilesNameAloneOpensTheWindow() throws IOException {
    assertThat(Call.of(Files.createFile(dir.resolve("tube.fcs"))).err())
        .isEqualTo("a window was opened");
    assertThat(Call.of("inspcet").status()).isEqualTo(2);
  }

  @Test
  void aTruncatedFileGetsOneLine() {
    Call call = Call.of("inspect", Shared.path("fcs/files/cytek-nl2000-truncated.fcs"), "--json");
    assertThat(call.status()).isOne();
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).hasLineCount(1).contains("cytek-nl2000-truncated.fcs: truncated");
  }

  @Test
  void anAmbiguousFileNamesTheOptionThatSettlesIt() throws IOException {
    Path file =
        Files.writeString(dir.resolve("a.csv"), "400,300,3,12\n500,200,9,2\n250,250,900,700\n");
    assertThat(Call.of("inspect", file).err()).contains("a.csv: has no header", "--columns");
    String columns = "--columns=FSC,SSC,FL1,CD5";
    Path out = dir.resolve("a.fcs");
    assertThat(Call.of("inspect", file, columns).out())
        .contains("Warning: Before it can be analysed");
    assertThat(Call.of("merge", file, columns, "--out", out).err())
        .contains("--scale linear or --scale display-1024");
    assertThat(Call.of("merge", file, columns, "--out", out, "--scale=log").status()).isEqualTo(2);
    Call.of("merge", file, columns, "--out", out, "--scale=display-1024", "--map", "fl1=cd19");
    JsonNode saved = inspect(out);
    assertThat(saved.get("scale").asText()).isEqualTo("display-1024");
    assertThat(saved.at("/channels/2/marker").asText()).isEqualTo("CD19");
  }

  @Test
  void partsWithDifferentMatricesAreEachCompensatedWithTheirOwn() {
    EventTable first = SmallTables.stained(30, 1);
    EventTable second =
        SmallTables.stained(20, 2).toBuilder()
            .spillover(new Spillover(List.of(3, 4), new double[][] {{1, 0.5}, {0, 1}}))
            .build();
    FcsWriter.write(first, dir.resolve("1.fcs"));
    FcsWriter.write(second, dir.resolve("2.fcs"));
    Call.of("merge", dir.resolve("1.fcs"), dir.resolve("2.fcs"), "--out", dir.resolve("all.fcs"));
    assertThat(Compensation.apply(EventFiles.read(dir.resolve("all.fcs"))).column(4))
        .hasSize(50)
        .startsWith(Compensation.apply(first).column(4))
        .endsWith(Compensation.apply(second).column(4));
    assertThat(Call.of("merge", dir.resolve("2.fcs"), "--out", dir.resolve("1.fcs")).err())
        .contains("already exists");
  }

  @Test
  void aLabKeepsTheAnswerAndExportsWithoutIdentifiers() throws IOException {
    EventTable tube =
        Compensation.apply(Tube.of(Cocktail.ERIC_CD45).withEvents(4_000).simulate(1).table());
    List<String> lines = SmallTables.csv(tube).lines().toList();
    Path file = Files.write(dir.resolve("Doe.csv"), lines.subList(1, lines.size()));
    String lab = "--lab=" + dir.resolve("lab");
    Call.of("lab", "init", lab);
    assertThat(Call.of("import", file, lab).err()).contains("Doe.csv: has no header", "--columns");
    assertThat(Call.of("import", file, lab, "--columns", lines.getFirst()).out())
        .contains("case 1:");
    assertThat(Call.of("import", file, lab).out()).contains("already in case 1");

    Path out = dir.resolve("out.fcs");
    assertThat(Call.of("export", "fcs", 1, lab, "--deidentify", "--out", out).err()).isEmpty();
    EventTable export = EventFiles.read(out);
    assertThat(export.channels())
        .extracting(Channel::name)
        .startsWith(lines.getFirst().split(",", -1))
        .contains("Residua CLL call");
    assertThat(export.column(4)).isEqualTo(tube.column(4));
    assertThat(Call.of("export", "fcs", 1, lab, "--out", file).err()).contains("is a source file");

    Call.of("screen", out, "--fcs", "--out", dir);
    assertThat(EventFiles.read(dir.resolve("out.analysed.fcs")).channels())
        .isEqualTo(export.channels());
  }

  @Test
  void deidentifiedCopiesAreNumberedAndABadFileStopsNoOther() {
    Path source = dir.resolve("Doe.fcs");
    FcsWriter.write(
        SmallTables.stained(30, 1).toBuilder().keyword("$SRC", "Jane Doe").build(), source);
    Path out = dir.resolve("out");
    Call call = Call.of("deidentify", source, dir.resolve("gone.fcs"), source, "--out", out);
    assertThat(call.status()).isOne();
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("sample-001.fcs", "sample-002.fcs");
    assertThat(EventFiles.read(out.resolve("sample-002.fcs")).keyword("$SRC")).isEmpty();
  }
}
