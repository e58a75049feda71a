// The matrix product: a block makes one tile of the result, on tensor cores where the card has them.

// Rounds to the 11 significant bits that a tensor core reads. The GPU's own NaN would overflow.
INLINE float tf32(float value) {
  return isnan(value) ? value : __uint_as_float((__float_as_uint(value) + 0x1000u) & 0xffffe000u);
}

// An operand's element (outer, k), where k is the index that is summed over. K_RUNS says that k
// runs along a feature, and is otherwise the feature.
template <int OUTER, int DEPTH, bool K_RUNS>
struct Panel {
  static constexpr int RUN = K_RUNS ? DEPTH : OUTER;
  // Padded so that the 8 by 4 elements that a warp reads at once lie in 32 different banks.
  static constexpr int PITCH = RUN + (K_RUNS ? 4 : 8);
  static constexpr int FLOATS = OUTER * DEPTH / RUN * PITCH;
  static constexpr int EACH = OUTER * DEPTH / THREADS;

  float* shared;
  float ahead[EACH];

  // Starts to load the next panel into registers, while the last is still being multiplied.
  INLINE void fetch(const Matrix& source, int outer, int k) {
    int feature = (K_RUNS ? outer : k) + threadIdx.x / RUN;
    int row = (K_RUNS ? k : outer) + threadIdx.x % RUN;
#pragma unroll
    for (int i = 0; i < EACH; i++, feature += THREADS / RUN) {
      ahead[i] = feature < source.features && row < source.rows ? source(feature, row) : 0;
    }
  }

  template <bool ROUND>
  INLINE void store() {
#pragma unroll
    for (int i = 0; i < EACH; i++) {
      int line = threadIdx.x / RUN + i * (THREADS / RUN);
      shared[line * PITCH + threadIdx.x % RUN] = ROUND ? tf32(ahead[i]) : ahead[i];
    }
  }

  INLINE float operator()(int outer, int k) const {
    return shared[K_RUNS ? outer * PITCH + k : k * PITCH + outer];
  }
};

#if defined(__CUDACC__) && __CUDA_ARCH__ >= 800
INLINE void mma(float (&c)[4], const float (&a)[4], const float (&b)[2]) {
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 "
      "{%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
      : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
      : "r"(__float_as_uint(a[0])), "r"(__float_as_uint(a[1])), "r"(__float_as_uint(a[2])),
        "r"(__float_as_uint(a[3])), "r"(__float_as_uint(b[0])), "r"(__float_as_uint(b[1])));
}
#endif

constexpr bool TENSOR_CORES =
#if __CUDA_ARCH__ >= 800
    true;
#else
    false;
#endif

// Adds eight steps of k to a warp's 16 by 8 fragment at (m, n). Lane 4 g + t holds elements
// (g, 2t), (g, 2t + 1), (g + 8, 2t) and (g + 8, 2t + 1). EXACT splits each factor into a high and
// a low part, and three products of those give single precision.
template <bool EXACT, class A, class B>
INLINE void multiply(float (&c)[4], const A& left, const B& right, int m, int n, int k) {
  int g = lane() / 4, t = lane() % 4;
#if __CUDA_ARCH__ >= 800
  float a[4] = {left(m + g, k + t), left(m + g + 8, k + t), left(m + g, k + t + 4),
                left(m + g + 8, k + t + 4)};
  float b[2] = {right(n + g, k + t), right(n + g, k + t + 4)};
  if constexpr (EXACT) {
    float aHigh[4], aLow[4], bHigh[2], bLow[2];
    for (int i = 0; i < 4; i++) aHigh[i] = tf32(a[i]), aLow[i] = a[i] - aHigh[i];
    for (int i = 0; i < 2; i++) bHigh[i] = tf32(b[i]), bLow[i] = b[i] - bHigh[i];
    // Summed apart: a tensor core truncates its sums, and the steps then overlap in time.
    float part[4] = {};
    mma(part, aLow, bHigh);
    mma(part, aHigh, bLow);
    mma(part, aHigh, bHigh);
    for (int i = 0; i < 4; i++) c[i] += part[i];
  } else {
    mma(c, a, b);
  }
#else
#pragma unroll
  for (int step = k; step < k + 8; step++) {
    for (int i = 0; i < 4; i++) {
      c[i] = fmaf(left(m + g + i / 2 * 8, step), right(n + 2 * t + i % 2, step), c[i]);
    }
  }
#endif
}

// Many small tiles with deep panels: in training, the wait for each product is what counts.
struct Narrow {
  static constexpr int HEIGHT = NARROW_HEIGHT, DEPTH = 64, WARPS_DOWN = 1;
  static constexpr bool EXACT = true;
};

// Large tiles in TF32, for scoring with wide networks.
struct Wide {
  static constexpr int HEIGHT = WIDE_HEIGHT, DEPTH = 16, WARPS_DOWN = 2;
  static constexpr bool EXACT = !TENSOR_CORES;
};

// out(m, n) = finish(m, n, the sum over k of a(m, k) b(n, k)), for this block's tile.
template <class Tile, bool A_K_RUNS, bool B_K_RUNS, class Finish>
INLINE void product(const Matrix& a, const Matrix& b, const Matrix& out, Finish finish) {
  using A = Panel<Tile::HEIGHT, Tile::DEPTH, A_K_RUNS>;
  using B = Panel<TILE_WIDTH, Tile::DEPTH, B_K_RUNS>;
  constexpr int ACROSS = WARPS / Tile::WARPS_DOWN;
  constexpr int MS = Tile::HEIGHT / Tile::WARPS_DOWN / 16, NS = TILE_WIDTH / ACROSS / 8;
  __shared__ float memory[A::FLOATS + B::FLOATS];
  A left;
  B right;
  left.shared = memory;
  right.shared = memory + A::FLOATS;

  int top = blockIdx.y * Tile::HEIGHT, start = blockIdx.x * TILE_WIDTH;
  int warp = threadIdx.x / WARP, m = warp / ACROSS * MS * 16, n = warp % ACROSS * NS * 8;
  int depth = A_K_RUNS ? a.rows : a.features;
  float c[MS][NS][4] = {};
  left.fetch(a, top, 0);
  right.fetch(b, start, 0);
  for (int done = 0; done < depth; done += Tile::DEPTH) {
    left.template store<!Tile::EXACT>();
    right.template store<!Tile::EXACT>();
    __syncthreads();
    if (done + Tile::DEPTH < depth) {
      left.fetch(a, top, done + Tile::DEPTH);
      right.fetch(b, start, done + Tile::DEPTH);
    }
    if (top + m < out.features && start + n < out.rows) {
#pragma unroll
      for (int k = 0; k < Tile::DEPTH; k += 8) {
#pragma unroll
        for (int i = 0; i < MS * NS; i++) {
          multiply<Tile::EXACT>(c[i / NS][i % NS], left, right, m + i / NS * 16, n + i % NS * 8, k);
        }
      }
    }
    __syncthreads();
  }

#pragma unroll
  for (int i = 0; i < MS * NS * 4; i++) {
    int down = i / 4 / NS, across = i / 4 % NS, part = i % 4;
    int feature = top + m + down * 16 + lane() / 4 + part / 2 * 8;
    int row = start + n + across * 8 + lane() % 4 * 2 + part % 2;
    if (feature < out.features && row < out.rows) {
      out(feature, row) = finish(feature, row, c[down][across][part]);
    }
  }
}
