package org.residua.engine.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Strategy;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.Spillover;

/** Workspaces and experiments written here, on events whose populations can be told at sight. */
class WorkspaceTest {
  private static final String LINEAR =
      "<linear minRange='0' maxRange='256' gain='1'><parameter name='%s'/></linear>";
  private static final String MATRIX =
      """
      <spilloverMatrix name='March' prefix='Comp-' suffix=''>
      <spillover parameter='A'><coefficient parameter='B/1' value='0.5'/><coefficient parameter='A' value='1'/></spillover>
      <spillover parameter='B/1'><coefficient parameter='A' value='0'/><coefficient parameter='B/1' value='1'/></spillover>
      </spilloverMatrix>\
      """;

  private final EventTable tube =
      EventTable.builder("t.fcs")
          .channel("A", "", new float[] {-50, 9.6f, 100, 100, 200, 900})
          .channel("B/1", "", new float[] {20, 20, 60, 200, 110, 20})
          .channel("Time", "", new float[] {0, 1, 2, 3, 4, 5})
          .keyword("$BTIM", "10:00:00")
          .build();

  @TempDir Path folder;

  private static String dimension(String channel, String ends) {
    return "<dimension %s><fcs-dimension name='%s'/></dimension>".formatted(ends, channel);
  }

  private static String population(
      String name, String kind, String attributes, String shape, String below) {
    return "<Population name='%s' count='1'><Gate><%s %s>%s</%2$s></Gate><Subpopulations>%s</Subpopulations></Population>"
        .formatted(name, kind, attributes, shape, below);
  }

  private static String range(String name, String channel, String ends, String below) {
    return population(name, "RectangleGate", "", dimension(channel, ends), below);
  }

  private static String polygon(String name, String attributes, double... corners) {
    StringBuilder shape = new StringBuilder(dimension("A", "") + dimension("B_1", ""));
    for (int i = 0; i < corners.length; i += 2) {
      shape.append(
          "<vertex><coordinate value='%s'/><coordinate value='%s'/></vertex>"
              .formatted(corners[i], corners[i + 1]));
    }
    return population(name, "PolygonGate", attributes, shape.toString(), "");
  }

  private static String node(String kind, String name, String... terms) {
    return "<%s name='%s'><Dependents>%s</Dependents></%1$s>"
        .formatted(
            kind,
            name,
            Arrays.stream(terms)
                .map("<Dependent name='%s'/>"::formatted)
                .collect(Collectors.joining()));
  }

  private static String sample(String name, String begun, String settings, String populations) {
    return """
    <Sample><DataSet uri='file:/C:/My%%20data/%1$s'/>%3$s
    <Keywords><Keyword name='$BTIM' value='%2$s'/><Keyword name='$TIMESTEP' value='0.01'/></Keywords>
    <SampleNode name='%1$s' sampleID='%1$s' count='6'><Subpopulations><Statistic name='Count'/>%4$s</Subpopulations></SampleNode></Sample>\
    """
        .formatted(name, begun, settings, populations);
  }

  private GateFile workspace(String groups, String... samples) throws IOException {
    String xml =
        "<Workspace flowJoVersion='10.8.1'><Groups>"
            + groups
            + "</Groups><SampleList>"
            + String.join("", samples)
            + "</SampleList></Workspace>";
    return GateFile.read(Files.writeString(folder.resolve("w.wsp"), xml));
  }

  private GateSet gates(String scales, String populations) throws IOException {
    return workspace(
            "",
            sample(
                "t.fcs",
                "10:00:00",
                MATRIX + "<Transformations>" + scales + "</Transformations>",
                populations))
        .forTube(tube);
  }

  private GateSet gates(String populations) throws IOException {
    return gates(LINEAR.formatted("A") + LINEAR.formatted("B_1"), populations);
  }

