#include <array>
#include <limits>

#include "lab/kernels.h"
#include "lab/shape.h"
#include "lab/simd.h"

// Each kernel copies its views first: a store through a float* could alias them, and the compiler
// would reload them after every one.

namespace ropescope::lab {
namespace {

using simd::Floats;
using simd::lanes;
using simd::load;
using simd::splat;
using simd::store;

// Eight sums, two vectors of b and one of a fill what x86 has of registers without a spill.
constexpr Index block_rows = 4;
struct BlockRow {
  Floats left, right;
};

template <bool Transposed>
void multiply(const View& out_view, const ConstView& a_view, const ConstView& b_view, Write write) {
  const View out = out_view;
  const ConstView a = a_view, b = b_view;
  const Index a_row_step = Transposed ? 1 : a.stride, a_inner_step = Transposed ? a.stride : 1;
  for (Index row = 0; row < out.rows; row += block_rows) {
    for (Index column = 0; column < out.columns; column += tile) {
      std::array<BlockRow, block_rows> sums{};
      if (write == Write::add) {
        const float* from = &out(row, column);
        for (BlockRow& sum : sums) {
          sum = {load(from), load(from + lanes)};
          from += out.stride;
        }
      }
      for (Index inner = 0; inner < b.rows; ++inner) {
        const Floats left = load(&b(inner, column)), right = load(&b(inner, column) + lanes);
        Index at = row * a_row_step + inner * a_inner_step;
        for (BlockRow& sum : sums) {
          const Floats factor = splat(a.data[at]);
          sum.left += factor * left;
          sum.right += factor * right;
          at += a_row_step;
        }
      }
      Index to = row;
      for (const BlockRow& sum : sums) {
        store(&out(to, column), sum.left);
        store(&out(to++, column + lanes), sum.right);
      }
    }
  }
}

void transpose(const View& out_view, const ConstView& in_view) {
  const View out = out_view;
  const ConstView in = in_view;
  for (Index i = 0; i < in.rows; i += lanes) {
    for (Index j = 0; j < in.columns; j += lanes) {
      const Floats a = load(&in(i, j)), b = load(&in(i + 1, j));
      const Floats c = load(&in(i + 2, j)), d = load(&in(i + 3, j));
      const Floats ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
      const Floats ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
      const Floats cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5);
      const Floats cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
      store(&out(j, i), __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5));
      store(&out(j + 1, i), __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7));
      store(&out(j + 2, i), __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5));
      store(&out(j + 3, i), __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7));
    }
  }
}

void rotate(const View& x_view, const ConstView& angles_view, Turn turn) {
  const View x = x_view;
  const ConstView angles = angles_view;
  const float direction = turn == Turn::forward ? 1 : -1;
  for (Index token = 0; token < x.rows; ++token) {
    for (Index pair = 0; pair < head_pairs; pair += lanes) {
      const Floats cos = load(&angles(token, pair));
      const Floats sin = direction * load(&angles(token, head_pairs + pair));
      for (Index at = pair; at < x.columns; at += head_dim) {
        const Floats first = load(&x(token, at)), second = load(&x(token, at + head_pairs));
        store(&x(token, at), first * cos - second * sin);
        store(&x(token, at + head_pairs), first * sin + second * cos);
      }
    }
  }
}

// A lane is a query, so no maximum or sum crosses lanes.
void causal_softmax(const View& scores_view, float scale, float slope) {
  const View scores = scores_view;
  const Floats masked = splat(-std::numeric_limits<float>::infinity());
  for (Index column = 0; column < tile; column += lanes) {
    const Index first_query = scores.rows - tile + column, visible_keys = first_query + lanes;
    Floats distance = Floats{0, 1, 2, 3} + static_cast<float>(first_query);
    Floats highest = masked;
    for (Index key = 0; key < visible_keys; ++key) {
      const Floats biased = load(&scores(key, column)) * scale - slope * distance;
      const Floats score = distance < Floats{} ? masked : biased;
      store(&scores(key, column), score);
      highest = simd::max(highest, score);
      distance -= 1;
    }
    Floats sum{};
    for (Index key = 0; key < visible_keys; ++key) {
      const Floats weight = simd::exp_of_negative(load(&scores(key, column)) - highest);
      store(&scores(key, column), weight);
      sum += weight;
    }
    const Floats share = 1 / sum;
    for (Index key = 0; key < visible_keys; ++key)
      store(&scores(key, column), load(&scores(key, column)) * share);
    for (Index key = visible_keys; key < scores.rows; ++key) store(&scores(key, column), Floats{});
  }
}

void softmax_backward(const View& gradient_view, const ConstView& weights_view, float scale) {
  const View gradient = gradient_view;
  const ConstView weights = weights_view;
  for (Index column = 0; column < tile; column += lanes) {
    Floats mean{};
    for (Index key = 0; key < weights.rows; ++key)
      mean += load(&weights(key, column)) * load(&gradient(key, column));
    for (Index key = 0; key < weights.rows; ++key) {
      const Floats centred = load(&gradient(key, column)) - mean;
      store(&gradient(key, column), centred * load(&weights(key, column)) * scale);
    }
  }
}

void adam(std::span<float> weights, std::span<const float> gradient, const AdamStep& step_view) {
  const AdamStep step = step_view;
  for (std::size_t at = 0; at < weights.size(); at += lanes) {
    const Floats slope = load(&gradient[at]);
    const Floats mean = AdamStep::beta1 * load(&step.mean[at]) + (1 - AdamStep::beta1) * slope;
    const Floats variance =
        AdamStep::beta2 * load(&step.variance[at]) + (1 - AdamStep::beta2) * slope * slope;
    const Floats spread = simd::sqrt(variance * step.variance_scale) + AdamStep::epsilon;
    store(&step.mean[at], mean);
    store(&step.variance[at], variance);
    store(&weights[at], load(&weights[at]) - step.step_size * mean / spread);
  }
}

}  // namespace

constinit const Kernels simd_kernels{.multiply = multiply<false>,
                                     .multiply_transposed = multiply<true>,
                                     .transpose = transpose,
                                     .rotate = rotate,
                                     .causal_softmax = causal_softmax,
                                     .softmax_backward = softmax_backward,
                                     .adam = adam};

}  // namespace ropescope::lab
