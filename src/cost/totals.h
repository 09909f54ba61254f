#pragma once

#include <vector>

#include "model/model.h"

namespace ropescope::cost {

struct CacheUse {
  Cache cache;
  Count layers = 0;
};

struct PairUse {
  PairWork work;
  Count layers = 0;
};

// The sum of what blocks answer. Any context's cost follows from it in a few operations.
struct Totals {
  Count params = 0;
  Count active_params = 0;  // less the experts that a token does not select
  Count matmul_flops_per_token = 0;
  Count recurrent_elements = 0;
  Count conv_elements = 0;  // `kernel` columns, as transformers holds them
  Count conv_channels = 0;  // one column
  std::vector<CacheUse> caches = {};
  std::vector<PairUse> pairs = {};

  void add(const Block& block, Count repeats = 1);
  Count state_elements() const { return plus(recurrent_elements, conv_elements); }
};

Totals totals(const Model& model);

}  // namespace ropescope::cost
