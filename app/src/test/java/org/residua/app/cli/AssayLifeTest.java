package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.app.report.PdfText;
import org.residua.app.workflow.lab.Lab;
import org.residua.app.workflow.lab.Tubes;
import org.residua.engine.assay.Origin;

/** An assay set up, checked and trained again from the command line. */
class AssayLifeTest {
  @TempDir Path folder;

  private Call call(Object... words) {
    return Call.of(
        Stream.concat(Stream.of(words), Stream.of("--lab", folder.resolve("lab"))).toArray());
  }

  private String done(Object... words) {
    Call call = call(words);
    assertThat(call.status()).as(call.err()).isZero();
    return call.out();
  }

  private JsonNode check(Object... more) throws IOException {
    done(
        Stream.concat(
                Stream.of("assay", "check", 1, "--out", folder.resolve("check")), Stream.of(more))
            .toArray());
    return new ObjectMapper().readTree(folder.resolve("check/check.json").toFile());
  }

  @Test
  void aModelFromOutsideFindsItsFilesIsCheckedAndIsTrainedAgainWithACorrection()
      throws IOException {
    Path files = folder.resolve("files");
    Path control = Tubes.write(files.resolve("control.fcs"), Tubes.tube(0), 1);
    Path other = Tubes.write(files.resolve("other.fcs"), Tubes.tube(0), 2);
    Path cll = Tubes.write(files.resolve("cll.fcs"), Tubes.tube(3000), 3);
    Path model = Files.createDirectory(folder.resolve("models")).resolve("m.residua");
    assertThat(
            Call.of(
                    "train",
                    "--control",
                    control,
                    other,
                    "--cll",
                    cll,
                    "--steps",
                    700,
                    "--out",
                    model)
                .out())
        .contains("A simulation from the lab's own cells")
        .doesNotContain("anchors");
    done("lab", "init");
    assertThat(
            call("assay", "add", "ERIC", model, "--training-files", folder.resolve("typo")).err())
        .contains("typo", "no such folder");
    assertThat(done("assay", "add", "ERIC", model)).doesNotContain("not found");

    JsonNode first = check();
    assertThat(first.path("tubes").asInt()).as("filled up after brief training").isEqualTo(200);
    assertThat(done("worklist", "--all")).as("a check makes no cases").doesNotContain(".fcs");
    assertThat(first.path("donors").asInt()).isEqualTo(2);
    assertThat(first.at("/clear/0/specimen").asText()).isEqualTo("blood");
    assertThat(first.at("/clear/0/review/high").asDouble())
        .as("two donors prove little")
        .isGreaterThan(0.4);
    assertThat(PdfText.of(folder.resolve("check/check.pdf")))
        .contains("SIMULATION", "Typical CLL", "nothing about marrow");
    assertThat(check("--more", 6).path("tubes").asInt()).isEqualTo(first.path("tubes").asInt() + 6);

    assertThat(done("assay", "set-up", "ERIC", "--from", 1))
        .containsPattern("cll.fcs +Known CLL +Plain CLL")
        .contains("Missing: A normal marrow", "--confirm");
    assertThat(done("assay", "list")).doesNotContain("v2");
    done("case", "edit", 1, "--remove", "0-9999");
    done("assay", "set-up", "ERIC", "--from", 1, "--leave-out", other, "--confirm", "--steps", 200);
    try (Lab lab = Lab.open(folder.resolve("lab"))) {
      List<Origin.TrainingFile> used = lab.assays().load(lab.assays().get(2)).origin().files();
      assertThat(used)
          .extracting(Origin.TrainingFile::name)
          .containsExactly("control.fcs", "cll.fcs");
      assertThat(used.getLast().cloneCells())
          .isEqualTo(lab.index().get(1).result().orElseThrow().cllCells())
          .isLessThan(2000);
    }
    assertThat(call("assay", "retrain", "nothing").err())
        .contains("there is no assay 'nothing'", "ERIC");
  }

  @Test
  void aModelWithoutItsFilesSaysSoAndHowToGiveThem() {
    done("lab", "init");

    assertThat(done("assay", "add", "Old", "src/test/resources/fixtures/1.0.0/model.residua"))
        .contains("Training files not found", "--training-files");
    assertThat(call("assay", "check", 1, "--out", folder.resolve("check")).err())
        .contains("needs the files that Old v1 was trained on", "--training-files");
    assertThat(done("quality", "list")).contains("No control has been run");
  }
}
