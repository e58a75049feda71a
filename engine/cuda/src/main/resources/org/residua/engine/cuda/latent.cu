// LatentOp.

constexpr float LOG_TWO_PI = 1.8378771f;

// A unit's variance, and the slope of that against its raw value.
struct Spread {
  float variance, slope;

  INLINE Spread(const Matrix& head, int unit, int row) {
    float raw = head(head.features / 2 + unit, row), decay = expf(-fabsf(raw));
    variance = rectified(raw) + log1pf(decay) + VARIANCE_FLOOR;
    slope = (raw < 0 ? decay : 1) / (1 + decay);
  }
};

// A block takes DENSITY_ROWS cells. Its threads share out their units, and then sum each cell's
// term(unit, row), which is a unit's squared distance plus its log variance.
template <class Term>
INLINE void logDensity(int units, const Matrix& out, Term term) {
  constexpr int SHARES = THREADS / DENSITY_ROWS;
  __shared__ float sums[THREADS];
  int row = blockIdx.x * DENSITY_ROWS + threadIdx.x % DENSITY_ROWS;
  float sum = 0;
  for (int unit = threadIdx.x / DENSITY_ROWS; unit < units && row < out.rows; unit += SHARES) {
    sum += term(unit, row) + LOG_TWO_PI;
  }
  sums[threadIdx.x] = sum;
  __syncthreads();
  if (threadIdx.x < DENSITY_ROWS && row < out.rows) {
    for (int share = 1; share < SHARES; share++) sum += sums[share * DENSITY_ROWS + threadIdx.x];
    out(0, row) = -0.5f * sum;
  }
}

KERNEL sample(Matrix head, Matrix noise, Matrix z, Matrix density) {
  logDensity(z.features, density, [&](int unit, int row) {
    float variance = Spread(head, unit, row).variance, e = noise(unit, row);
    z(unit, row) = head(unit, row) + sqrtf(variance) * e;
    return e * e + logf(variance);
  });
}

KERNEL sample_gradient(Matrix head, Matrix noise, Matrix zGradient, Matrix weight, Matrix out) {
  Element at(noise);
  if (!at.exists) return;
  Spread spread(head, at.feature, at.row);
  float dz = zGradient(at.feature, at.row), gap = noise(at.feature, at.row) * sqrtf(spread.variance);
  float atVariance = (dz * gap - weight.scalar()) / (2 * spread.variance);
  out(at.feature, at.row) = dz;
  out(noise.features + at.feature, at.row) = atVariance * spread.slope;
}

// When scoring, the last three are null.
KERNEL likelihood(Matrix head, Matrix value, Matrix density, Matrix weight, Matrix headGradient,
                  Matrix valueGradient) {
  float w = weight.values ? weight.scalar() : 0;
  logDensity(value.features, density, [&](int unit, int row) {
    Spread spread(head, unit, row);
    float gap = value(unit, row) - head(unit, row), pull = gap / spread.variance;
    if (weight.values) {
      valueGradient(unit, row) = w * pull;
      headGradient(unit, row) = -w * pull;
      headGradient(value.features + unit, row) =
          w / 2 * (1 / spread.variance - pull * pull) * spread.slope;
    }
    return gap * pull + logf(spread.variance);
  });
}

// One cell's classes. `first` is 1 when class 0's logit is fixed at zero.
struct Classes {
  Matrix logits, noise;
  int row, count, first;

  INLINE Classes(const Matrix& l, const Matrix& g, int cell)
      : logits(l), noise(g), row(cell), count(g.features), first(g.features - l.features) {}

  INLINE float of(const Matrix& matrix, int k) const {
    return k < first ? 0 : matrix(k - first, row);
  }
};

// The softmax over classes of a * logit + b * noise.
struct Softmax {
  const Classes& classes;
  float a, b, largest, sum;

  INLINE Softmax(const Classes& over, float ofLogit, float ofNoise)
      : classes(over), a(ofLogit), b(ofNoise), sum(0) {
    largest = score(0);
    for (int k = 1; k < classes.count; k++) largest = fmaxf(largest, score(k));
    for (int k = 0; k < classes.count; k++) sum += expf(score(k) - largest);
  }

  // Never fused with the subtraction that follows, so that the largest term is exactly 1.
  INLINE float score(int k) const {
    return fmaf(a, classes.of(classes.logits, k), b * classes.noise(k, classes.row));
  }

  INLINE float operator()(int k) const { return expf(score(k) - largest) / sum; }
  INLINE float logSumExp() const { return largest + logf(sum); }
};

KERNEL concrete(Matrix logits, Matrix noise, Matrix logTemperature, Matrix y, Matrix divergence) {
  Element at(divergence);
  if (!at.exists) return;
  Classes classes(logits, noise, at.row);
  float coldness = expf(-logTemperature.scalar());
  Softmax relaxed(classes, coldness, coldness);
  float kl =
      classes.count * (Softmax(classes, -1, -1).logSumExp() - Softmax(classes, 0, -1).logSumExp());
  for (int k = classes.first; k < classes.count; k++) {
    kl += classes.of(logits, k);
    y(k - classes.first, at.row) = relaxed(k);
  }
  divergence(0, at.row) = kl;
}

KERNEL concrete_gradient(Matrix logits, Matrix noise, Matrix logTemperature, Matrix yGradient,
                         Matrix weight, Matrix anchors, Matrix anchorWeight, Matrix crossEntropy,
                         Matrix logitGradient, Matrix temperatureGradient) {
  Element at(crossEntropy);
  if (!at.exists) return;
  Classes classes(logits, noise, at.row);
  float coldness = expf(-logTemperature.scalar()), mean = 0, atTemperature = 0;
  Softmax relaxed(classes, coldness, coldness), prior(classes, -1, -1), q(classes, 1, 0);
  int known = anchors(0, at.row);
  for (int k = classes.first; k < classes.count; k++) mean += relaxed(k) * classes.of(yGradient, k);
  for (int k = 0; k < classes.count; k++) {
    float throughY = relaxed(k) * (classes.of(yGradient, k) - mean);
    // These shares sum to zero, so the scores may be measured from the largest.
    atTemperature -= throughY * (relaxed.score(k) - relaxed.largest);
    float gradient = coldness * throughY + weight.scalar() * (1 - classes.count * prior(k));
    if (known >= 0) gradient += anchorWeight.scalar() * (q(k) - (k == known));
    if (k >= classes.first) logitGradient(k - classes.first, at.row) = gradient;
  }
  temperatureGradient(0, at.row) = atTemperature;
  crossEntropy(0, at.row) = known < 0 ? 0 : q.logSumExp() - classes.of(logits, known);
}