  @ParameterizedTest
  @ValueSource(strings = {"10:00:00", "10:00:00.52", "9:59:58"})
  void aTubeIsToldByItsNameFromAnotherOfItsSizeAndStart(String begun) throws IOException {
    GateFile file =
        workspace(
            "",
            sample("u.fcs", begun, "", range("theirs", "A", "min='0'", "")),
            sample("t.fcs", begun, "", range("mine", "A", "min='150'", "")));
    assertThat(rows(file.forTube(tube), tube)).containsExactly("mine{4, 5}");
  }

  /** Each population as its name and its rows. */
  private static List<String> rows(GateSet gates, EventTable events) {
    Gated gated = gates.strategy().apply(Readout.of(events));
    return gates.strategy().gates().stream()
        .map(gate -> gate.name() + gated.events(gate.id()).orElseThrow())
        .toList();
  }

  @Test
  void booleanNodesAndNegatedGatesAreRead() throws IOException {
    GateSet gates =
        gates(
            range(
                    "a/b",
                    "A",
                    "min='50'",
                    range("high", "B_1", "min='100'", "") + node("NotNode", "low", "a/b/high"))
                + population(
                    "dim", "RectangleGate", "eventsInside='0'", dimension("B_1", "min='50'"), "")
                + node("AndNode", "both", "a/b", "dim")
                + node("OrNode", "either", "a/b/high", "dim"));
    assertThat(rows(gates, tube))
        .containsExactly(
            "a/b{2, 3, 4, 5}",
            "high{3, 4}",
            "low{2, 5}",
            "dim{0, 1, 5}",
            "both{5}",
            "either{0, 1, 3, 4, 5}");
    assertThat(gates.differences(gates.strategy().apply(Readout.of(tube))))
        .containsExactly("a/b holds 4 events here, but 1 in the program that drew it.");
  }

  @Test
  void eventsBeyondAnAxisAreGatedOnItsEndAndPolygonsOnItsChannels() throws IOException {
    GateSet gates =
        gates(
            range("whole", "A", "min='0' max='256'", "")
                + polygon("grid", "gateResolution='256'", 10.2, 0, 256, 0, 256, 30)
                + polygon("near", "gateResolution='256'", 10.2, 0, 10.2, 50, 50, 50)
                + polygon("smooth", "", 10.2, 0, 10.2, 50, 50, 50));
    assertThat(rows(gates, tube))
        .containsExactly("whole{0, 1, 2, 3, 4, 5}", "grid{5}", "near{1}", "smooth{}");
  }

  @ParameterizedTest
  @CsvSource({
    "log offset='1' decades='3', {2}",
    "biex maxRange='262144' width='-1' pos='4.5' neg='0', {2}",
    "logicle T='1000' W='0' M='4' A='0', {2}",
    "fasinh T='1000' M='4' A='0', {2}",
    "hyperlog T='1000' W='0.1' M='4' A='0', {2}",
    "linear maxRange='1000', {}"
  })
  void aPolygonsEdgesAreStraightOnTheSamplesScale(String scale, String inside) throws IOException {
    String scales =
        "<%s><parameter name='A'/></%s>".formatted(scale, scale.split(" ", -1)[0])
            + LINEAR.formatted("B_1");
    // At 100, the long edge is at a height of 67 on a logarithmic axis, and 37 on a linear one.
    assertThat(rows(gates(scales, polygon("p", "", 20, 0, 250, 105, 250, 0)), tube))
        .containsExactly("p" + inside);
  }

  @Test
  void theFourPartsOfACurlyQuadrantDivideTheirParent() throws IOException {
    StringBuilder parts = new StringBuilder();
    for (String ends : List.of("max min", "min min", "min max", "max max")) {
      parts.append(
          population(
              ends,
              "CurlyQuad",
              "",
              dimension("A", ends.substring(0, 3) + "='90'")
                  + dimension("B_1", ends.substring(4) + "='105'"),
              ""));
    }
    assertThat(rows(gates(parts.toString()), tube))
        .containsExactly("max min{}", "min min{3}", "min max{2, 4, 5}", "max max{0, 1}");
  }

