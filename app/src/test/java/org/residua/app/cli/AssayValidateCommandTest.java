package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.report.PdfText;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.fcs.FcsWriter;

/** A validation with no sheet, from each kind of truth, kept with its model. */
class AssayValidateCommandTest {
  @TempDir Path folder;

  private Call call(Object... words) {
    return Call.of(
        Stream.concat(Stream.of(words), Stream.of("--lab", folder.resolve("lab"))).toArray());
  }

  private Path tube(String name, int cells, int seed) {
    return Tubes.write(folder.resolve(name + ".fcs"), Tubes.tube(cells), seed);
  }

  private JsonNode figures(String out) throws IOException {
    return new ObjectMapper().readTree(folder.resolve(out).resolve("validation.json").toFile());
  }

  @BeforeEach
  void aLabWithADraft() {
    ModelFile.write(Tubes.model(), folder.resolve("m.residua"));
    call("lab", "init");
    assertThat(call("assay", "add", "ERIC", folder.resolve("m.residua")).err()).isEmpty();
  }

  @Test
  void aDilutionSeriesIsMeasuredKeptAndReopened() throws IOException {
    Call done =
        call(
            "assay",
            "validate",
            1,
            tube("neat", 8000, 1) + "=1:1",
            tube("tenth", 800, 2) + "=1 in 10",
            tube("hundredth", 80, 3) + "=1:100",
            tube("typed", 200, 4) + "=1,0 %",
            tube("blank", 0, 5) + "=blank",
            "--out",
            folder.resolve("first"));
    assertThat(done.err()).isEmpty();
    assertThat(done.out()).contains("3 of 3 positive samples detected", "1 of 1 blanks clear");
    JsonNode samples = figures("first").path("samples");
    assertThat(samples).as("the sample that gave the level is not judged by it").hasSize(4);
    assertThat(samples.get(1).path("expectedPercent").asDouble())
        .isCloseTo(0.4, withinPercentage(10));
    assertThat(call("worklist").out()).doesNotContain("Needs review");
    assertThat(call("import", folder.resolve("typed.fcs")).err()).isEmpty();
    assertThat(call("worklist").out()).as("imported as a sample").contains("Needs review");

    assertThat(call("assay", "validation", 1, "--out", folder.resolve("again")).out())
        .contains(done.out());
    assertThat(figures("again")).isEqualTo(figures("first"));
    assertThat(PdfText.of(folder.resolve("again/validation.pdf")))
        .contains("a dilution series from", "neat.fcs");
    assertThat(call("audit", "verify").status()).isZero();

    assertThat(
            call(
                    "assay",
                    "validate",
                    1,
                    "2=1:10",
                    "--undiluted",
                    30,
                    "--out",
                    folder.resolve("typed"))
                .err())
        .isEmpty();
    assertThat(figures("typed").at("/samples/0/expectedPercent").asDouble()).isEqualTo(3);
  }

  @Test
  void theLabsOwnGateGivesTheTruthAboutEachCell() throws IOException {
    SimulatedSample sample = Tubes.tube(300).simulate(6);
    Path file = folder.resolve("gated.fcs");
    FcsWriter.write(sample.labelled("Planted"), file);
    Path gates =
        Files.writeString(
            folder.resolve("gates.xml"),
            """
            <g:Gating-ML xmlns:g="http://www.isac-net.org/std/Gating-ML/v2.0/gating"
                xmlns:d="http://www.isac-net.org/std/Gating-ML/v2.0/datatypes">
              <g:RectangleGate g:id="CLL">
                <g:dimension g:compensation-ref="uncompensated" g:min="0.5">
                  <d:fcs-dimension d:name="Planted"/>
                </g:dimension>
              </g:RectangleGate>
            </g:Gating-ML>
            """);
    assertThat(
            call(
                    "assay",
                    "validate",
                    1,
                    file,
                    "--gates",
                    gates,
                    "--truth",
                    "CLL",
                    "--out",
                    folder.resolve("out"))
                .err())
        .isEmpty();
    JsonNode cells = figures("out").path("perCell");
    assertThat(cells.path("truePositives").asInt() + cells.path("falseNegatives").asInt())
        .isEqualTo(sample.cloneCells());
    assertThat(cells.path("f1").asDouble()).isGreaterThan(0.9);
  }

  @Test
  void whatCannotBeATruthIsRefusedByName() {
    Path file = tube("a", 0, 7);
    assertThat(call("assay", "validate", 1, file + "=<0.01").err())
        .contains("a.fcs", "'<0.01' is not");
    assertThat(call("assay", "validate", 1, file).err()).contains("a.fcs: give its expected level");
    assertThat(call("assay", "validate", 1, "1=1:10").err()).contains("undiluted");
    assertThat(call("assay", "validate", 1, "1=signed").err()).contains("no signed level");
    assertThat(call("assay", "validation", 1).err()).contains("no validation is kept");
  }
}
