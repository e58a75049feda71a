package org.residua.fcs;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Small generated tables for tests. */
public final class SmallTables {
  private SmallTables() {}

  /** Linear, uncompensated events in which a fifth of the cells are positive for each marker. */
  public static EventTable stained(int events, long seed) {
    Random random = new Random(seed);
    float[][] values = new float[7][events];
    for (int i = 0; i < events; i++) {
      values[0][i] = i / 8f;
      values[1][i] = (float) random.nextGaussian(90_000, 20_000);
      values[2][i] = (float) random.nextGaussian(40_000, 9_000);
      for (int c = 3; c < 7; c++) {
        values[c][i] =
            (float)
                (random.nextInt(5) == 0
                    ? Math.exp(random.nextGaussian(9, 0.5))
                    : random.nextGaussian(60, 120));
      }
      float green = values[3][i];
      values[3][i] += 0.02f * values[4][i];
      values[4][i] += 0.25f * green;
    }
    return EventTable.builder("stained")
        .channel("Time", "", values[0])
        .channel("FSC-A", "", values[1])
        .channel("SSC-A", "", values[2])
        .channel("FITC-A", "CD19", values[3])
        .channel("PE-A", "CD5", values[4])
        .channel("APC-A", "CD20", values[5])
        .channel("PB-A", "CD43", values[6])
        .keyword("$TIMESTEP", "1")
        .spillover(new Spillover(List.of(3, 4), new double[][] {{1, 0.25}, {0.02, 1}}))
        .build();
  }

  /** The channels as plain CSV, headed by their titles. */
  public static String csv(EventTable table) {
    StringBuilder text =
        new StringBuilder(
            table.channels().stream()
                .map(Channel::title)
                .collect(Collectors.joining(",", "", "\n")));
    for (int event = 0; event < table.events(); event++) {
      int row = event;
      text.append(
          IntStream.range(0, table.channels().size())
              .mapToObj(c -> Float.toString(table.column(c)[row]))
              .collect(Collectors.joining(",", "", "\n")));
    }
    return text.toString();
  }
}
