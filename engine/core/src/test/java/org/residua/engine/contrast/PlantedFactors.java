package org.residua.engine.contrast;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.ejml.simple.SimpleMatrix;

/** Data drawn from the linear model itself, with the loadings that made it. */
record PlantedFactors(ContrastData data, double[][] own, float[][] latent) {
  static final double NOISE = 0.5;

  /** W is zero beyond its first {@code markers} columns. S is twice as strong, so it leads PCA. */
  static PlantedFactors draw(long seed, int rows, int width, int shared, int markers) {
    Random random = new Random(seed);
    double[][] common = new double[shared][width];
    double[][] own = new double[2][width];
    for (int i = 0; i < width; i++) {
      for (double[] axis : common) {
        axis[i] = 2 * random.nextGaussian();
      }
      double angle = 2.4 * i;
      double length = i < markers ? random.nextDouble(1, 1.5) : 0;
      own[0][i] = length * Math.cos(angle);
      own[1][i] = length * Math.sin(angle);
    }
    float[][] target = new float[width][rows];
    float[][] background = new float[width][rows];
    add(target, common, random);
    add(background, common, random);
    float[][] latent = add(target, own, random);
    for (int i = 0; i < width; i++) {
      for (int row = 0; row < rows; row++) {
        target[i][row] += (float) (i + NOISE * random.nextGaussian());
        background[i][row] += (float) (NOISE * random.nextGaussian());
      }
    }
    return new PlantedFactors(new ContrastData(names(width), target, background), own, latent);
  }

  static List<String> names(int width) {
    return IntStream.range(0, width).mapToObj(i -> "m" + i).toList();
  }

  PlantedFactors withMissing(double share) {
    Random random = new Random(7);
    for (float[][] set : List.of(data.target(), data.background())) {
      for (float[] column : set) {
        for (int row = 0; row < column.length; row++) {
          column[row] = random.nextDouble() < share ? Float.NaN : column[row];
        }
      }
    }
    return this;
  }

  /** Throws a twentieth of the rows, or else of the single values, far away. */
  PlantedFactors withOutliers(boolean wholeRows) {
    Random random = new Random(8);
    for (float[][] set : List.of(data.target(), data.background())) {
      for (float[] column : set) {
        for (int row = 0; row < column.length; row++) {
          if (wholeRows ? row % 20 == 0 : random.nextInt(20) == 0) {
            column[row] = random.nextFloat(-100, 100);
          }
        }
      }
    }
    return this;
  }

  double length() {
    return new SimpleMatrix(own).normF();
  }

  /** The largest angle, in degrees, between the planted plane and the fitted one. */
  double angleTo(ContrastFit fit) {
    double[][] fitted =
        fit.markers().stream().map(ContrastFit.Marker::loadings).toArray(double[][]::new);
    return angle(new SimpleMatrix(own).transpose(), new SimpleMatrix(fitted));
  }

  /** The lower canonical correlation between the planted t and the plotted one. */
  double agreement(ContrastFit fit) {
    return Math.cos(
        Math.toRadians(
            angle(
                new SimpleMatrix(latent).transpose(), new SimpleMatrix(fit.target()).transpose())));
  }

  private static double angle(SimpleMatrix a, SimpleMatrix b) {
    double[] cosines =
        a.svd(true).getU().transpose().mult(b.svd(true).getU()).svd().getSingularValues();
    return Math.toDegrees(Math.acos(Math.min(1, Math.min(cosines[0], cosines[1]))));
  }

  private static float[][] add(float[][] columns, double[][] loadings, Random random) {
    float[][] latent = new float[loadings.length][columns[0].length];
    for (int k = 0; k < loadings.length; k++) {
      for (int row = 0; row < latent[k].length; row++) {
        latent[k][row] = (float) random.nextGaussian();
        for (int i = 0; i < columns.length; i++) {
          columns[i][row] += (float) (loadings[k][i] * latent[k][row]);
        }
      }
    }
    return latent;
  }
}
