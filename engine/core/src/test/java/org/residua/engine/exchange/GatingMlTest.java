package org.residua.engine.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.gate.Combination;
import org.residua.engine.gate.Dimension;
import org.residua.engine.gate.Ellipsoid;
import org.residua.engine.gate.Gate;
import org.residua.engine.gate.Gated;
import org.residua.engine.gate.Grain;
import org.residua.engine.gate.Outside;
import org.residua.engine.gate.Polygon;
import org.residua.engine.gate.Quadrant;
import org.residua.engine.gate.Readout;
import org.residua.engine.gate.Rectangle;
import org.residua.engine.gate.Region;
import org.residua.engine.gate.Shape;
import org.residua.engine.gate.Signal;
import org.residua.engine.gate.Strategy;
import org.residua.engine.gate.Unmixing;
import org.residua.engine.scale.Arcsinh;
import org.residua.engine.scale.DisplayScale;
import org.residua.engine.scale.Hyperlog;
import org.residua.engine.scale.Linear;
import org.residua.engine.scale.Logarithmic;
import org.residua.engine.scale.Logicle;
import org.residua.engine.tree.Population;
import org.residua.engine.tree.PopulationRole;
import org.residua.fcs.BadFileException;
import org.residua.fcs.EventTable;
import org.residua.fcs.MatrixFile;
import org.residua.fcs.Shared;
import org.residua.fcs.Spillover;
import org.xml.sax.SAXException;

class GatingMlTest {
  private static final List<DisplayScale> SCALES =
      List.of(
          Dimension.UNSCALED,
          new Linear(-500, 3_000),
          new Linear(200, 3_000),
          new Linear(-3_000, -10),
          new Logicle(262_144, 1, 4.5, 0),
          new Arcsinh(150, -300, 100_000),
          new Arcsinh(150, 40, 9_000),
          new Hyperlog(100_000, 1, 4.5, 0.5),
          new Logarithmic(100_000, 5));
  private static final List<String> NAMES =
      List.of("CD5+ B", "κ <&\"> λ", "1st", "FCS", "logicle", "a/b", "Zellen ä");
  private static final List<String> DETECTORS = List.of("PE-A", "APC-A");

  private final Random random = new Random(17);
  private final EventTable tube =
      EventTable.builder("tube.fcs")
          .channel("PE-A", "CD19", column())
          .channel("APC-A", "CD5", column())
          .spillover(new Spillover(List.of(0, 1), new double[][] {{1, 0.2}, {0.05, 1}}))
          .build();

  @TempDir Path folder;

