package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.spillover.SimulatedControls;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.MatrixFile;

/** The commands that take gates and single stains, as a person calls them. */
class GateCommandTest {
  private static final String GATES =
      """
      <Gating-ML>
      <RectangleGate id='Leukocytes'><dimension compensation-ref='FCS' min='0'><fcs-dimension name='FSC-A'/></dimension></RectangleGate>
      <RectangleGate id='CLL' parent_id='Leukocytes'><dimension compensation-ref='FCS' min='0.5'><fcs-dimension name='label'/></dimension></RectangleGate>
      %s</Gating-ML>\
      """;

  @TempDir Path folder;

  private Path gates(String more) throws IOException {
    return Files.writeString(folder.resolve("gates.xml"), GATES.formatted(more));
  }

  private Path fourEvents(String name) throws IOException {
    return Files.writeString(
        folder.resolve(name),
        "FSC-A,FITC-A,label\n50000,100,0\n60000,20000,1\n70000,40000,1\n80000,-30.5,0\n");
  }

  @Test
  void statisticsAndMembersAreWrittenForEachFileAndTheBatch() throws IOException {
    Path out = folder.resolve("out");
    Call call =
        Call.of(
            "gate",
            fourEvents("a.csv"),
            fourEvents("b.csv"),
            "--gates",
            gates(""),
            "--out",
            out,
            "--cells");
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(Files.readString(out.resolve("a.gates.csv")))
        .isEqualTo("Leukocytes,CLL\n1,0\n1,1\n1,1\n1,0\n");
    List<String> rows = Files.readAllLines(out.resolve("a.statistics.csv"));
    assertThat(rows.getFirst())
        .startsWith("population,parent,count,")
        .contains(",FSC-A median,FITC-A median,");
    assertThat(rows.getLast())
        .startsWith("CLL,Leukocytes,2,50,50,,,,65000,30000,")
        .endsWith(",Leukocytes/CLL,a.csv,");
    assertThat(Files.readAllLines(out.resolve("statistics.csv"))).hasSize(5);
    Call.of(
        "gate",
        folder.resolve("a.csv"),
        "--gates",
        gates(""),
        "--out",
        out,
        "--white-count",
        "6,5");
    assertThat(Files.readAllLines(out.resolve("a.statistics.csv")).getLast())
        .startsWith("CLL,Leukocytes,2,50,50,,3250,");
  }

  @Test
  void aGateOnAMissingChannelHasNoCountAndSaysSo() throws IOException {
    Path gates =
        gates(
            "<RectangleGate id='T'><dimension compensation-ref='FCS' min='0'><fcs-dimension"
                + " name='CD3'/></dimension></RectangleGate>");
    Call call = Call.of("gate", fourEvents("a.csv"), "--gates", gates, "--out", folder, "--cells");
    assertThat(call.status()).isEqualTo(Cli.REFUSED);
    assertThat(call.err()).contains("a.csv: no count for T: the tube has no channel CD3");
    assertThat(Files.readAllLines(folder.resolve("a.statistics.csv")).getLast())
        .startsWith("T,All events,,")
        .endsWith("the tube has no channel CD3");
    assertThat(Files.readAllLines(folder.resolve("a.gates.csv")).getFirst())
        .isEqualTo("Leukocytes,CLL");
    assertThat(Call.of("gate", folder.resolve("a.csv"), "--out", folder).status())
        .isEqualTo(Cli.WRONG_CALL);
  }

  @Test
  void aGateIsTheTruthAsAColumnIs() throws IOException {
    Path tube = folder.resolve("tube.fcs");
    FcsWriter.write(Tubes.tube(300).withLeukocytes(8_000).simulate(3).labelled("label"), tube);
    Call byGate =
        Call.of(
            "screen", tube, "--gates", gates(""), "--truth", "cll", "--out", folder.resolve("g"));
    Call byColumn = Call.of("screen", tube, "--labels", "label", "--out", folder.resolve("c"));
    assertThat(byGate.out())
        .as(byGate.err())
        .contains("Against the gate cll")
        .isEqualTo(byColumn.out().replace("the labels", "the gate cll"));
    assertThat(folder.resolve("g/tube.json"))
        .hasSameTextualContentAs(folder.resolve("c/tube.json"));
    assertThat(Files.readString(folder.resolve("g/tube.statistics.csv")))
        .contains("\nCLL,Leukocytes,300,");
    assertThat(Call.of("screen", tube, "--gates", gates(""), "--truth", "B", "--out", folder).err())
        .contains("has no population B for tube.fcs; it has Leukocytes, Leukocytes/CLL");
    assertThat(Call.of("screen", tube, "--truth", "CLL", "--out", folder).status())
        .isEqualTo(Cli.WRONG_CALL);
  }

  @Test
  void aMatrixFromSingleStainsIsReadBack() {
    SimulatedControls bench = new SimulatedControls(1, List.of("FITC-A", "PE-A", "APC-A"));
    List<EventTable> controls =
        Stream.concat(bench.stains().stream(), Stream.of(bench.unstained())).toList();
    controls.forEach(each -> FcsWriter.write(each, folder.resolve(each.name())));
    Path matrix = folder.resolve("out/matrix.csv");
    Call call =
        Call.of(
            "spillover", folder, "--unstained", folder.resolve("unstained.fcs"), "--out", matrix);
    assertThat(call.status()).as(call.err()).isZero();
    double[][] read = MatrixFile.read(matrix, controls.getFirst()).matrix();
    IntStream.range(0, 3)
        .forEach(dye -> assertThat(read[dye]).containsExactly(bench.spill()[dye], within(0.005)));
  }
}
