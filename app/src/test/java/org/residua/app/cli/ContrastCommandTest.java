package org.residua.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.residua.engine.contrast.Mice;
import org.residua.fcs.NumericTable;
import org.residua.fcs.Shared;

class ContrastCommandTest {
  private static final String SMALL =
      "id,a,b,c\n1,1.5,2,3\n2,2.5,1,0\n3,0.5,,4\n4,3.5,5,1\n5,1,1,1\n";

  @TempDir private Path folder;

  @Test
  void aTableWithTextAndGapsGivesOneRowPerTargetRow() throws IOException {
    Mice mice = Mice.read();
    Call call =
        contrast(
            table("t.csv", mice.header(), mice.target()),
            table("b.csv", mice.header(), mice.background()),
            "--method",
            "sparse");
    assertThat(call.status()).as(call.err()).isZero();
    NumericTable embedding = NumericTable.read(folder.resolve("out/embedding.csv"));
    assertThat(embedding.names()).startsWith("t1", "t2");
    assertThat(embedding.rows()).isEqualTo(270);
    assertThat(mice.silhouette(embedding.columns().subList(0, 2).toArray(float[][]::new)))
        .isGreaterThan(0.45);
    assertThat(Files.readAllLines(folder.resolve("out/loadings.csv")))
        .hasSize(78)
        .startsWith("marker,t1,t2,weight,shift");
    assertThat(ImageIO.read(folder.resolve("out/plot.png").toFile()).getWidth())
        .isGreaterThan(1000);
  }

  @Test
  void realCllLeadsWithCd43AndCd79b() {
    Path data = Shared.path("data/ucsd-cll");
    Call call =
        contrast(data.resolve("7420.tsv"), data.resolve("8604.tsv"), data.resolve("batch2_11.tsv"));
    assertThat(
            call.out()
                .lines()
                .filter(line -> line.startsWith("Leading markers"))
                .findFirst()
                .orElseThrow())
        .containsPattern(": (\\w+, ){0,2}CD43")
        .containsPattern(": (\\w+, ){0,2}CD79b");
    NumericTable embedding = NumericTable.read(folder.resolve("out/embedding.csv"));
    assertThat(embedding.rows()).isEqualTo(27_943);
    float[] t1 = embedding.columns().getFirst();
    assertThat(IntStream.range(0, t1.length).filter(row -> Float.isFinite(t1[row])).count())
        .isBetween(8_000L, 12_000L);
  }

  @Test
  void columnsPairUpByNameAndRowNumbersStayOut() throws IOException {
    Path target = write("t.csv", SMALL);
    Call plain = contrast(target, write("b.csv", SMALL));
    String expected = Files.readString(folder.resolve("out/embedding.csv"));
    Call other =
        contrast(
            target,
            write(
                "other.csv", "C;A;extra;B\n3;1,5;7;2\n0;2,5;8;1\n4;0,5;1;\n1;3,5;2;5\n1;1;3;1\n"));
    assertThat(plain.out()).contains("Left out: id (a time, label or row number)");
    assertThat(other.out()).contains("extra (not in t.csv)");
    assertThat(folder.resolve("out/embedding.csv")).hasContent(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a,b/1,2/3,4|--seed=1|1|b.csv: has 2 rows, and a contrast needs 3",
        "p,q/1,2/3,4/5,7|--seed=1|1|t.csv: shares 0 numeric columns with b.csv",
        "a,b/1,2/3,4/5,7|--channels=a,z|1|t.csv: has no numeric column z",
        "a,b/1,2/3,4/5,7|--alpha=-1|2|The alpha must be from 0",
        "a,b/1,2/3,4/5,7|--noise-prior=1|2|A prior is a shape and a scale",
        "a,b/1,2/3,4/5,7|--population=t-cells|2|b-lineage, leukocytes or table"
      })
  void refusesInOneLineAndWritesNothing(String rows, String option, int status, String message)
      throws IOException {
    Call call = contrast(write("t.csv", SMALL), write("b.csv", rows.replace('/', '\n')), option);
    assertThat(call.status()).isEqualTo(status);
    assertThat(call.err()).hasLineCount(1).contains(message);
    assertThat(folder.resolve("out/embedding.csv")).doesNotExist();
  }

  @Test
  void neverWritesOverAnInput() throws IOException {
    Files.createDirectory(folder.resolve("out"));
    Path target = write("out/loadings.csv", SMALL);
    assertThat(contrast(target, write("b.csv", SMALL)).status()).isEqualTo(Cli.WRONG_CALL);
    assertThat(target).hasContent(SMALL);
  }

  private Call contrast(Path target, Object... background) {
    List<Object> words =
        new ArrayList<>(
            List.of(
                "contrast", "--out", folder.resolve("out"), "--target", target, "--background"));
    words.addAll(List.of(background));
    return Call.of(words.toArray());
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private Path table(String name, List<String> header, List<List<String>> rows) throws IOException {
    return Files.write(
        folder.resolve(name),
        Stream.concat(Stream.of(header), rows.stream()).map(row -> String.join(",", row)).toList());
  }
}
