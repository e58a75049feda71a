package org.residua.engine.contrast;

import java.util.Random;

/**
 * Three faint classes under a strong background that winds through every direction, so that no
 * plane is free of it. A target row's class is its number modulo three.
 *
 * @param clean the target without its background and noise
 */
record Curved(ContrastData data, float[][] clean) {
  private static final int WIDTH = 24;

  static Curved draw(long seed, int rows) {
    Random random = new Random(seed);
    float[][] target = new float[WIDTH][rows];
    float[][] background = new float[WIDTH][rows];
    float[][] clean = new float[WIDTH][rows];
    double[][] places = new double[2 * rows][];
    for (int row = 0; row < places.length; row++) {
      places[row] = new double[] {random.nextGaussian(), random.nextGaussian()};
    }
    for (int i = 0; i < WIDTH; i++) {
      double[] wave = {random.nextGaussian(), random.nextGaussian(), random.nextDouble(7)};
      double[] classes = {random.nextGaussian(), random.nextGaussian(), random.nextGaussian()};
      for (int row = 0; row < rows; row++) {
        clean[i][row] = (float) (0.5 * classes[row % 3]);
        target[i][row] = clean[i][row] + shared(wave, places[row], random);
        background[i][row] = shared(wave, places[rows + row], random);
      }
    }
    return new Curved(new ContrastData(PlantedFactors.names(WIDTH), target, background), clean);
  }

  private static float shared(double[] wave, double[] place, Random random) {
    double phase = wave[0] * place[0] + wave[1] * place[1] + wave[2];
    return (float) (3 * Math.sin(phase) + 0.2 * random.nextGaussian());
  }
}
