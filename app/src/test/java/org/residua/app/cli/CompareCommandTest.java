package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.compare.Spiked;
import org.residua.engine.metric.Confusion;
import org.residua.fcs.FcsWriter;

class CompareCommandTest {
  private static final Spiked FILE = Spiked.of(3000);

  @TempDir private static Path folder;

  @BeforeAll
  static void simulate() {
    FcsWriter.write(FILE.sample().labelled("label"), folder.resolve("a.fcs"));
  }

  @Test
  void theScoresFollowFromTheClustersThatItWrites() throws IOException {
    Call call = run("compare", "--labels=label", "--methods=Rclusterpp,hcdvae", "--steps=40");
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out()).contains("[simulated]", "batches, stopping");
    List<String> results = Files.readAllLines(folder.resolve("out/results.csv"));
    List<String> clusters = Files.readAllLines(folder.resolve("out/clusters.csv"));
    assertThat(results.getFirst()).startsWith("method,tpr,tnr,mcc,f1,seconds,");
    assertThat(clusters).hasSize(3001).first().isEqualTo("rclusterpp,hcdvae");
    String[] ward = results.get(1).split(",", -1);
    var calls =
        Confusion.of(
            3000, FILE.positive()::get, e -> clusters.get(e + 1).startsWith(ward[9] + ","));
    assertThat(Double.parseDouble(ward[4])).isCloseTo(calls.f1(), within(1e-9)).isGreaterThan(0.6);
    assertThat(folder.resolve("out/comparison.pdf")).isNotEmptyFile();
  }

  @Test
  void saysWhatIsWrongWithACall() {
    assertThat(run("compare", "--labels=label", "--methods=som").status()).isEqualTo(2);
    assertThat(run("compare", "--labels=label", "--repeats=0").status()).isEqualTo(2);
    assertThat(run("compare", "--labels=label", "--steps=40").err())
        .contains("at least 200 steps")
        .doesNotContain("Exception");
    assertThat(run("explore", "--classes=1").status()).isEqualTo(2);
    assertThat(run("compare", "--labels=truth").err()).contains("a.fcs", "truth");
    assertThat(run("compare", "--labels=label", "--channels=CD19,CD7").err()).contains("CD7");
    assertThat(run("compare", "--labels=label", "--channels=label").status()).isOne();
  }

  @Test
  void exploreNamesWhatSetsEachClassApart() throws IOException {
    Call call = run("explore", "--classes=7");
    assertThat(call.status()).as(call.err()).isZero();
    assertThat(call.out()).containsPattern("Class \\d.*CD5, CD19");
    assertThat(Files.readAllLines(folder.resolve("out/classes.csv"))).hasSize(3001);
  }

  private static Call run(String command, String... options) {
    Stream<Object> fixed =
        Stream.of(command, folder.resolve("a.fcs"), "--out", folder.resolve("out"));
    return Call.of(Stream.concat(fixed, Stream.of(options)).toArray());
  }
}
