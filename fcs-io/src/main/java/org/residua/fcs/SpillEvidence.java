package org.residua.fcs;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Asks the cells whether a matrix is still to be applied.
 *
 * <p>Cells that are bright in one dye are negative in most others. In raw values they stand above
 * the unstained cells there, and the matrix brings them back. In compensated values they are level
 * already, and the matrix drives them as far below zero. Cells that carry both dyes stay positive
 * either way, and so have no say: markers that rise together are not spill.
 */
final class SpillEvidence {
  private static final int SAMPLED = 8_192;
  private static final int LEAST_EVENTS = 500;

  /** The ranks of a dye's bright cells, common and rare. The very top is junk. */
  private static final double[][] BRIGHT = {{0.85, 0.97}, {0.975, 0.995}};

  /** A population is level with the unstained cells within this share of what the matrix moves. */
  private static final double LEVEL = 0.35;

  private double mended;
  private double spoilt;

  private SpillEvidence(float[][] measured, float[][] unmixed) {
    double[] unstained = new double[measured.length];
    double[] noise = new double[measured.length];
    for (int detector = 0; detector < measured.length; detector++) {
      float[] sorted = sorted(measured[detector]);
      unstained[detector] = Math.max(0, at(sorted, 0.25));
      noise[detector] = Math.max(unstained[detector], at(sorted, 0.25) - at(sorted, 0.02));
    }
    for (int dye = 0; dye < unmixed.length; dye++) {
      float[] own = unmixed[dye];
      float[] sorted = sorted(own);
      for (double[] ranks : BRIGHT) {
        int[] bright =
            IntStream.range(0, own.length)
                .filter(e -> own[e] >= at(sorted, ranks[0]) && own[e] <= at(sorted, ranks[1]))
                .toArray();
        for (int detector = 0; detector < measured.length && bright.length > 0; detector++) {
          if (detector != dye) {
            weigh(
                median(measured[detector], bright),
                median(unmixed[detector], bright),
                unstained[detector],
                noise[detector]);
          }
        }
      }
    }
  }

  /** Whether the matrix would plainly push negative cells below zero, and bring few back to it. */
  static boolean showsCompensated(EventTable table, Spillover matrix) {
    if (table.events() < LEAST_EVENTS) {
      return false;
    }
    int events = Math.min(SAMPLED, table.events());
    float[][] measured = new float[matrix.channels().size()][events];
    for (int detector = 0; detector < measured.length; detector++) {
      float[] column = table.column(matrix.channels().get(detector));
      for (int i = 0; i < events; i++) {
        measured[detector][i] = column[(int) ((long) i * table.events() / events)];
      }
    }
    SpillEvidence evidence = new SpillEvidence(measured, unmixed(measured, matrix.inverse()));
    return evidence.spoilt > 2 * evidence.mended;
  }

  private void weigh(double before, double after, double unstained, double noise) {
    double removed = before - after;
    if (removed > 2 * noise && removed > 0) {
      double weight = Math.min(removed / noise, 10);
      if (Math.abs(after) < LEVEL * removed || Math.abs(after - unstained) < LEVEL * removed) {
        mended += weight;
      } else if (after < 0 && before - unstained < LEVEL * removed) {
        spoilt += weight;
      }
    }
  }

  private static float[][] unmixed(float[][] measured, double[][] inverse) {
    float[][] unmixed = new float[measured.length][measured[0].length];
    for (int dye = 0; dye < unmixed.length; dye++) {
      for (int detector = 0; detector < measured.length; detector++) {
        float weight = (float) inverse[detector][dye];
        for (int event = 0; weight != 0 && event < unmixed[dye].length; event++) {
          unmixed[dye][event] += weight * measured[detector][event];
        }
      }
    }
    return unmixed;
  }

  /** Of 128 of the rows at most. */
  private static double median(float[] values, int[] rows) {
    float[] some = new float[Math.min(128, rows.length)];
    for (int i = 0; i < some.length; i++) {
      some[i] = values[rows[i * rows.length / some.length]];
    }
    return at(sorted(some), 0.5);
  }

  private static float[] sorted(float[] values) {
    float[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted;
  }

  private static float at(float[] sorted, double rank) {
    return sorted[(int) (rank * (sorted.length - 1))];
  }
}
