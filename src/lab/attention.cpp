#include "lab/attention.h"

#include <algorithm>

namespace ropescope::lab {
namespace {

constexpr float score_scale = 0.25F;
static_assert(score_scale * score_scale * head_dim == 1);

template <typename Float>
struct Head {
  Window<Float> queries, keys, values;

  Head(const Window<Float>& qkv, Index head)
      : queries(qkv.column_range(head * head_dim, head_dim)),
        keys(qkv.column_range(width + head * head_dim, head_dim)),
        values(qkv.column_range(2 * width + head * head_dim, head_dim)) {}
};

// The keys seen by all the tiles of queries before `query`: tile + 2 tile + ... + query.
constexpr Index keys_before(Index query) { return query * (query / tile + 1) / 2; }

void rotate(const Kernels& kernels, const View& qkv, const PositionTables& tables, Turn turn) {
  const ConstView angles = tables.angles.view();
  if (angles.rows > 0) kernels.rotate(qkv.column_range(0, 2 * width), angles, turn);
}

}  // namespace

Attention::Attention(const Kernels& kernels, Index tokens)
    : kernels_(&kernels),
      tokens_(tokens),
      weights_(heads * keys_before(tokens), tile),
      by_feature_(width, tokens),
      score_gradient_(tokens, tile) {}

Index Attention::weights_row(Index head, Index first_query) const {
  return head * keys_before(tokens_) + keys_before(first_query);
}

float Attention::weight(Index head, Index query, Index key) const {
  return weights_.view()(weights_row(head, query - query % tile) + key, query % tile);
}

void Attention::forward(const View& mixed, const View& qkv, const PositionTables& tables) {
  const Kernels& kernels = *kernels_;
  rotate(kernels, qkv, tables, Turn::forward);
  kernels.transpose(by_feature_.view(), qkv.column_range(0, width));
  for (Index head = 0; head < heads; ++head) {
    const Head<const float> in(qkv, head);
    const ConstView queries = by_feature_.view().row_range(head * head_dim, head_dim);
    const View out = mixed.column_range(head * head_dim, head_dim);
    for (Index first = 0; first < tokens_; first += tile) {
      const Index keys = first + tile;
      const View weights = weights_.view().row_range(weights_row(head, first), keys);
      kernels.multiply(weights, in.keys.row_range(0, keys), queries.column_range(first, tile),
                       Write::replace);
      kernels.causal_softmax(weights, score_scale, tables.slopes[static_cast<std::size_t>(head)]);
      kernels.multiply_transposed(out.row_range(first, tile), weights, in.values.row_range(0, keys),
                                  Write::replace);
    }
  }
}

void Attention::backward(const View& qkv_gradient, const ConstView& mixed_gradient,
                         const ConstView& qkv, const PositionTables& tables) {
  const Kernels& kernels = *kernels_;
  kernels.transpose(by_feature_.view(), mixed_gradient);
  for (Index head = 0; head < heads; ++head) {
    const Head<const float> in(qkv, head);
    const Head<float> gradient(qkv_gradient, head);
    const ConstView from_above = mixed_gradient.column_range(head * head_dim, head_dim);
    const ConstView by_feature = by_feature_.view().row_range(head * head_dim, head_dim);
    // The last tile goes first: it sees every key, so it can replace what the others add to.
    for (Index keys = tokens_; keys > 0; keys -= tile) {
      const Index first = keys - tile;
      const Write write = keys == tokens_ ? Write::replace : Write::add;
      const ConstView weights = weights_.view().row_range(weights_row(head, first), keys);
      const View scores = score_gradient_.view().row_range(0, keys);
      kernels.multiply(gradient.values.row_range(0, keys), weights,
                       from_above.row_range(first, tile), write);
      kernels.multiply(scores, in.values.row_range(0, keys), by_feature.column_range(first, tile),
                       Write::replace);
      kernels.softmax_backward(scores, weights, score_scale);
      kernels.multiply(gradient.keys.row_range(0, keys), scores, in.queries.row_range(first, tile),
                       write);
      kernels.multiply_transposed(gradient.queries.row_range(first, tile), scores,
                                  in.keys.row_range(0, keys), Write::replace);
    }
  }
  rotate(kernels, qkv_gradient, tables, Turn::back);
}

}  // namespace ropescope::lab
