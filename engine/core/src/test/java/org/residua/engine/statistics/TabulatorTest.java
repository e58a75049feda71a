package org.residua.engine.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.apache.commons.statistics.descriptive.Mean;
import org.apache.commons.statistics.descriptive.Quantile;
import org.junit.jupiter.api.Test;
import org.residua.engine.linear.Columns;
import org.residua.engine.panel.Panel;
import org.residua.fcs.EventTable;

class TabulatorTest {
  private static final int EVENTS = 20_000;

  private final Random random = new Random(3);
  private final EventTable table = table();
  private final Tabulator tabulator = new Tabulator(table, Panel.of(table));

  private EventTable table() {
    float[] smooth = new float[EVENTS];
    float[] tied = new float[EVENTS];
    for (int i = 0; i < EVENTS; i++) {
      smooth[i] = (float) (300 * Math.sinh(1 + 2 * random.nextGaussian()));
      tied[i] = Math.max(0, 100 * random.nextInt(-3, 9));
    }
    return EventTable.builder("t")
        .channel("PE-A", "CD19", smooth)
        .channel("FSC-A", "", tied)
        .build();
  }

  private static BitSet rows(int from, int to) {
    return Columns.select(EVENTS, i -> i >= from && i < to);
  }

  @Test
  void intensitiesStayExactWhileAPopulationChanges() {
    Quantile outside = Quantile.withDefaults().with(Quantile.EstimationMethod.HF7);
    int[][] spans = {{0, 20_000}, {500, 19_000}, {0, 18_001}, {7, 8}, {7, 9}, {7, 12}, {9, 900}};
    for (int[] span : spans) {
      BitSet events = rows(span[0], span[1]);
      Figures figures =
          tabulator
              .tabulate(List.of(new Subset("p", "", events, events)), Denominators.NONE)
              .get(0);
      for (int channel = 0; channel < 2; channel++) {
        float[] column = table.column(channel);
        double[] values = events.stream().mapToDouble(i -> column[i]).toArray();
        double[] marks = outside.evaluate(values.clone(), 0.1587, 0.5, 0.8413);
        Intensity found = figures.intensities().get(channel);
        assertThat(found.median()).isCloseTo(marks[1], within(1e-9));
        assertThat(found.mean()).isCloseTo(Mean.of(values).getAsDouble(), within(1e-6));
        assertThat(found.robustCv())
            .isCloseTo(
                marks[1] > 0 ? 50 * (marks[2] - marks[0]) / marks[1] : Double.NaN, within(1e-6));
      }
    }
  }

  @Test
  void sharesAreOfTheirOwnDenominators() {
    Denominators against =
        new Denominators(
            Optional.of(rows(0, 10_000)),
            Optional.of(rows(0, 400)),
            Optional.of(new ChainSplit(rows(0, 375), rows(375, EVENTS))),
            OptionalDouble.of(6_000));
    List<Figures> figures =
        tabulator.tabulate(
            List.of(
                new Subset("CD5+", "Lymphocytes", rows(300, 500), rows(0, 800)),
                new Subset("None", "CD5+", new BitSet(), rows(300, 500))),
            against);
    assertThat(figures.getFirst())
        .extracting(
            Figures::count,
            Figures::percentOfParent,
            Figures::percentOfLeukocytes,
            Figures::percentOfBCells,
            Figures::perMicrolitre,
            Figures::kappaToLambda)
        .containsExactly(200, 25.0, 2.0, 25.0, 120.0, 3.0);
    assertThat(figures.getLast().intensities()).containsOnly(Intensity.NONE);
    assertThat(figures.getLast().kappaToLambda()).isNaN();
    assertThat(tabulator.channels()).containsExactly("CD19", "FSC-A");
  }
}
