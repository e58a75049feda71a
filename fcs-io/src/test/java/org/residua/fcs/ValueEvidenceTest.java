package org.residua.fcs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the cells say of a file's scale and compensation. */
class ValueEvidenceTest {
  private static final EventTable RAW =
      SmallTables.stained(4_000, 1).toBuilder().keyword("$CYT", "Any").build();

  @TempDir Path dir;

  /** Saved as another program would, without this one's word on the scale. */
  private Path saved(EventTable table) throws IOException {
    Path file = dir.resolve("tube.fcs");
    FcsWriter.write(table, file);
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    return Files.writeString(
        file, bytes.replace(FcsWriter.SCALE, "ANOTHER_SCALE"), StandardCharsets.ISO_8859_1);
  }

  /** The matrix applied to some of its channels, and left in. */
  private static EventTable unmixed(EventTable table, int detectors) {
    Spillover matrix = table.spillover().orElseThrow();
    double[][] inverse = matrix.inverse();
    EventTable.Builder copy = table.toBuilder();
    for (int dye = 0; dye < detectors; dye++) {
      float[] values = new float[table.events()];
      for (int from = 0; from < inverse.length; from++) {
        float[] measured = table.column(matrix.channels().get(from));
        for (int event = 0; event < values.length; event++) {
          values[event] += (float) (inverse[from][dye] * measured[event]);
        }
      }
      copy.column(matrix.channels().get(dye), values);
    }
    return copy.build();
  }

  private static EventTable mapped(EventTable table, DoubleUnaryOperator curve, int... channels) {
    EventTable.Builder copy = table.toBuilder();
    for (int channel : channels) {
      float[] values = table.column(channel).clone();
      for (int event = 0; event < values.length; event++) {
        values[event] = (float) curve.applyAsDouble(values[event]);
      }
      copy.column(channel, values);
    }
    return copy.build();
  }

  private static double arcsinh(double value) {
    return Math.log(value / 150 + Math.hypot(value / 150, 1));
  }

  @Test
  void aMatrixThatWasLeftInIsNotAppliedAgain() throws IOException {
    assertThat(EventFiles.read(saved(RAW)).spilloverStatus()).isEqualTo(SpilloverStatus.OK);
    Path file = saved(unmixed(RAW, 2));
    assertThat(EventFiles.read(file).spilloverStatus()).isEqualTo(SpilloverStatus.ALREADY_APPLIED);
    assertThat(EventFiles.readAsFirstReleased(file, ReadOptions.DEFAULTS).spillover()).isPresent();
    Path csv = Files.writeString(dir.resolve("m.csv"), "FITC-A,PE-A\n1,0.25\n0.02,1");
    assertThatThrownBy(() -> EventFiles.read(file, ReadOptions.DEFAULTS.withMatrix(csv)))
        .hasMessageContainingAll("m.csv", "already compensated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"fcs/files/bd-facscanto2-8-colour-spill.fcs", "gating/diva/124500.fcs"})
  void realCellsTellRawValuesFromCompensatedOnes(String name) throws IOException {
    EventTable raw = EventFiles.read(Shared.path(name));
    assertThat(raw.spilloverStatus()).isEqualTo(SpilloverStatus.OK);
    EventTable compensated = unmixed(raw, raw.spillover().orElseThrow().channels().size());
    assertThat(EventFiles.read(saved(compensated)).spilloverStatus())
        .isEqualTo(SpilloverStatus.ALREADY_APPLIED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<%s>", "X.%s.", "Comp-%s", "%s (comp)", "%s [Unmixed]"})
  void onlyTheChannelsThatAreStillRawAreUnmixed(String mark) throws IOException {
    Channel done = new Channel(mark.formatted("FITC-A"), "CD19", 262_144);
    EventTable read = EventFiles.read(saved(unmixed(RAW, 1).toBuilder().describe(3, done).build()));
    for (int channel : List.of(3, 4)) {
      assertThat(unmixed(read, 2).column(channel))
          .containsExactly(unmixed(RAW, 2).column(channel), within(0.1f));
    }
  }

  @Test
  void aMatrixInPercentOverHeightsServesTheAreas() throws IOException {
    EventTable both =
        RAW.toBuilder()
            .channel("FITC-H", "", RAW.column(3))
            .channel("PE-H", "", RAW.column(4))
            .spillover(new Spillover(List.of(7, 8), new double[][] {{100, 25}, {2, 100}}))
            .build();
    assertThat(unmixed(EventFiles.read(saved(both)), 4).column(4))
        .containsExactly(unmixed(RAW, 2).column(4), within(0.1f));
  }

  @Test
  void aMatrixMayBeInAnyUnitOrLeaveItsDiagonalAtZero() throws IOException {
    for (double[][] rows : new double[][][] {{{1000, 250}, {20, 1000}}, {{0, 25}, {2, 0}}}) {
      EventTable written = RAW.toBuilder().spillover(new Spillover(List.of(3, 4), rows)).build();
      assertThat(EventFiles.read(saved(written)).spillover().orElseThrow().matrix())
          .isDeepEqualTo(new double[][] {{1, 0.25}, {0.02, 1}});
    }
  }

  @Test
  void stainsMayBeTransformedBesideLinearChannels() throws IOException {
    EventTable read = EventFiles.read(saved(mapped(RAW, ValueEvidenceTest::arcsinh, 3, 4, 5)));
    assertThat(read.spillover()).isEmpty();
    assertThat(IntStream.of(3, 6).mapToObj(channel -> ChannelScales.of(read, channel)))
        .containsExactly(ValueScale.TRANSFORMED, ValueScale.LINEAR);
    assertThat(ChannelScales.scatterDecades(read, 2)).isEmpty();
    EventTable display = mapped(RAW, value -> 900 + 500 * arcsinh(value), 3, 4, 5, 6);
    assertThat(EventFiles.read(saved(display)).scale()).isEqualTo(ValueScale.display(4_096));
  }

  @Test
  void aStatedScaleIsObeyedOrRefused() throws IOException {
    Path raw = saved(RAW);
    for (ValueScale scale : List.of(ValueScale.TRANSFORMED, ValueScale.display(1_024))) {
      assertThatThrownBy(() -> EventFiles.read(raw, ReadOptions.DEFAULTS.withScale(scale)))
          .hasMessageContaining("tube.fcs: cannot be read as " + scale.id());
    }
    Path real = Shared.path("awkward/peacoqc-transformed.fcs");
    assertThat(EventFiles.read(real).scale()).isEqualTo(ValueScale.TRANSFORMED);
    for (ValueScale scale : List.of(ValueScale.TRANSFORMED, ValueScale.LINEAR)) {
      assertThat(EventFiles.read(real, ReadOptions.DEFAULTS.withScale(scale)).scale())
          .isEqualTo(scale);
    }
  }
}
