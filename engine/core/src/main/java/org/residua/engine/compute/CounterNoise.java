package org.residua.engine.compute;

/**
 * Random numbers that are a function of a key and an index, so that neither the order of the work
 * nor the device changes them. This is the definition; the fast devices repeat it in their kernels.
 */
public record CounterNoise(long key) {
  /** The multipliers of MurmurHash3's finaliser. */
  public static final int MIX_1 = 0x85ebca6b;

  public static final int MIX_2 = 0xc2b2ae35;

  /** An independent generator for each part: a layer, a step, a purpose. This is SplitMix64. */
  public CounterNoise split(long part) {
    long z = key + (part + 1) * 0x9e3779b97f4a7c15L;
    z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
    z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
    return new CounterNoise(z ^ (z >>> 31));
  }

  public int bits(int index) {
    return mix(mix(index + (int) key) ^ (int) (key >>> 32));
  }

  /** From 0 up to {@code bound}. */
  public int below(int index, int bound) {
    return (int) ((Integer.toUnsignedLong(bits(index)) * bound) >>> 32);
  }

  /** Strictly between 0 and 1. */
  public float uniform(int index) {
    return ((bits(index) >>> 9) + 0.5f) * 0x1p-23f;
  }

  /** Box and Muller's transform. The angle comes from the complemented index. */
  public float normal(int index) {
    double radius = Math.sqrt(-2 * StrictMath.log(uniform(index)));
    return (float) (radius * StrictMath.sin(Math.PI * (uniform(~index) - 0.5)));
  }

  public float gumbel(int index) {
    return (float) -StrictMath.log(-StrictMath.log(uniform(index)));
  }

  private static int mix(int value) {
    int x = (value ^ (value >>> 16)) * MIX_1;
    x = (x ^ (x >>> 13)) * MIX_2;
    return x ^ (x >>> 16);
  }
}
