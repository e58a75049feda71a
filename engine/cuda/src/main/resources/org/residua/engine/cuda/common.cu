// Shared by all kernels. Kernel.java puts the constants of the operations ahead of this file.
// No kernel uses atomics, so one card gives one result.

#define KERNEL extern "C" __global__ void __launch_bounds__(THREADS)
#define INLINE __device__ __forceinline__

constexpr int WARP = 32;
constexpr int WARPS = THREADS / WARP;

// One run of `rows` floats for each feature, as Matrix.java describes.
struct Matrix {
  float* values;
  int features, rows, stride;

  INLINE float& operator()(int feature, int row) const { return values[feature * stride + row]; }
  INLINE float scalar() const { return values[0]; }
};

// The element of a matrix that falls to this thread, when there is a thread for each.
struct Element {
  int index, feature, row;
  bool exists;

  INLINE explicit Element(const Matrix& of) {
    index = blockIdx.x * THREADS + threadIdx.x;
    feature = index / of.rows;
    row = index % of.rows;
    exists = feature < of.features;
  }
};

INLINE int lane() { return threadIdx.x % WARP; }

// The feature that falls to this warp, when there is a warp for each.
INLINE int warpFeature() { return blockIdx.x * WARPS + threadIdx.x / WARP; }

INLINE float warpSum(float value) {
  for (int apart = WARP / 2; apart > 0; apart /= 2) {
    value += __shfl_xor_sync(0xffffffffu, value, apart);
  }
  return value;
}

// Unlike fmaxf, this lets a NaN through, so that a fault is seen.
INLINE float rectified(float value) { return value < 0 ? 0 : value; }
