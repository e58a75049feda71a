// Runs the GPU kernels' own source on the CPU. A block's threads are fibres that take turns at each
// barrier. The test supplies kernels.cu, and KERNELS, the list of their names.

#include <math.h>
#include <setjmp.h>
#include <ucontext.h>

#include <algorithm>
#include <cstring>
#include <utility>

#define __global__
#define __device__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __shared__ static

namespace {

constexpr int FIBRES = 256, STACK = 32 << 10;

struct { int x, y; } threadIdx, blockIdx;

struct Barrier { int arrived, round; };

jmp_buf scheduler, fibres[FIBRES];
bool busy[FIBRES];
char stacks[FIBRES][STACK];
Barrier block, warps[FIBRES / 32];
void (*body)(void**);
void** arguments;

void yield() {
  if (!_setjmp(fibres[threadIdx.x])) _longjmp(scheduler, 1);
}

void await(Barrier& barrier, int threads) {
  int round = barrier.round;
  if (++barrier.arrived == threads) barrier = {0, round + 1};
  while (barrier.round == round) yield();
}

// Shows up to six values to this thread's warp, and returns every lane's.
using Shown = float[32][6];
const Shown& exchange(std::initializer_list<float> values) {
  static Shown boards[FIBRES / 32][2];
  Barrier& warp = warps[threadIdx.x / 32];
  Shown& board = boards[threadIdx.x / 32][warp.round % 2];
  std::copy(values.begin(), values.end(), board[threadIdx.x % 32]);
  await(warp, 32);
  return board;
}

using std::min;

void __syncthreads() { await(block, FIBRES); }
float __shfl_xor_sync(unsigned, float v, int by) { return exchange({v})[threadIdx.x % 32 ^ by][0]; }
unsigned __float_as_uint(float v) { unsigned u; memcpy(&u, &v, 4); return u; }
float __uint_as_float(unsigned u) { float v; memcpy(&v, &u, 4); return v; }
unsigned __umulhi(unsigned a, unsigned b) { return (unsigned long long)a * b >> 32; }
#define sinpif(x) ((float)sin(M_PI * (x)))

// mma.m16n8k8 on TF32, with the fragment layouts of the PTX manual.
void mma(float (&c)[4], const float (&a)[4], const float (&b)[2]) {
  auto cut = [](float v) { return __uint_as_float(__float_as_uint(v) & 0xffffe000u); };
  const Shown& all = exchange({cut(a[0]), cut(a[1]), cut(a[2]), cut(a[3]), cut(b[0]), cut(b[1])});
  for (int i = 0; i < 4; i++) {
    int row = threadIdx.x % 32 / 4 + (i >= 2 ? 8 : 0), column = threadIdx.x % 4 * 2 + i % 2;
    for (int k = 0; k < 8; k++) {
      c[i] += all[row % 8 * 4 + k % 4][row / 8 + k / 4 * 2] * all[column * 4 + k % 4][4 + k / 4];
    }
  }
}

}  // namespace

#include "kernels.cu"

namespace {

static_assert(FIBRES == THREADS);

template <class... A, size_t... I>
void call(void (*kernel)(A...), void** values, std::index_sequence<I...>) {
  kernel(*static_cast<A*>(values[I])...);
}

template <class... A>
void call(void (*kernel)(A...), void** values) {
  call(kernel, values, std::index_sequence_for<A...>{});
}

#define BODY(name) [](void** values) { call(name, values); },
void (*const bodies[])(void**) = {KERNELS(BODY)};

void fibre() {
  for (;;) {
    yield();
    body(arguments);
    busy[threadIdx.x] = false;
  }
}

bool makeFibres() {
  for (threadIdx.x = 0; threadIdx.x < FIBRES; threadIdx.x++) {
    ucontext_t context;
    getcontext(&context);
    context.uc_stack = {stacks[threadIdx.x], 0, STACK};
    makecontext(&context, fibre, 0);
    if (!_setjmp(scheduler)) setcontext(&context);
  }
  return true;
}

[[gnu::noinline]] void resume() {
  if (!_setjmp(scheduler)) _longjmp(fibres[threadIdx.x], 1);
}

// Each warp runs as far ahead of the others as it can, which exposes a missing barrier.
void runBlock() {
  std::fill_n(busy, FIBRES, true);
  while (std::count(busy, busy + FIBRES, true)) {
    for (int warp = 0; warp < FIBRES / 32; warp++) {
      int round;
      do {
        round = warps[warp].round;
        for (threadIdx.x = 32 * warp; threadIdx.x < 32 * (warp + 1); threadIdx.x++) {
          if (busy[threadIdx.x]) resume();
        }
      } while (round != warps[warp].round);
    }
  }
}

}  // namespace

extern "C" void launch(int kernel, int across, int down, void** values) {
  [[maybe_unused]] static bool made = makeFibres();
  body = bodies[kernel];
  arguments = values;
  for (blockIdx.y = 0; blockIdx.y < down; blockIdx.y++) {
    for (blockIdx.x = 0; blockIdx.x < across; blockIdx.x++) runBlock();
  }
}
