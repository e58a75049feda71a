package org.residua.engine.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Strategy;
import org.residua.engine.scale.DisplayScale;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;
import org.xml.sax.SAXException;

/** Gates that others drew, against the answers that came with them. */
class OthersGatesTest {
  private static Path shared(String name) {
    return Shared.path("gating/" + name);
  }

  private static List<Integer> counts(Strategy strategy, EventTable tube) {
    Gated gated = strategy.apply(Readout.of(tube));
    return strategy.gates().stream()
        .map(gate -> gated.events(gate.id()).orElseThrow().cardinality())
        .toList();
  }

  @Test
  void everyCompliancePopulationAgreesOnEveryEvent() throws IOException {
    EventTable tube = EventFiles.read(shared("gating-ml/data1.fcs"));
    GateSet gates = GateFile.read(shared("gating-ml/gml_all_gates.xml")).forTube(tube);
    Gated gated = gates.strategy().apply(Readout.of(tube));
    List<Path> answers;
    try (Stream<Path> files = Files.list(shared("gating-ml/truth"))) {
      answers = files.toList();
    }
    assertThat(answers).hasSize(49);
    assertThat(gates.notes()).isEmpty();
    for (Path answer : answers) {
      String id = answer.getFileName().toString().replaceAll("Results_|\\.txt", "");
      List<String> lines = Files.readAllLines(answer);
      BitSet wrong = (BitSet) gated.events(id).orElseThrow().clone();
      IntStream.range(0, lines.size())
          .filter(i -> "1".equals(lines.get(i).strip()))
          .forEach(wrong::flip);
      assertThat(lines).hasSize(tube.events());
      assertThat(wrong.cardinality()).as(id).isZero();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "flowjo/simple_diamond_example_quad_gate.wsp, flowjo/test_data_diamond_01.fcs, 49671 50596"
        + " 50330 49403, 0",
    "flowjo/test_data_diamond_biex_rect.wsp, flowjo/test_data_diamond_01.fcs, 50605, 0",
    "flowjo/test_data_diamond_asinh_rect.wsp, flowjo/test_data_diamond_01.fcs, 50559, 0",
    "flowjo/single_ellipse_51_events.wsp, flowjo/data_set_simple_line_100.fcs, 51, 0",
    "diva/PE_2.xml, diva/124500.fcs, 17902 17543 12334 1160 1100, 0.001"
  })
  void countsAreThoseOfTheProgramThatDrewTheGates(
      String file, String events, String theirs, double tolerance) {
    EventTable tube = EventFiles.read(shared(events));
    GateSet gates = GateFile.read(shared(file)).forTube(tube);
    List<Integer> expected = Arrays.stream(theirs.split(" ")).map(Integer::valueOf).toList();
    assertThat(counts(gates.strategy(), tube))
        .zipSatisfy(
            expected,
            (ours, count) -> assertThat((double) ours).isCloseTo(count, within(tolerance * count)));
    assertThat(gates.counts().values()).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(gates.notes()).isEmpty();
    assertThat(gates.differences(gates.strategy().apply(Readout.of(tube)))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "gating-ml/gml_all_gates.xml, gating-ml/data1.fcs",
    "flowjo/simple_diamond_example_quad_gate.wsp, flowjo/test_data_diamond_01.fcs",
    "flowjo/test_data_diamond_biex_rect.wsp, flowjo/test_data_diamond_01.fcs",
    "flowjo/single_ellipse_51_events.wsp, flowjo/data_set_simple_line_100.fcs",
    "diva/PE_2.xml, diva/124500.fcs"
  })
  void whatIsWrittenIsValidAndReadsBackToTheSameEvents(
      String file, String events, @TempDir Path folder) throws IOException, SAXException {
    EventTable tube = EventFiles.read(shared(events));
    Path written =
        GatingMlTest.roundTrip(GateFile.read(shared(file)).forTube(tube).strategy(), tube, folder);
    GatingMlTest.validate(written);
  }

  @Test
  void theBiexponentialScaleIsFlowJosTable() throws IOException {
    DisplayScale scale = FlowJoScales.biex(262_144.000029, -7.943282, 4.418540, 1);
    List<String> table =
        Files.readAllLines(
            shared("flowjo/tr_biex_l256_w-7.943282_n1.000000_m4.418540_r262144.000029.csv"));
    assertThat(table).hasSize(4_097);
    for (String line : table.subList(1, table.size())) {
      String[] cells = line.strip().split(",", -1);
      assertThat(4_096 * scale.position(Double.parseDouble(cells[1])))
          .isCloseTo(Double.parseDouble(cells[0]), within(0.25));
    }
  }

  @Test
  void aRealStudysTreesLoadWithoutItsFiles() {
    GateFile study = GateFile.read(shared("flowjo/8_color_ICS_with_ellipse.wsp"));
    EventTable stranger =
        EventTable.builder("other.fcs").channel("FSC-A", "", new float[3]).build();
    assertThat(study.choices()).hasSize(7).startsWith("DEN", "GEN", "G69", "Lyo Cells");
    assertThat(
            study.choices().stream()
                .mapToInt(name -> study.forTube(stranger, name).strategy().gates().size())
                .sum())
        .isEqualTo(99);
    GateSet gates = study.forTube(stranger);
    assertThat(gates.notes().getFirst()).contains("those of DEN were used");
    assertThat(gates.named("CD107a+")).hasSize(2);
    assertThat(gates.named("cd8+/CD107a+")).hasSize(1);
  }

  @Test
  void everyDivaTubesGatesAreRead() {
    EventTable tube = EventFiles.read(shared("diva/124500.fcs"));
    GateFile experiment = GateFile.read(shared("diva/PE_2.xml"));
    assertThat(experiment.choices())
        .hasSize(13)
        .allSatisfy(
            name ->
                assertThat(experiment.forTube(tube, name).notes())
                    .noneMatch(note -> note.contains("not carried over")));
    Strategy crossed = experiment.forTube(tube, "PE/_004").strategy();
    List<Integer> counts = counts(crossed, tube);
    assertThat(crossed.gates().subList(2, 6)).allMatch(gate -> gate.shape() instanceof Quadrant);
    assertThat(counts.subList(2, 6).stream().mapToInt(Integer::intValue).sum())
        .isEqualTo(counts.get(1));
    List<Integer> control =
        counts(
            experiment.forTube(tube, "Compensation Controls/FITC Stained Control").strategy(),
            tube);
    assertThat(control.get(0) + control.get(1)).isEqualTo(tube.events());
  }
}
