#include <algorithm>
#include <cmath>
#include <limits>

#include "lab/kernels.h"
#include "lab/shape.h"

namespace ropescope::lab {
namespace {

void multiply(const View& out, const ConstView& a, const ConstView& b, Write write) {
  for (Index row = 0; row < out.rows; ++row) {
    for (Index column = 0; column < out.columns; ++column) {
      float sum = write == Write::add ? out(row, column) : 0;
      for (Index inner = 0; inner < b.rows; ++inner) sum += a(row, inner) * b(inner, column);
      out(row, column) = sum;
    }
  }
}

void multiply_transposed(const View& out, const ConstView& a, const ConstView& b, Write write) {
  for (Index row = 0; row < out.rows; ++row) {
    for (Index column = 0; column < out.columns; ++column) {
      float sum = write == Write::add ? out(row, column) : 0;
      for (Index inner = 0; inner < b.rows; ++inner) sum += a(inner, row) * b(inner, column);
      out(row, column) = sum;
    }
  }
}

void transpose(const View& out, const ConstView& in) {
  for (Index i = 0; i < in.rows; ++i)
    for (Index j = 0; j < in.columns; ++j) out(j, i) = in(i, j);
}

void rotate(const View& x, const ConstView& angles, Turn turn) {
  const float direction = turn == Turn::forward ? 1 : -1;
  for (Index token = 0; token < x.rows; ++token) {
    for (Index head_start = 0; head_start < x.columns; head_start += head_dim) {
      for (Index pair = 0; pair < head_pairs; ++pair) {
        const float cos = angles(token, pair), sin = direction * angles(token, head_pairs + pair);
        const float first = x(token, head_start + pair);
        const float second = x(token, head_start + head_pairs + pair);
        x(token, head_start + pair) = first * cos - second * sin;
        x(token, head_start + head_pairs + pair) = first * sin + second * cos;
      }
    }
  }
}

void causal_softmax(const View& scores, float scale, float slope) {
  for (Index column = 0; column < tile; ++column) {
    const Index query = scores.rows - tile + column;
    float highest = -std::numeric_limits<float>::infinity();
    for (Index key = 0; key <= query; ++key) {
      scores(key, column) = scores(key, column) * scale - slope * static_cast<float>(query - key);
      highest = std::max(highest, scores(key, column));
    }
    float sum = 0;
    for (Index key = 0; key < scores.rows; ++key) {
      scores(key, column) = key <= query ? std::exp(scores(key, column) - highest) : 0;
      sum += scores(key, column);
    }
    for (Index key = 0; key <= query; ++key) scores(key, column) /= sum;
  }
}

void softmax_backward(const View& gradient, const ConstView& weights, float scale) {
  for (Index column = 0; column < tile; ++column) {
    float mean = 0;
    for (Index key = 0; key < weights.rows; ++key)
      mean += weights(key, column) * gradient(key, column);
    for (Index key = 0; key < weights.rows; ++key)
      gradient(key, column) = (gradient(key, column) - mean) * weights(key, column) * scale;
  }
}

void adam(std::span<float> weights, std::span<const float> gradient, const AdamStep& step) {
  for (std::size_t at = 0; at < weights.size(); ++at) {
    const float slope = gradient[at];
    step.mean[at] = AdamStep::beta1 * step.mean[at] + (1 - AdamStep::beta1) * slope;
    step.variance[at] = AdamStep::beta2 * step.variance[at] + (1 - AdamStep::beta2) * slope * slope;
    const float spread = std::sqrt(step.variance[at] * step.variance_scale) + AdamStep::epsilon;
    weights[at] -= step.step_size * step.mean[at] / spread;
  }
}

}  // namespace

constinit const Kernels scalar_kernels{.multiply = multiply,
                                       .multiply_transposed = multiply_transposed,
                                       .transpose = transpose,
                                       .rotate = rotate,
                                       .causal_softmax = causal_softmax,
                                       .softmax_backward = softmax_backward,
                                       .adam = adam};

}  // namespace ropescope::lab
