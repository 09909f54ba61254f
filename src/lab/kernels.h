#pragma once

#include <cstdint>
#include <span>

#include "lab/matrix.h"

namespace ropescope::lab {

enum class Write : std::uint8_t { replace, add };
enum class Turn : std::uint8_t { forward, back };

// One update of Adam (arXiv:1412.6980), with the bias corrections folded into two factors.
struct AdamStep {
  static constexpr float beta1 = 0.9F, beta2 = 0.99F, epsilon = 1e-8F;
  float step_size = 0;       // rate / (1 - beta1^t)
  float variance_scale = 0;  // 1 / (1 - beta2^t)
  std::span<float> mean, variance;
};

// The arithmetic that training spends its time in. Every dimension is a multiple of `tile`.
struct Kernels {
  // out[m, n] = a[m, k] b[k, n]
  void (*multiply)(const View& out, const ConstView& a, const ConstView& b, Write write);
  // out[m, n] = a[k, m]^T b[k, n]
  void (*multiply_transposed)(const View& out, const ConstView& a, const ConstView& b, Write write);
  // out[n, m] = in[m, n]^T
  void (*transpose)(const View& out, const ConstView& in);
  // Turns dimensions i and i + head_pairs of every head in x[tokens, any number of heads].
  // A row of angles[tokens, head_dim] is the pairs' cosines, then their sines.
  void (*rotate)(const View& x, const ConstView& angles, Turn turn);
  // Softmax down each column of scores[keys, tile], whose queries are the last `tile` keys. A score
  // is first scaled and lowered by `slope` for each token of distance. Later keys get no weight.
  void (*causal_softmax)(const View& scores, float scale, float slope);
  // Turns the gradient of causal_softmax's weights[keys, tile] into that of its scores, in place.
  void (*softmax_backward)(const View& gradient, const ConstView& weights, float scale);
  void (*adam)(std::span<float> weights, std::span<const float> gradient, const AdamStep& step);
};

// NOLINTBEGIN(bugprone-dynamic-static-initializers): constinit rules it out
extern constinit const Kernels scalar_kernels;  // plain loops: the reference
extern constinit const Kernels simd_kernels;    // four floats at a time
// NOLINTEND(bugprone-dynamic-static-initializers)

// The SIMD ones, except in the module that the benchmark builds as its baseline.
const Kernels& module_kernels();

}  // namespace ropescope::lab