  @Test
  void theSavedMatrixServesItsOwnSampleAndAnotherTubeKeepsItsOwn() throws IOException {
    String populations =
        range("comp", "Comp-B_1", "min='30'", "") + range("raw", "B_1", "min='30'", "");
    GateSet gates = gates(populations);
    assertThat(rows(gates, tube)).containsExactly("comp{0, 3}", "raw{2, 3, 4}");
    assertThat(gates.notes()).singleElement().asString().contains("\"March\"");
    EventTable later =
        tube.toBuilder()
            .keyword("$BTIM", "11:00:00")
            .spillover(new Spillover(List.of(0, 1), new double[][] {{1, 0.1}, {0, 1}}))
            .build();
    assertThat(
            rows(
                workspace("", sample("t.fcs", "10:00:00", MATRIX, populations)).forTube(later),
                later))
        .containsExactly("comp{2, 3, 4}", "raw{2, 3, 4}");
  }

  @Test
  void timeIsOnTheSamplesOwnClock() throws IOException {
    String scale =
        "<linear minRange='0' maxRange='10' gain='0.02'><parameter name='Time'/></linear>";
    assertThat(rows(gates(scale, range("t", "Time", "min='3' max='7'", "")), tube))
        .containsExactly("t{2, 3}");
  }

  @Test
  void whatCannotBeCarriedOverIsNamedWithAllThatRestsOnIt() throws IOException {
    GateSet gates =
        gates(
            range("kept", "A", "min='1'", "")
                + population("odd", "SpiderGate", "", "", range("child", "A", "min='1'", ""))
                + node("NotNode", "orphan", "gone"));
    assertThat(gates.strategy().gates()).extracting(Gate::name).containsExactly("kept");
    assertThat(gates.notes())
        .containsExactly(
            "odd was not carried over: Residua has no gate of the kind SpiderGate. Nor was what"
                + " rests on it: child.",
            "orphan was not carried over: it needs gone, which the file lacks.");
    assertThatThrownBy(() -> gates(node("NotNode", "a", "b") + node("NotNode", "b", "a")))
        .isInstanceOf(BadFileException.class)
        .hasMessageContaining("in a circle");
  }

  @Test
  void aHundredLevelsAreRead() throws IOException {
    String tree = "";
    for (int level = 0; level < Strategy.DEEPEST; level++) {
      tree = range("&amp;".repeat(1_100), "A", "min='1'", tree);
    }
    assertThat(gates(tree).strategy().gates()).hasSize(Strategy.DEEPEST);
  }

  @Test
  void aTubeGetsItsOwnGatesAndNeverThoseOfANamesake() throws IOException {
    String early = sample("t.fcs", "09:00:00", "", range("early", "A", "min='1'", ""));
    String own = sample("t.fcs", "10:00:00", "", range("own", "A", "min='2'", ""));
    String other = sample("u.fcs", "12:00:00", "", range("other", "A", "min='3'", ""));
    String group =
        "<GroupNode name='MRD'><Subpopulations>"
            + range("shared", "A", "min='4'", "")
            + "</Subpopulations><Group><SampleRefs><SampleRef"
            + " sampleID='u.fcs'/></SampleRefs></Group></GroupNode>";
    assertThat(workspace(group, early, own, other).forTube(tube.named("renamed.fcs")).named("own"))
        .hasSize(1);
    assertThat(workspace(group, early, other).forTube(tube).named("shared")).hasSize(1);
    GateFile unclear = workspace("", early, other);
    assertThatThrownBy(() -> unclear.forTube(tube))
        .hasMessageContaining("choose one of t.fcs, u.fcs");
    assertThat(unclear.forTube(tube, "U").named("other")).hasSize(1);
  }

  private static String diva(String name, String kind, String body) {
    return "<gate fullname='All Events\\%s' type='%s_Classifier'><name>%1$s</name><parent>All Events</parent>%s</gate>"
        .formatted(name, kind, body);
  }

  private static String interval(String name, String channel) {
    return diva(
        name,
        "Region",
        "<region xparm='"
            + channel
            + "' type='INTERVAL_REGION'><points><point x='1.9'/><point"
            + " x='2.5'/></points></region><is_x_parameter_log>true</is_x_parameter_log>");
  }

