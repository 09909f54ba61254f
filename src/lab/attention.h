#pragma once

#include "lab/kernels.h"
#include "lab/position.h"

namespace ropescope::lab {

// Causal attention over one sequence, between the projections. It takes `tile` queries at a time
// against the keys up to them, so the masked half of the scores is never computed.
class Attention {
 public:
  Attention(const Kernels& kernels, Index tokens);

  // From qkv[tokens, 3 width], which it rotates in place, to mixed[tokens, width].
  void forward(const View& mixed, const View& qkv, const PositionTables& tables);

  // After forward, with the qkv that it left.
  void backward(const View& qkv_gradient, const ConstView& mixed_gradient, const ConstView& qkv,
                const PositionTables& tables);

  // The share of a query's attention that went to a key at or before it, in the last forward.
  float weight(Index head, Index query, Index key) const;

 private:
  // The first row of `weights_` for the tile of queries that starts at `first_query`.
  Index weights_row(Index head, Index first_query) const;

  const Kernels* kernels_;
  Index tokens_;
  Matrix weights_;         // a [keys, tile] block for each head and tile of queries
  Matrix by_feature_;      // [width, tokens]: the queries, or the gradient of mixed
  Matrix score_gradient_;  // [keys, tile]
};

}  // namespace ropescope::lab
