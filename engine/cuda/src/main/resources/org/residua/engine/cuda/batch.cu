// BatchOp.

// CounterNoise.java: the generator of a stream at a step.
struct Random {
  unsigned long long key;

  INLINE Random(unsigned long long stream, const Matrix& step) {
    key = stream + ((unsigned long long)step.scalar() + 1) * 0x9e3779b97f4a7c15ull;
    key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9ull;
    key = (key ^ key >> 27) * 0x94d049bb133111ebull;
    key ^= key >> 31;
  }

  static INLINE unsigned mix(unsigned x) {
    x = (x ^ x >> 16) * MIX_1;
    x = (x ^ x >> 13) * MIX_2;
    return x ^ x >> 16;
  }

  INLINE unsigned bits(unsigned index) const {
    return mix(mix(index + (unsigned)key) ^ (unsigned)(key >> 32));
  }

  INLINE float uniform(unsigned index) const { return ((bits(index) >> 9) + 0.5f) / (1 << 23); }
};

KERNEL noise(int gumbel, unsigned long long stream, Matrix step, Matrix out) {
  Element at(out);
  if (!at.exists) return;
  Random random(stream, step);
  float exponential = -logf(random.uniform(at.index));
  out(at.feature, at.row) =
      gumbel ? -logf(exponential)
             : sqrtf(2 * exponential) * sinpif(random.uniform(~at.index) - 0.5f);
}

// `ranges` holds integers: each row's first cell, and each row's count of cells.
KERNEL draw(Matrix cells, Matrix ranges, unsigned long long stream, Matrix step, Matrix sd,
            Matrix jitter, Matrix out) {
  Element at(out);
  if (!at.exists) return;
  unsigned first = __float_as_uint(ranges(0, at.row)), count = __float_as_uint(ranges(1, at.row));
  int cell = first + __umulhi(Random(stream, step).bits(at.row), count);
  out(at.feature, at.row) =
      cells(cell, at.feature) + sd(at.feature, at.row) * jitter(at.feature, at.row);
}

KERNEL add(Matrix a, Matrix b, Matrix out) {
  Element at(out);
  if (at.exists) out(at.feature, at.row) = a(at.feature, at.row) + b(at.feature, at.row);
}

KERNEL sum(Matrix x, int accumulate, Matrix out) {
  int f = warpFeature();
  if (f >= x.features) return;
  float total = 0;
  eachRow(x, x, f, [&](int, float value, float) { total += value; });
  total = warpSum(total);
  if (lane() == 0) out(0, f) = accumulate ? out(0, f) + total : total;
}

KERNEL adam(Matrix values, Matrix gradient, Matrix first, Matrix second, Matrix rate,
            Matrix epsilon) {
  Element at(values);
  if (!at.exists) return;
  float g = gradient(0, at.row), m = first(0, at.row), v = second(0, at.row);
  m += (1 - FIRST_DECAY) * (g - m);
  v += (1 - SECOND_DECAY) * (g * g - v);
  values(0, at.row) -= rate.scalar() * m / (sqrtf(v) + epsilon.scalar());
  first(0, at.row) = m;
  second(0, at.row) = v;
}
