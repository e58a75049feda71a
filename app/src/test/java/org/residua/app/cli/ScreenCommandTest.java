package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.report.PdfText;
import org.residua.app.report.Product;
import org.residua.app.workflow.lab.Tubes;
import org.residua.app.workflow.screen.CellLabels;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.simulate.Antigen;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.SimulatedSample;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventTable;
import org.residua.fcs.FcsWriter;
import org.residua.fcs.Sha256;

class ScreenCommandTest {
  @TempDir Path folder;
  private Path model;
  private Path out;

  @BeforeEach
  void writeModel() {
    model = folder.resolve("assay.residua");
    out = folder.resolve("out");
    ModelFile.write(Tubes.model(), model);
  }

  @Test
  void aTrainedModelFindsAnotherPatientsClone() throws IOException {
    Path control =
        Tubes.write(folder.resolve("control.fcs"), Tubes.tube(0).withLeukocytes(40_000), 1);
    Path cll = Tubes.write(folder.resolve("cll.fcs"), Tubes.tube(5000), 2);
    assertThat(
            Call.of("train", "--control", control, "--cll", cll, "--out", model, "--steps", 300)
                .out())
        .contains(
            "simulated data: 1 control and 1 known-CLL file",
            "A simulation from the lab's own cells");
    Tube patient = Tubes.tube(0).withClone(PlantedClone.of(8).withCells(2000));
    Call.of(
        "screen", Tubes.write(folder.resolve("a.fcs"), patient, 9), "--model", model, "--out", out);
    assertThat(json("a").get("cllCells").asInt()).isBetween(1800, 2200);
  }

  @Test
  void theJsonTheCellsAndThePdfTellOneResult() throws IOException {
    SimulatedSample sample = Tubes.tube(150).simulate(3);
    Path file = folder.resolve("a.b.fcs");
    FcsWriter.write(sample.labelled("truth"), file);

    Call call =
        Call.of("screen", file, "--model", model, "--out", out, "--cells", "--labels", "truth");
    assertThat(call.status()).isZero();
    assertThat(call.err()).isEmpty();
    JsonNode json = json("a.b");
    assertThat(json.get("category").asText()).isEqualTo("detected");
    assertThat(json.get("cllCells").asInt()).isBetween(135, 165);
    assertThat(json.at("/labels/mcc").asDouble()).isGreaterThan(0.9);
    assertThat(json.get("lodPercent").asDouble())
        .isEqualTo(2000.0 / json.get("leukocytes").asInt());
    List<String[]> rows =
        Files.readAllLines(out.resolve("a.b.cells.csv")).stream().map(r -> r.split(",")).toList();
    assertThat(rows.getFirst()).startsWith("event", "leukocyte", "probability", "cll");
    assertThat(rows).hasSize(1 + sample.table().events());
    assertThat(rows.stream().filter(row -> row[1].equals("1")))
        .hasSize(json.get("leukocytes").asInt());
    assertThat(rows.stream().filter(row -> row[3].equals("1")))
        .hasSize(json.get("cllCells").asInt())
        .allMatch(row -> Double.parseDouble(row[2]) > 0.1 && Double.parseDouble(row[2]) <= 1);
    assertThat(PdfText.of(out.resolve("a.b.pdf")))
        .contains(
            json.get("headline").asText(),
            "Preliminary",
            "SIMULATED",
            Product.RESEARCH_USE,
            Sha256.of(file))
        .doesNotContain("not detected");
  }