  private float[] column() {
    float[] values = new float[2_000];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (200 * Math.sinh(2 + 2 * random.nextGaussian()));
    }
    return values;
  }

  /** Writes gates, and requires the same names and events of what is read back. */
  static Path roundTrip(Strategy strategy, EventTable tube, Path folder) throws IOException {
    Readout readout = Readout.of(tube);
    Path file =
        Files.writeString(
            folder.resolve("gates.xml"), GatingMlWriter.write(strategy, readout, List.of()));
    Strategy back = GateFile.read(file).forTube(tube).strategy();
    Gated before = strategy.apply(readout);
    Gated after = back.apply(readout);
    assertThat(before.problems()).isEmpty();
    assertThat(back.gates())
        .zipSatisfy(
            strategy.gates(),
            (read, written) -> {
              assertThat(back.path(read)).isEqualTo(strategy.path(written));
              assertThat(read.shape()).hasSameClassAs(written.shape());
              assertThat(after.events(read.id()))
                  .as(written.toString())
                  .isEqualTo(before.events(written.id()));
            });
    return file;
  }

  static void validate(Path file) throws IOException, SAXException {
    SchemaFactory.newDefaultInstance()
        .newSchema(Shared.path("gating/gating-ml/schema/Gating-ML.v2.0.xsd").toFile())
        .newValidator()
        .validate(new StreamSource(file.toFile()));
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private Dimension axis(String channel) {
    Unmixing other =
        Unmixing.Spectra.of("May 3", DETECTORS, DETECTORS, new double[][] {{1, 0.3}, {0.1, 1}});
    Dimension axis =
        Dimension.of(channel, any(List.of(Unmixing.OWN, Unmixing.NONE, other)), any(SCALES));
    return any(
        List.of(
            axis,
            axis.piled(),
            axis.piled().measuring(new Signal.Ratio("CD19", "CD5", 900, 1, -2, -50, 1e5))));
  }

  private Region region() {
    Dimension x = axis("CD19");
    Dimension y = axis("APC-A");
    return switch (random.nextInt(5)) {
      case 0 ->
          Rectangle.of(
              Rectangle.Side.drawn(x, random.nextDouble(-0.3, 0.5), random.nextDouble(0.5, 1.3)));
      case 1 ->
          Polygon.of(
              x, y, random.doubles(6, -0.1, 1.1).toArray(), random.doubles(6, -0.1, 1.1).toArray());
      case 2 -> Ellipsoid.of(x, y, new Ellipsoid.Ellipse(0.4, 0.5, 0.4, 0.2, random.nextDouble(3)));
      case 3 ->
          Polygon.of(
              Dimension.of("CD19", new Linear(200, 3_000)).piled().grained(new Grain(16, true)),
              Dimension.of("CD5", SCALES.get(4)).piled().grained(new Grain(16, false)),
              new double[] {0, 0.75, 0.5},
              new double[] {0.125, 0.25, 1});
      default ->
          new Outside(
              Rectangle.of(new Rectangle.Side(x, 0.2, 0.4), new Rectangle.Side(y, 0.1, 0.5)));
    };
  }

  private Strategy anyStrategy() {
    List<Gate> gates = new ArrayList<>();
    Quadrant.four("cross", axis("CD19"), axis("CD5"), 0.4, 0.5)
        .forEach(part -> gates.add(new Gate(part.title(), part.title(), "", part)));
    for (int i = 0; i < 150; i++) {
      List<Combination.Term> terms =
          Stream.generate(() -> new Combination.Term(any(gates).id(), random.nextBoolean()))
              .limit(1 + random.nextInt(3))
              .toList();
      Shape shape = i % 5 == 0 ? new Combination(random.nextBoolean(), terms) : region();
      gates.add(
          new Gate("gate-" + i, any(NAMES), random.nextInt(3) == 0 ? any(gates).id() : "", shape));
    }
    return new Strategy(gates);
  }

  @Test
  void anyShapeOnAnyAxisReadsBackToTheSameEventsAndIsValid() throws IOException, SAXException {
    validate(roundTrip(anyStrategy(), tube, folder));
  }

  @Test
  void aReplacedMatrixTravelsWithTheGates() throws IOException {
    EventTable corrected =
        MatrixFile.replaceIn(
            tube, new Spillover(List.of(0, 1), new double[][] {{1, 0.5}, {0, 1}}), "by hand");
    Strategy gates =
        new Strategy(
            List.of(
                new Gate(
                    "g",
                    "g",
                    "",
                    Rectangle.of(
                        new Rectangle.Side(Dimension.of("CD5", Dimension.UNSCALED), 100, 900)))));
    Strategy back = GateFile.read(roundTrip(gates, corrected, folder)).forTube(tube).strategy();
    assertThat(back.apply(Readout.of(tube)).events("g"))
        .isEqualTo(gates.apply(Readout.of(corrected)).events("g"))
        .isNotEqualTo(gates.apply(Readout.of(tube)).events("g"));
  }

  @Test
  void anAutomaticParentIsAChannelElsewhereAndItselfHere() throws IOException {
    BitSet bCells = BitSet.valueOf(random.longs(20).toArray());
    List<Population> tree =
        List.of(
            new Population(
                Population.B_CELLS,
                "B cells, all",
                Population.ALL,
                PopulationRole.NONE,
                Population.Basis.STEP,
                bCells));
    Strategy gates =
        new Strategy(
            List.of(
                new Gate(
                    "g",
                    "CD5",
                    Population.B_CELLS,
                    Rectangle.of(
                        new Rectangle.Side(Dimension.of("CD5", Dimension.UNSCALED), 100, 900)))));
    GateFile file =
        GateFile.read(
            Files.writeString(
                folder.resolve("g.xml"), GatingMlWriter.write(gates, Readout.of(tube), tree)));
    EventTable exported = PopulationChannels.added(tube, tree);
    assertThat(file.forTube(exported).strategy().apply(Readout.of(exported)).events("CD5"))
        .contains(
            gates
                .apply(Readout.of(tube), Map.of(Population.B_CELLS, bCells))
                .events("g")
                .orElseThrow());
    assertThat(file.forTube(tube).strategy().gates())
        .extracting(Gate::parent)
        .containsExactly(Population.B_CELLS);
    assertThat(PopulationChannels.added(exported, tree).channels()).isEqualTo(exported.channels());
  }

  private static String range(String id, String parent) {
    return "<RectangleGate id='%s' parent_id='%s'><dimension compensation-ref='FCS' min='1'><fcs-dimension name='PE-A'/></dimension></RectangleGate>"
        .formatted(id, parent);
  }

  private static String ranges(int count, IntFunction<String> parent) {
    return "<Gating-ML>"
        + IntStream.range(0, count)
            .mapToObj(i -> range("g" + i, parent.apply(i)))
            .collect(Collectors.joining())
        + "</Gating-ML>";
  }

  private void assertRefused(String xml, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("bad.xml"), xml);
    assertThatThrownBy(() -> GateFile.read(file).forTube(tube))
        .isInstanceOf(BadFileException.class)
        .hasMessageStartingWith("bad.xml: ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("secret");
  }

  @Test
  void noDtdOrEntityIsRead() throws IOException {
    var secret = Files.writeString(folder.resolve("private.txt"), "secret").toUri();
    assertRefused(
        "<!DOCTYPE a [<!ENTITY x SYSTEM '" + secret + "'>]><Gating-ML>&x;</Gating-ML>", "DOCTYPE");
    assertRefused("<!DOCTYPE a SYSTEM '" + secret + "'><Gating-ML/>", "DOCTYPE");
    assertRefused(
        "<!DOCTYPE a [<!ENTITY x 'ha'><!ENTITY y '&x;&x;&x;'>]><Gating-ML>&y;</Gating-ML>",
        "DOCTYPE");
  }

  @Test
  void cyclicHugeAndDeepTreesAreRefused() throws IOException {
    assertRefused(ranges(3, i -> "g" + (i + 1) % 3), "in a circle");
    assertRefused(
        "<Gating-ML><BooleanGate id='a'><not><gateReference"
            + " ref='a'/></not></BooleanGate></Gating-ML>",
        "in a circle");
    assertRefused(ranges(5_001, _ -> ""), "5,000 gates");
    assertRefused("<Gating-ML>" + "<a/>".repeat(60_000), "too large");
    assertRefused(ranges(4_000, i -> i == 3_999 ? "" : "g" + (i + 1)), "100 deep");
    assertRefused(
        "<Workspace>" + "<Subpopulations><Population>".repeat(100_000), "nested too deeply");
  }

  @Test
  void damageIsNamed() throws IOException {
    String good = ranges(2, _ -> "");
    assertRefused("", "empty");
    assertRefused(good.substring(0, 200), "cut short");
    assertRefused("<html/>", "is not Gating-ML, a FlowJo workspace or a FACSDiva experiment");
    assertRefused("<Gating-ML/>", "holds no gates");
    assertRefused(
        "<Gating-ML xmlns='http://www.isac-net.org/std/Gating-ML/v1.5/gating'/>",
        "only Gating-ML 2.0");
    assertRefused(
        good.replace("min='1'", "min='1,5'"),
        "the gate g0 cannot be read: the dimension on line 1 has \"1,5\"");
    assertRefused(good.replace("'FCS'", "'Other'"), "needs the matrix Other");
    assertRefused(good.replace("g1", "g0"), "two gates have the id g0");
    assertRefused(ranges(1, _ -> "gone"), "needs gone");
  }

  @Test
  void anInvertedMatrixGivesWhatItsInverseDoes() throws IOException {
    String xml =
        """
        <Gating-ML><spectrumMatrix id='M' matrix-inverted-already='true'>
          <fluorochromes><fcs-dimension name='PE'/><fcs-dimension name='APC'/></fluorochromes>
          <detectors><fcs-dimension name='PE-A'/><fcs-dimension name='APC-A'/></detectors>
          <spectrum><coefficient value='1'/><coefficient value='-0.5'/></spectrum>
          <spectrum><coefficient value='0'/><coefficient value='1'/></spectrum></spectrumMatrix>
          <RectangleGate id='g'><dimension compensation-ref='M' min='0'><fcs-dimension name='APC'/></dimension></RectangleGate>
        </Gating-ML>\
        """;
    Strategy gates =
        GateFile.read(Files.writeString(folder.resolve("g.xml"), xml)).forTube(tube).strategy();
    assertThat(gates.apply(Readout.of(tube)).events("g").orElseThrow().stream().toArray())
        .isEqualTo(
            IntStream.range(0, tube.events())
                .filter(i -> tube.column(1)[i] >= 0.5 * tube.column(0)[i])
                .toArray());
  }
}