  /** The right arm is level, or hinged as Diva allows. */
  @ParameterizedTest
  @ValueSource(ints = {1_990, 3_500})
  void theFourPartsOfADivaCrossShareNoEvent(int armEnd) throws IOException {
    String part =
        "<input>All Events\\$1</input><region xparm='A' yparm='B' type='POLYGON_REGION'><points>"
            + "<point x='1643' y='1990'/><point x='%1$d' y='%3$d'/><point x='%1$d' y='%2$d'/>"
            + "<point x='1643' y='%2$d'/></points></region>"
            + "<is_x_parameter_scaled>true</is_x_parameter_scaled>"
            + "<is_y_parameter_scaled>true</is_y_parameter_scaled>";
    String xml =
        "<bdfacs><experiment><specimen name='S'><tube name='1'><gates>"
            + diva("$1", "Composite", "")
            + diva("Q1", "Region", part.formatted(0, 4_095, 1_990))
            + diva("Q2", "Region", part.formatted(4_095, 4_095, armEnd))
            + diva("Q3", "Region", part.formatted(0, 0, 1_990))
            + diva("Q4", "Region", part.formatted(4_095, 0, armEnd))
            + "</gates></tube></specimen></experiment></bdfacs>";
    Random random = new Random(1);
    float[][] values = new float[2][5_000];
    int upperLeft = 0;
    for (int i = 0; i < 5_000; i++) {
      values[0][i] = random.nextFloat(-20_000, 280_000);
      values[1][i] = random.nextFloat(-20_000, 280_000);
      upperLeft += values[0][i] < 64 * 1_643 && values[1][i] >= 64 * 1_990 ? 1 : 0;
    }
    EventTable even =
        EventTable.builder("even.fcs")
            .channel("A", "", values[0])
            .channel("B", "", values[1])
            .build();
    Strategy cross =
        GateFile.read(Files.writeString(folder.resolve("e.xml"), xml)).forTube(even).strategy();
    Gated gated = cross.apply(Readout.of(even));
    List<BitSet> parts =
        cross.gates().stream().map(gate -> gated.events(gate.id()).orElseThrow()).toList();
    assertThat(parts.stream().flatMapToInt(BitSet::stream).sorted().toArray())
        .isEqualTo(IntStream.range(0, 5_000).toArray());
    assertThat(parts.getFirst().cardinality()).isEqualTo(upperLeft);
  }

  @Test
  void aDivaTubeWithoutGatesTakesTheGlobalWorksheetsUnderItsOwnMatrix() throws IOException {
    String inputs = "<input>All Events\\a</input><input>All Events\\b</input>";
    String xml =
        """
        <bdfacs><experiment><acquisition_worksheets><worksheet_template name='Global'><gates>%s</gates></worksheet_template></acquisition_worksheets>
        <specimen name='S'><tube name='1'><data_filename>t.fcs</data_filename><instrument_settings name='Settings'>
        <parameter name='A'><compensation><compensation_coefficient>1</compensation_coefficient><compensation_coefficient>0</compensation_coefficient></compensation></parameter>
        <parameter name='B/1'><compensation><compensation_coefficient>-0.5</compensation_coefficient><compensation_coefficient>1</compensation_coefficient></compensation></parameter>
        </instrument_settings></tube></specimen></experiment></bdfacs>\
        """
            .formatted(
                interval("a", "A")
                    + interval("b", "B/1")
                    + diva("and", "AND", inputs)
                    + diva("or", "OR", inputs)
                    + diva("not", "NOT", "<input>All Events\\b</input>")
                    + diva("rest", "RestOf", inputs));
    assertThat(
            rows(
                GateFile.read(Files.writeString(folder.resolve("e.xml"), xml)).forTube(tube), tube))
        .containsExactly(
            "a{2, 3, 4}", "b{3}", "and{3}", "or{2, 3, 4}", "not{0, 1, 2, 4, 5}", "rest{0, 1, 5}");
  }
}
