package org.residua.engine.compute.simd;

import static jdk.incubator.vector.FloatVector.fromArray;
import static org.residua.engine.compute.simd.Lanes.FLOATS;
import static org.residua.engine.compute.simd.Lanes.WIDTH;

import jdk.incubator.vector.FloatVector;
import org.residua.engine.compute.CounterNoise;

/** Nothing but fused multiply-adds in registers: the most that a core can do, as a yardstick. */
public final class FmaPeak {
  /** Enough independent sums to hide each one's latency, and few enough for 16 registers. */
  private static final int SUMS = 12;

  private static final int TURNS = 10_000;

  /** The floating-point operations in one {@link #run}. */
  public static final long OPERATIONS = 2L * SUMS * WIDTH * TURNS;

  private final float[] values = new float[(SUMS + 2) * WIDTH];

  /** Starts from noise, since a core draws less power, and so may run faster, on zeros. */
  public FmaPeak() {
    CounterNoise noise = new CounterNoise(1);
    for (int i = 0; i < values.length; i++) {
      values[i] = noise.uniform(i);
    }
  }

  public void run() {
    FloatVector a = fromArray(FLOATS, values, SUMS * WIDTH);
    FloatVector b = fromArray(FLOATS, values, (SUMS + 1) * WIDTH);
    var c0 = fromArray(FLOATS, values, 0);
    var c1 = fromArray(FLOATS, values, WIDTH);
    var c2 = fromArray(FLOATS, values, 2 * WIDTH);
    var c3 = fromArray(FLOATS, values, 3 * WIDTH);
    var c4 = fromArray(FLOATS, values, 4 * WIDTH);
    var c5 = fromArray(FLOATS, values, 5 * WIDTH);
    var c6 = fromArray(FLOATS, values, 6 * WIDTH);
    var c7 = fromArray(FLOATS, values, 7 * WIDTH);
    var c8 = fromArray(FLOATS, values, 8 * WIDTH);
    var c9 = fromArray(FLOATS, values, 9 * WIDTH);
    var c10 = fromArray(FLOATS, values, 10 * WIDTH);
    var c11 = fromArray(FLOATS, values, 11 * WIDTH);
    for (int turn = 0; turn < TURNS; turn++) {
      c0 = a.fma(b, c0);
      c1 = a.fma(b, c1);
      c2 = a.fma(b, c2);
      c3 = a.fma(b, c3);
      c4 = a.fma(b, c4);
      c5 = a.fma(b, c5);
      c6 = a.fma(b, c6);
      c7 = a.fma(b, c7);
      c8 = a.fma(b, c8);
      c9 = a.fma(b, c9);
      c10 = a.fma(b, c10);
      c11 = a.fma(b, c11);
    }
    c0.intoArray(values, 0);
    c1.intoArray(values, WIDTH);
    c2.intoArray(values, 2 * WIDTH);
    c3.intoArray(values, 3 * WIDTH);
    c4.intoArray(values, 4 * WIDTH);
    c5.intoArray(values, 5 * WIDTH);
    c6.intoArray(values, 6 * WIDTH);
    c7.intoArray(values, 7 * WIDTH);
    c8.intoArray(values, 8 * WIDTH);
    c9.intoArray(values, 9 * WIDTH);
    c10.intoArray(values, 10 * WIDTH);
    c11.intoArray(values, 11 * WIDTH);
  }
}
