package org.residua.engine.linear;

/** Sums of products of columns, always in the same order, so that they repeat bit for bit. */
public final class Products {
  private Products() {}

  /**
   * Adds the product of every pair of columns, over their first {@code rows} values, to the lower
   * triangle of {@code sums}. Entries just above the diagonal are left with no meaning.
   */
  public static void addPairs(double[][] columns, int rows, double[][] sums) {
    int last = columns.length - 1;
    for (int i = last; i >= 0; i -= 2) {
      // Two columns against four: eight independent sums keep the multipliers busy.
      double[] upper = columns[i];
      double[] lower = columns[Math.max(i - 1, 0)];
      for (int j = 0; j <= i; j += 4) {
        double[] a = columns[j];
        double[] b = columns[Math.min(j + 1, last)];
        double[] c = columns[Math.min(j + 2, last)];
        double[] d = columns[Math.min(j + 3, last)];
        double ua = 0;
        double ub = 0;
        double uc = 0;
        double ud = 0;
        double la = 0;
        double lb = 0;
        double lc = 0;
        double ld = 0;
        for (int row = 0; row < rows; row++) {
          double u = upper[row];
          double l = lower[row];
          ua += u * a[row];
          ub += u * b[row];
          uc += u * c[row];
          ud += u * d[row];
          la += l * a[row];
          lb += l * b[row];
          lc += l * c[row];
          ld += l * d[row];
        }
        add(sums[i], j, ua, ub, uc, ud);
        if (i > 0) {
          add(sums[i - 1], j, la, lb, lc, ld);
        }
      }
    }
  }

  /** Fills the upper triangle from the lower, and multiplies both by a factor. */
  public static void mirror(double[][] sums, double factor) {
    for (int i = 0; i < sums.length; i++) {
      for (int j = 0; j <= i; j++) {
        sums[i][j] *= factor;
        sums[j][i] = sums[i][j];
      }
    }
  }

  public static double dot(double[] a, double[] b) {
    double sum = 0;
    for (int i = 0; i < a.length; i++) {
      sum += a[i] * b[i];
    }
    return sum;
  }

  /** Adds {@code factor} times {@code values} to {@code sums}. */
  public static void addScaled(double[] sums, double factor, double[] values) {
    for (int i = 0; i < sums.length; i++) {
      sums[i] += factor * values[i];
    }
  }

  private static void add(double[] sums, int from, double... values) {
    for (int k = 0; k < values.length && from + k < sums.length; k++) {
      sums[from + k] += values[k];
    }
  }
}
