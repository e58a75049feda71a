package org.residua.engine.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.residua.engine.panel.Panel;
import org.residua.engine.prepare.Flag;
import org.residua.engine.prepare.Preparation;
import org.residua.engine.prepare.Sample;
import org.residua.engine.result.Category;
import org.residua.engine.result.MrdResult;
import org.residua.engine.scale.Compensation;
import org.residua.engine.simulate.Cocktail;
import org.residua.engine.simulate.PlantedClone;
import org.residua.engine.simulate.Tube;
import org.residua.fcs.EventFiles;
import org.residua.fcs.EventTable;
import org.residua.fcs.ValueScale;

/** However a tube is written, it gives the same result, or a question that names the cause. */
class RewrittenTubeTest {
  private static final Cocktail PANEL = Cocktail.ERIC_CD22_CD3;
  private static final EventTable TUBE =
      Tube.of(PANEL)
          .withEvents(12_000)
          .withClone(PlantedClone.of(7).withCells(200))
          .simulate(21)
          .table();

  /** What must agree. */
  private record Outcome(String verdict, int leukocytes, int cells, List<Flag> flags) {
    boolean agreesWith(Outcome plain) {
      return verdict.equals(plain.verdict)
          && Math.abs(leukocytes - plain.leukocytes) <= 0.03 * plain.leukocytes
          && Math.abs(cells - plain.cells) <= 0.03 * plain.cells;
    }
  }

  @TempDir Path dir;

  private static Outcome screened(EventTable table) {
    MrdResult result = TrainedAssays.screen(TrainedAssays.small(PANEL), table).result();
    return new Outcome(
        result.category().name(), result.leukocytes(), result.cllCells(), result.flags());
  }

  private static Outcome gated(EventTable table) {
    Sample sample = Preparation.prepare(table);
    return new Outcome(
        sample.flags().isEmpty() ? "" : Category.NEEDS_REVIEW.name(),
        sample.gates().leukocytes().cardinality(),
        sample.lymphocytes().tCells().cardinality(),
        sample.flags());
  }

  private void check(int from, int to, Function<EventTable, Outcome> analysis) throws IOException {
    Outcome plain = analysis.apply(TUBE);
    assertThat(plain.verdict()).isIn("", Category.DETECTED.name());
    List<String> faults = new ArrayList<>();
    for (int seed = from; seed < to; seed++) {
      Rewriting way = new Rewriting(TUBE, seed);
      Outcome got = analysis.apply(EventFiles.read(way.write(dir)));
      boolean asked =
          Category.NEEDS_REVIEW.name().equals(got.verdict())
              && got.flags().stream()
                  .anyMatch(
                      f ->
                          f.kind() == Flag.Kind.CHANNELS_UNCLEAR
                              && f.message().contains(way.cause));
      if (way.cause.isEmpty() ? !got.agreesWith(plain) : !asked) {
        faults.add(seed + ": " + way + " gave " + got + "\n");
      }
    }
    assertThat(faults).as("against " + plain).isEmpty();
  }

  @Test
  void twoHundredWaysAreGatedAlike() throws IOException {
    check(0, 200, RewrittenTubeTest::gated);
  }

  /** The last has a second CD19 channel that outranks the real one. */
  @Test
  void someWaysAreScreenedAlike() throws IOException {
    check(1_240, 1_255, RewrittenTubeTest::screened);
  }

  /** An arcsinh's cofactor and a logarithm's base are written in no file. */
  @Test
  void aTransformIsSeenThroughOrBlamed() {
    Outcome plain = screened(TUBE);
    Outcome logicle = screened(transformed(x -> 0.5 + arcsinh(x / 150) / 2.03));
    assertThat(logicle.agreesWith(plain)).as("%s", logicle).isTrue();
    assertThat(logicle.flags()).isEmpty();
    Outcome steep = screened(transformed(x -> arcsinh(x / 5)));
    assertThat(steep.verdict()).isEqualTo(Category.NEEDS_REVIEW.name());
    assertThat(steep.flags()).extracting(Flag::kind).contains(Flag.Kind.SCALE_UNCLEAR);
  }

  private static double arcsinh(double x) {
    return Math.log(x + Math.hypot(x, 1));
  }

  private static EventTable transformed(DoubleUnaryOperator curve) {
    EventTable linear = Compensation.apply(TUBE);
    EventTable.Builder shown = linear.toBuilder().scale(ValueScale.TRANSFORMED);
    for (int channel : Panel.of(linear).fluorescence()) {
      float[] values = linear.column(channel).clone();
      for (int event = 0; event < values.length; event++) {
        values[event] = (float) curve.applyAsDouble(values[event]);
      }
      shown.column(channel, values);
    }
    return shown.build();
  }

  @Test
  @Tag("acceptance")
  void threeHundredWaysAreScreenedAlike() throws IOException {
    check(1_000, 1_300, RewrittenTubeTest::screened);
  }
}
