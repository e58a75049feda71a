package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.workflow.validate.ValidationSheet;
import org.residua.engine.assay.ModelFile;
import org.residua.engine.screen.TrainedAssays;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.FcsWriter;

class ValidateCommandTest {
  @TempDir private static Path folder;

  @BeforeAll
  static void simulate() {
    ModelFile.write(TrainedAssays.small(Cocktail.ERIC_CD22_CD3), folder.resolve("m.residua"));
    double[] percents = {0, 0, 0.2, 2, 20};
    for (int i = 0; i < percents.length; i++) {
      Tube tube = Tube.of(Cocktail.ERIC_CD22_CD3).withLeukocytes(40_000);
      var sample = tube.withClone(PlantedClone.of(i).withFraction(percents[i] / 100)).simulate(i);
      FcsWriter.write(sample.labelled("truth"), folder.resolve("s" + i + ".fcs"));
    }
  }

  @Test
  void measuresPlantedLevels() throws IOException {
    Call call =
        validate("file,expected,labels\ns0.fcs,0,\ns2.fcs,0.2,truth\ns3.fcs,,truth\ns4.fcs,20,\n");
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out()).contains("100.0% (3 of 3; 95% interval 29.2-100.0%)", "Simulated data");
    JsonNode figures = figures();
    assertThat(figures.at("/specificity/value").asDouble()).isOne();
    assertThat(figures.at("/linearity/slope").asDouble()).isCloseTo(1, within(0.05));
    assertThat(figures.at("/blandAltman/biasLog10").asDouble()).isCloseTo(0, within(0.05));
    assertThat(figures.at("/perCell/f1").asDouble()).isGreaterThan(0.95);
    assertThat(figures.at("/samples/2/expectedPercent").asDouble()).isCloseTo(2, within(0.1));
    assertThat(Files.readAllLines(folder.resolve("out/samples.csv"))).hasSize(5);
    assertThat(folder.resolve("out/validation.pdf")).isNotEmptyFile();
  }

  @Test
  void countsMissesAndFalseAlarmsAndGoesOnPastABadFile() throws IOException {
    Call call = validate("file,expected\ngone.fcs,1\ns0.fcs,1\ns1.fcs,0.001\ns2.fcs,0\ns2.fcs,0\n");
    assertThat(call.status()).isOne();
    assertThat(call.err().lines()).hasSize(2);
    assertThat(call.err()).contains("gone.fcs", "is the same file as s2.fcs");
    assertThat(figures().findValuesAsText("outcome"))
        .containsExactly("false-negative", "below-lod", "false-positive");
    assertThat(figures().at("/limitOfBlankCells").asDouble()).isCloseTo(80, within(10.0));
    assertThat(figures().at("/linearity/slope").isNull()).isTrue();
  }

  @Test
  void readsASheetAsASpreadsheetSavesIt() throws IOException {
    Path sheet = folder.resolve("saved.csv");
    Files.writeString(
        sheet,
        "Dilutions;\r\n\r\n"
            + "File Name;Expected (%)\r\n"
            + "run\\a.fcs;0,025 %\r\n"
            + ";\r\n"
            + "b.fcs;Negative\r\n");
    List<ValidationSheet.Entry> entries = ValidationSheet.read(sheet, Optional.empty()).entries();
    assertThat(entries).extracting(e -> e.expected().orElseThrow()).containsExactly(0.025, 0.0);
    assertThat(entries.getFirst().file()).isEqualTo(folder.resolve("run/a.fcs"));
  }

  @Test
  void refusesALevelThatIsMissingOrNoLevel() throws IOException {
    for (String level : List.of("", "<0.01", "140", "some")) {
      Call call = validate("file,expected\ns0.fcs,0\ns1.fcs," + level + "\n");
      assertThat(call.status()).isOne();
      assertThat(call.err()).contains("sheet.csv", "line 3");
    }
  }

  private static Call validate(String sheet) throws IOException {
    Path file = Files.writeString(folder.resolve("sheet.csv"), sheet);
    Path model = folder.resolve("m.residua");
    return Call.of("validate", "--model", model, file, "--out", folder.resolve("out"));
  }

  private static JsonNode figures() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("out/validation.json").toFile());
  }
}