  @Test
  void eachBadFileGetsOneLineAndStopsNoOther() throws IOException {
    Path good = Tubes.write(folder.resolve("good.fcs"), Tubes.tube(0), 4);
    Path cut =
        Files.write(folder.resolve("cut.fcs"), Arrays.copyOf(Files.readAllBytes(good), 50_000));
    Path empty = Files.createFile(folder.resolve("empty.fcs"));
    Path other =
        Tubes.write(
            folder.resolve("other.fcs"),
            Tube.of(Cocktail.ERIC_CD45.without(Antigen.CD19)).withEvents(2000),
            5);
    Call call =
        Call.of(
            "screen",
            folder.resolve("gone.fcs"),
            cut,
            empty,
            good,
            other,
            "--model",
            model,
            "--out",
            out);
    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err().lines().map(line -> line.split(": ", -1)[1]))
        .containsExactly("gone.fcs", "cut.fcs", "empty.fcs");
    assertThat(json("good").get("category").asText()).isEqualTo("insufficient-cells");
    assertThat(json("other").get("category").asText()).isEqualTo("not-evaluable");
    assertThat(json("other").get("percent").isNull()).isTrue();

    Call damaged = Call.of("screen", good, "--model", cut, "--out", out);
    assertThat(damaged.status()).isEqualTo(1);
    assertThat(damaged.err().lines()).singleElement().asString().contains("cut.fcs", "damaged");
  }

  @Test
  void theLabsLimitsTheDiagnosisAndTheWantOfAModelAllCount() throws IOException {
    Path file = Tubes.write(folder.resolve("a.fcs"), Tubes.tube(100), 6);
    Path first = Tubes.write(folder.resolve("first.fcs"), Tubes.tube(8000), 7);
    Call.of(
        "screen",
        file,
        "--model",
        model,
        "--out",
        out,
        "--lloq-cells",
        200,
        "--diagnostic",
        first,
        "--specimen",
        "BM");
    assertThat(json("a").get("category").asText()).isEqualTo("detected-below-lloq");
    assertThat(PdfText.of(out.resolve("a.pdf"))).contains("Bone marrow", "first.fcs");
    assertThat(Call.of("screen", file, "--out", out).status()).isZero();
    assertThat(json("a").get("category").asText()).isEqualTo("needs-review");
  }

  @Test
  void aWrongCallWritesNothing() {
    Stream.of(
            Call.of("screen", "x/a.fcs", "y/A.lmd", "--out", out),
            Call.of("screen", "a.fcs", out.resolve("a.cells.csv"), "--cells", "--out", out),
            Call.of("screen", "a.fcs", "--out", out, "--device", "abacus"),
            Call.of("screen", "a.fcs", "--out", out, "--lod-cells", 1),
            Call.of("screen", "a.fcs"),
            Call.of("train", "--control", model, "--out", model),
            Call.of("scream"))
        .forEach(
            call -> {
              assertThat(call.status()).as(call.err()).isEqualTo(2);
              assertThat(call.err()).hasLineCount(1);
            });
    assertThat(out).doesNotExist();
  }

  @Test
  void numberedClassesAreNotGuessedAt() {
    EventTable table =
        EventTable.builder("t").channel("class", "", new float[] {1, 2, 3, 2}).build();
    assertThatThrownBy(() -> CellLabels.positives(table, "class", Optional.empty()))
        .hasMessageContaining("--positive");
    assertThat(CellLabels.positives(table, "class", Optional.of("2")).stream())
        .containsExactly(1, 3);
  }

  @Test
  @Tag("acceptance")
  void theDemoGivesTheRightReportForEachPatient() throws IOException {
    assertThat(Call.of("demo", "--out", out).status()).isZero();
    assertThat(json("simulated-clear").get("category").asText()).isEqualTo("not-detected");
    assertThat(json("simulated-residual").get("percent").asDouble()).isBetween(0.016, 0.024);
    assertThat(json("simulated-heavy").get("percent").asDouble()).isBetween(33.0, 37.0);
    for (String stem : List.of("simulated-clear", "simulated-residual", "simulated-heavy")) {
      assertThat(json(stem).get("leukocytes").asInt()).isGreaterThan(500_000);
      assertThat(PdfText.of(out.resolve(stem + ".pdf")))
          .contains(json(stem).get("headline").asText());
    }
  }

  private JsonNode json(String stem) throws IOException {
    return new ObjectMapper().readTree(out.resolve(stem + ".json").toFile());
  }
}
