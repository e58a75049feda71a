package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixFileTest {
  @TempDir Path dir;

  private EventTable read(RawFcs file, String matrix) throws IOException {
    Path csv = Files.writeString(dir.resolve("matrix.csv"), matrix.replace('/', '\n'));
    return EventFiles.read(file.save(dir), ReadOptions.DEFAULTS.withMatrix(csv));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "FL1-A,FL2-A/1,0.125/0.5,1",
        "FL1-A,Note,FL2-A,Source/0.5,new lot,1,FL2-A/1,,0.125,FL1-A",
        ",FL1-A :: CD5,FL2-A :: CD19/FL2-A :: CD19,0.5,1/FL1-A :: CD5,1,0.125",
        ",FL1-A :: CD5FITC,FL2-A :: CD19 PE/FL1-A,1,0.125/FL2-A,0.5,1",
        "FL1-A :: CD5,FL2-A :: CD19/1,0.125/0.5,1",
        "Dye,<FL1-H>,<FL2-H>/FL1,-,12.5/FL2,50,",
        "Matrix of 3 May//;fl1.a;fl2.a/FITC;100;12,5/PE;50%;100"
      })
  void replacesTheFilesMatrixAndSaysSo(String matrix) throws IOException {
    EventTable table = read(new RawFcs().with("SPILL=garbled"), matrix);
    assertThat(table.spillover().orElseThrow().matrix())
        .isDeepEqualTo(new double[][] {{1, 0.125}, {0.5, 1}});
    assertThat(table.warnings())
        .singleElement()
        .extracting(FileWarning::message)
        .asString()
        .startsWith("The compensation matrix was replaced from matrix.csv");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      textBlock =
          """
          FL1-A,FL7-A/1,0/0,1 > tube.001 has no channel "FL7-A"
          ,FL1-A :: a,FL7-A :: b/FL1-A,1,0.3/FL7-A,0,1 > has no channel "FL7-A :: b"
          1,0.1/0.2,1 > has no header
          FL1-A,FL2-A/1,1/1,1 > cannot be inverted
          FL1-A,FL2-A/1.07,-0.13/-0.53,1.07 > must be 1
          FL1-A,FL2-A/1,0/0,1/0,0 > not a square matrix
          FL1-A,FL2-A/1,x/0,1 > line 2, column 2
          """)
  void aWrongMatrixIsRefused(String matrix, String cause) {
    assertThatThrownBy(() -> read(new RawFcs(), matrix))
        .hasMessageContainingAll("matrix.csv: ", cause);
  }

  @Test
  void compensatedValuesAreNotCompensatedAgain() {
    assertThatThrownBy(() -> read(new RawFcs().with("$P1N=Comp-FL1-A"), "FL1-A,FL2-A/1,0.1/0,1"))
        .hasMessageContaining("already compensated");
  }
}
