package org.residua.engine.scale;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;
import org.residua.fcs.Shared;
import org.residua.fcs.SmallTables;
import org.residua.fcs.TextTable;
import org.residua.fcs.ValueScale;

class DisplayScaleTest {
  static final List<DisplayScale> SCALES =
      List.of(
          new Logicle(262_144, 1, 4.5, 0),
          new Logicle(1_000, 0, 4, 1),
          new Logicle(4_194_304, 2, 5.5, 0),
          new Arcsinh(150, -1_000, 262_144),
          Arcsinh.unstretched(500),
          new Linear(-10, 4_096));

  @Test
  void logicleMatchesTheStandardsTable() {
    TextTable truth = TextTable.read(Shared.path("fcs/logicle.csv"));
    assertThat(truth.rows()).isGreaterThan(50);
    for (int i = 0; i < truth.rows(); i++) {
      int row = i;
      ToDoubleFunction<String> cell =
          name -> truth.number(row, truth.requireColumn(name)).orElseThrow();
      Logicle scale =
          new Logicle(
              cell.applyAsDouble("T"),
              cell.applyAsDouble("W"),
              cell.applyAsDouble("M"),
              cell.applyAsDouble("A"));
      assertThat(scale.position(cell.applyAsDouble("x")))
          .as("line %s", truth.line(row))
          .isCloseTo(cell.applyAsDouble("y"), within(cell.applyAsDouble("tolerance")));
    }
  }

  @ParameterizedTest
  @FieldSource("SCALES")
  void columnsAgreeWithSingleValuesAndMapBack(DisplayScale scale) {
    Random random = new Random(1);
    float[] values = new float[5_000];
    for (int i = 1; i < values.length; i++) {
      values[i] = (float) (random.nextGaussian() * Math.pow(10, random.nextDouble(-4, 11)));
    }
    float[] positions = scale.positions(values);
    for (int i = 0; i < values.length; i++) {
      double exact = scale.position(values[i]);
      assertThat((double) positions[i])
          .isCloseTo(exact, within(2e-6 * Math.max(1, Math.abs(exact))));
      assertThat(scale.value(exact)).isCloseTo(values[i], within(1e-9 * (1 + Math.abs(values[i]))));
    }
  }

  @Test
  void theUnstretchedScaleIsPlainArcsinh() {
    assertThat(Arcsinh.unstretched(500).position(-5_000))
        .isCloseTo(-2.99822295029797, within(1e-12));
  }

  @Test
  void ticksAreRoundAndDoNotCrowdZero() {
    assertThat(new Linear(0, 262_144).ticks().stream().filter(Tick::major).map(Tick::label))
        .containsExactly("0", "50K", "100K", "150K", "200K", "250K");
    assertThat(
            new Logicle(262_144, 1, 4.5, 0).ticks().stream().filter(Tick::major).map(Tick::label))
        .containsExactly("-10³", "0", "10³", "10⁴", "10⁵");
  }

  @Test
  void onlyLinearFluorescenceIsTransformed() {
    EventTable linear = SmallTables.stained(100, 1);
    Panel panel = Panel.of(linear);
    assertThat(Scales.of(linear, panel, 1)).isEqualTo(new Linear(0, 262_144));
    assertThat(Scales.of(linear, panel, 3)).isInstanceOf(Logicle.class);
    EventTable shown = linear.toBuilder().scale(ValueScale.display(4_096)).build();
    assertThat(Scales.of(shown, panel, 3)).isEqualTo(new Linear(0, 4_096));
  }
}
