#pragma once

#include "cost/totals.h"

namespace ropescope::cost {

// The entries that one layer must hold for one sequence: a window caps them, and a compressed
// cache has one for each finished group of tokens.
Count cache_entries(const Cache& cache, Count context_tokens);

// Over all layers, for one sequence.
Count cache_elements(const Totals& totals, Count context_tokens);

}  // namespace ropescope::cost
