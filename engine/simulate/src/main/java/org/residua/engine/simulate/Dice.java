package org.residua.engine.simulate;

import java.util.SplittableRandom;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Fast random draws for one thread: table look-ups and plain arithmetic, the same on any JVM. */
final class Dice {
  private static final int STEPS = 1 << 16;
  private static final float[] NORMAL = new float[STEPS];
  private static final float[] HEAVY = new float[STEPS];

  static {
    // Tukey's h distribution at h = 0.1 has tails much like Student's t on 6 degrees of freedom.
    var normal = NormalDistribution.of(0, 1);
    double toUnitVariance = StrictMath.pow(0.8, 0.75);
    for (int step = 0; step < STEPS / 2; step++) {
      double z = normal.inverseCumulativeProbability((step + 0.5) / STEPS);
      NORMAL[step] = (float) z;
      HEAVY[step] = (float) (z * StrictMath.exp(0.05 * z * z) * toUnitVariance);
      NORMAL[STEPS - 1 - step] = -NORMAL[step];
      HEAVY[STEPS - 1 - step] = -HEAVY[step];
    }
  }

  private final SplittableRandom random;
  private long bits;
  private int drawsLeft;

  /** Streams of one seed are unrelated to each other and to the streams of nearby seeds. */
  Dice(long seed, long stream) {
    random = new SplittableRandom(new SplittableRandom(seed).nextLong() + stream).split();
  }

  /** Ten to the power of x, to one part in 10,000. */
  static float exp10(float x) {
    float power = x * 3.321928f + 127;
    int whole = (int) power;
    float rest = power - whole;
    float fraction = 1 + rest * (0.695116f + rest * (0.227646f + rest * 0.077067f));
    return Float.intBitsToFloat(whole << 23) * fraction;
  }

  float normal() {
    return NORMAL[step()];
  }

  /** Unit variance, with tails out to nine standard deviations. */
  float heavy() {
    return HEAVY[step()];
  }

  /** Above 0 and below 1, in 65,536 steps. */
  float uniform() {
    return (step() + 0.5f) / STEPS;
  }

  double between(double low, double high) {
    return random.nextDouble(low, high);
  }

  /** A factor around 1 whose log10 has the given standard deviation. */
  float factor(double spread) {
    return exp10((float) spread * normal());
  }

  double exponential() {
    return random.nextExponential();
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  private int step() {
    if (drawsLeft == 0) {
      bits = random.nextLong();
      drawsLeft = 4;
    }
    int step = (int) bits & (STEPS - 1);
    bits >>>= 16;
    drawsLeft--;
    return step;
  }
}
