// LayerOp. A batch that fits in one tile is normalised by the block that multiplied it; a larger
// one takes a second kernel. Either way, a warp normalises a feature.

struct Plain {
  INLINE float operator()(int, int, float sum) const { return sum; }
};

struct Activated {
  Matrix bias;
  int rectify;

  INLINE float operator()(int feature, int, float sum) const {
    return rectify ? rectified(sum + bias(0, feature)) : sum + bias(0, feature);
  }
};

struct Accumulated {
  Matrix onto;
  int accumulate;

  INLINE float operator()(int feature, int row, float sum) const {
    return accumulate ? onto(feature, row) + sum : sum;
  }
};

KERNEL linear(Matrix x, Matrix weights, Matrix bias, int rectify, Matrix out) {
  product<Narrow, true, false>(weights, x, out, Activated{bias, rectify});
}

extern "C" __global__ void __launch_bounds__(THREADS, TENSOR_CORES ? 2 : 1)
    linear_wide(Matrix x, Matrix weights, Matrix bias, int rectify, Matrix out) {
  product<Wide, true, false>(weights, x, out, Activated{bias, rectify});
}

KERNEL input_gradient(Matrix above, Matrix weights, int accumulate, Matrix gradient) {
  product<Narrow, false, false>(weights, above, gradient, Accumulated{gradient, accumulate});
}

KERNEL weight_gradient(Matrix above, Matrix x, Matrix gradient) {
  product<Narrow, true, true>(above, x, gradient, Plain{});
}

// Calls visit(row, a, b) for this lane's rows of a feature. It loads eight rows before it visits
// any, as the compiler will not move a load ahead of a store.
template <class Visit>
INLINE void eachRow(const Matrix& a, const Matrix& b, int f, Visit visit) {
  constexpr int AHEAD = 8;
  for (int first = lane(); first < a.rows; first += AHEAD * WARP) {
    float as[AHEAD], bs[AHEAD];
#pragma unroll
    for (int i = 0; i < AHEAD; i++) {
      int row = min(first + i * WARP, a.rows - 1);
      as[i] = a(f, row);
      bs[i] = b(f, row);
    }
#pragma unroll
    for (int i = 0; i < AHEAD; i++) {
      if (first + i * WARP < a.rows) visit(first + i * WARP, as[i], bs[i]);
    }
  }
}

INLINE void normalizeFeature(int f, Matrix affine, Matrix standard, Matrix precision,
                             Matrix running, Matrix out) {
  if (f >= out.features) return;
  float gain = affine(0, f), shift = affine(1, f), n = out.rows, sum = 0, squares = 0;
  float oldMean = running(0, f), oldVariance = running(1, f);
  eachRow(standard, standard, f, [&](int, float value, float) { sum += value; });
  float mean = warpSum(sum) / n;
  eachRow(standard, standard, f,
          [&](int, float value, float) { squares += (value - mean) * (value - mean); });
  squares = warpSum(squares);
  float scale = 1 / sqrtf(squares / n + EPSILON);
  eachRow(standard, standard, f, [&](int row, float value, float) {
    float s = (value - mean) * scale;
    standard(f, row) = s;
    out(f, row) = rectified(fmaf(s, gain, shift));
  });
  if (lane() == 0) {
    precision(0, f) = scale;
    running(0, f) = oldMean + MOMENTUM * (mean - oldMean);
    running(1, f) = oldVariance + MOMENTUM * (squares / (n - 1) - oldVariance);
  }
}

// With g the gradient past the rectifier: gain * precision * (g - mean(g) - s * mean(g s)).
INLINE void normalizeFeatureGradient(int f, Matrix affine, Matrix standard, Matrix precision,
                                     Matrix affineGradient, Matrix gradient) {
  if (f >= gradient.features) return;
  float gain = affine(0, f), shift = affine(1, f), scale = gain * precision(0, f);
  float n = gradient.rows, atGain = 0, atShift = 0;
  auto gated = [&](float g, float s) { return fmaf(s, gain, shift) <= 0 ? 0 : g; };
  eachRow(gradient, standard, f, [&](int, float g, float s) {
    atGain += gated(g, s) * s;
    atShift += gated(g, s);
  });
  atGain = warpSum(atGain);
  atShift = warpSum(atShift);
  float mean = atShift / n, slope = atGain / n;
  eachRow(gradient, standard, f, [&](int row, float g, float s) {
    gradient(f, row) = scale * (gated(g, s) - mean - s * slope);
  });
  if (lane() == 0) {
    affineGradient(0, f) = atGain;
    affineGradient(1, f) = atShift;
  }
}

KERNEL normalized(Matrix x, Matrix weights, Matrix affine, Matrix standard, Matrix precision,
                  Matrix running, Matrix out) {
  product<Narrow, true, false>(weights, x, standard, Plain{});
  if (out.rows > TILE_WIDTH) return;
  __syncthreads();
  for (int f = threadIdx.x / WARP; f < NARROW_HEIGHT; f += WARPS) {
    normalizeFeature(blockIdx.y * NARROW_HEIGHT + f, affine, standard, precision, running, out);
  }
}

KERNEL normalize(Matrix affine, Matrix standard, Matrix precision, Matrix running, Matrix out) {
  normalizeFeature(warpFeature(), affine, standard, precision, running, out);
}

KERNEL normalized_gradient(Matrix above, Matrix weights, Matrix affine, Matrix standard,
                           Matrix precision, Matrix affineGradient, Matrix gradient) {
  product<Narrow, false, false>(weights, above, gradient, Plain{});
  if (gradient.rows > TILE_WIDTH) return;
  __syncthreads();
  for (int f = threadIdx.x / WARP; f < NARROW_HEIGHT; f += WARPS) {
    normalizeFeatureGradient(blockIdx.y * NARROW_HEIGHT + f, affine, standard, precision,
                             affineGradient, gradient);
  }
}

KERNEL normalize_gradient(Matrix affine, Matrix standard, Matrix precision, Matrix affineGradient,
                          Matrix gradient) {
  normalizeFeatureGradient(warpFeature(), affine, standard, precision, affineGradient, gradient);
}
