package org.residua.engine.compute.simd;

import static org.residua.engine.compute.Matrix.GROUP;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;
import org.residua.engine.compute.CounterNoise;
import org.residua.engine.compute.LatentOp;

/**
 * Sums and elementary functions over runs of floats.
 *
 * <p>The Vector API's own reductions and transcendentals change their bits when the JIT compiles
 * them, so sums go in a fixed order and functions are polynomials. No method takes or returns a
 * vector, which would be boxed wherever the JIT declined to inline it.
 */
final class Lanes {
  static final VectorSpecies<Float> FLOATS =
      VectorSpecies.of(
          float.class,
          VectorShape.forBitSize(
              Math.clamp(FloatVector.SPECIES_PREFERRED.vectorBitSize(), 128, Float.SIZE * GROUP)));
  static final int WIDTH = FLOATS.length();

  /** Narrow vectors are summed two at a time, so that one addition need not wait for the last. */
  private static final boolean PAIRED = WIDTH < GROUP;

  private static final VectorSpecies<Integer> INTS = FLOATS.withLanes(int.class);
  private static final int[] COUNTING = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  private static final float LN2 = 0.6931472f;

  private Lanes() {}

  /** The sum of {@code n} values, as 16 interleaved partial sums whatever the vector width. */
  static float sum(float[] a, int at, int n, float[] scratch) {
    int whole = n - n % GROUP;
    for (int lane = 0; lane < GROUP; lane += 2 * WIDTH) {
      FloatVector sum = FloatVector.zero(FLOATS);
      FloatVector beside = sum;
      for (int i = at + lane; i < at + whole; i += GROUP) {
        sum = sum.add(FloatVector.fromArray(FLOATS, a, i));
        if (PAIRED) {
          beside = beside.add(FloatVector.fromArray(FLOATS, a, i + WIDTH));
        }
      }
      sum.intoArray(scratch, lane);
      beside.intoArray(scratch, lane + WIDTH);
    }
    float total = PlainSums.fold(scratch);
    for (int i = whole; i < n; i++) {
      total += a[at + i];
    }
    return total;
  }

  /** The sum of (a - centre)(b - centre), in the order of {@link #sum}. */
  static float dot(float[] a, int aAt, float[] b, int bAt, float centre, int n, float[] scratch) {
    int whole = n - n % GROUP;
    for (int lane = 0; lane < GROUP; lane += 2 * WIDTH) {
      FloatVector sum = FloatVector.zero(FLOATS);
      FloatVector beside = sum;
      for (int i = lane; i < whole; i += GROUP) {
        FloatVector left = FloatVector.fromArray(FLOATS, a, aAt + i).sub(centre);
        sum = sum.add(left.mul(FloatVector.fromArray(FLOATS, b, bAt + i).sub(centre)));
        if (PAIRED) {
          left = FloatVector.fromArray(FLOATS, a, aAt + i + WIDTH).sub(centre);
          beside =
              beside.add(left.mul(FloatVector.fromArray(FLOATS, b, bAt + i + WIDTH).sub(centre)));
        }
      }
      sum.intoArray(scratch, lane);
      beside.intoArray(scratch, lane + WIDTH);
    }
    float total = PlainSums.fold(scratch);
    for (int i = whole; i < n; i++) {
      total += (a[aAt + i] - centre) * (b[bAt + i] - centre);
    }
    return total;
  }

