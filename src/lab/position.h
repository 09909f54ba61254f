#pragma once

#include <array>

#include "lab/setup.h"

namespace ropescope::lab {

// What a position scheme feeds the model, but for learned positions, which are weights. A table
// that the scheme does not use has no rows.
struct PositionTables {
  Matrix added;                       // [tokens, width], added to the embeddings
  Matrix angles;                      // [tokens, head_dim], as Kernels::rotate takes them
  std::array<float, heads> slopes{};  // what a score loses for each token of distance
};

PositionTables position_tables(const Setup& setup, const Extension& extension, Index tokens);

}  // namespace ropescope::lab