  /** b = factor * log(a), for positive a: with a = m 2^e, log m = 2 atanh((m - 1) / (m + 1)). */
  static void log(float[] a, int aAt, float factor, float[] b, int bAt, int n) {
    int rootHalf = 0x3f3504f3;
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector x = FloatVector.fromArray(FLOATS, a, aAt + i);
      IntVector bits = x.reinterpretAsInts().sub(rootHalf);
      FloatVector m = bits.and(0x7fffff).add(rootHalf).reinterpretAsFloats();
      // Added to the bits of 1.5 * 2^23, a small integer is a float without a conversion.
      FloatVector e = bits.lanewise(VectorOperators.ASHR, 23).add(0x4b400000).reinterpretAsFloats();
      FloatVector s = m.sub(1f).div(m.add(1f));
      FloatVector t = s.mul(s);
      FloatVector p = t.mul(2f / 9).add(2f / 7).mul(t).add(2f / 5).mul(t).add(2f / 3);
      FloatVector log = p.mul(t).add(2f).mul(s).add(e.sub(0x1.8p23f).mul(LN2));
      // x - x carries a NaN or an infinity through, which the bits alone would lose.
      log.mul(factor).add(x.mul(0f)).intoArray(b, bAt + i);
    }
  }

  /** b = exp(-|a|), no smaller than exp(-40), so that nothing after it turns subnormal. */
  static void decay(float[] a, int aAt, float[] b, int bAt, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector x = FloatVector.fromArray(FLOATS, a, aAt + i).abs().neg();
      x = x.blend(-40f, x.lt(-40f));
      FloatVector shifted = x.mul(1 / LN2).add(0x1.8p23f);
      FloatVector k = shifted.sub(0x1.8p23f);
      FloatVector r = x.sub(k.mul(355f / 512)).add(k.mul(2.1219444e-4f));
      FloatVector p = r.mul(1f / 720).add(1f / 120).mul(r).add(1f / 24).mul(r).add(1f / 6);
      p = p.mul(r).add(0.5f).mul(r).add(1f).mul(r).add(1f);
      IntVector power = shifted.reinterpretAsInts().add(127).lanewise(VectorOperators.LSHL, 23);
      p.mul(power.reinterpretAsFloats()).intoArray(b, bAt + i);
    }
  }

  /** Writes the floored softplus of raw values, and its slope, into {@code s}. */
  static void variance(float[] raw, int at, float[] s, int varianceAt, int slopeAt, int n) {
    decay(raw, at, s, slopeAt, n);
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector x = FloatVector.fromArray(FLOATS, raw, at + i);
      FloatVector e = FloatVector.fromArray(FLOATS, s, slopeAt + i);
      // log(1 + e) = 2 atanh(e / (2 + e))
      FloatVector u = e.div(e.add(2f));
      FloatVector t = u.mul(u);
      FloatVector p = t.mul(2f / 13).add(2f / 11).mul(t).add(2f / 9).mul(t).add(2f / 7);
      p = p.mul(t).add(2f / 5).mul(t).add(2f / 3).mul(t).add(2f).mul(u);
      p.add(x.blend(0f, x.lt(0f))).add(LatentOp.VARIANCE_FLOOR).intoArray(s, varianceAt + i);
      FloatVector.broadcast(FLOATS, 1f).blend(e, x.lt(0f)).div(e.add(1f)).intoArray(s, slopeAt + i);
    }
  }

  /** {@link CounterNoise#uniform} of the indices from {@code first}, each xor {@code flip}. */
  static void uniform(long key, int first, int flip, float[] out, int at, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      IntVector x = IntVector.fromArray(INTS, COUNTING, 0).add(first + i);
      x = x.lanewise(VectorOperators.XOR, flip).add((int) key);
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 16));
      x = x.mul(CounterNoise.MIX_1);
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 13));
      x = x.mul(CounterNoise.MIX_2);
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 16));
      x = x.lanewise(VectorOperators.XOR, (int) (key >>> 32));
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 16));
      x = x.mul(CounterNoise.MIX_1);
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 13));
      x = x.mul(CounterNoise.MIX_2);
      x = x.lanewise(VectorOperators.XOR, x.lanewise(VectorOperators.LSHR, 16));
      FloatVector oneToTwo =
          x.lanewise(VectorOperators.LSHR, 9).or(0x3f800000).reinterpretAsFloats();
      oneToTwo.sub(1f).add(0x1p-24f).intoArray(out, at + i);
    }
  }

  /** out = sqrt(out) * sin(pi (u - 1/2)). */
  static void boxMuller(float[] u, float[] out, int at, int n) {
    for (int i = 0; i < n; i += WIDTH) {
      FloatVector x = FloatVector.fromArray(FLOATS, u, i).sub(0.5f).mul((float) Math.PI);
      FloatVector t = x.mul(x);
      FloatVector p = t.mul(-1f / 39_916_800).add(1f / 362_880).mul(t).add(-1f / 5040);
      p = p.mul(t).add(1f / 120).mul(t).add(-1f / 6).mul(t).add(1f).mul(x);
      FloatVector.fromArray(FLOATS, out, at + i).sqrt().mul(p).intoArray(out, at + i);
    }
  }
}
