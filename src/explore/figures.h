#pragma once

// The figures that the explorer sets side by side, for one sequence and a 16-bit cache.

#include <string_view>
#include <vector>

#include "cost/totals.h"

namespace ropescope::explore {

inline constexpr Count cache_element_bytes = 2;

// What one more token adds while no window is full.
double cache_bytes_per_token(const cost::Totals& totals);
Count cache_bytes(const cost::Totals& totals, Count context_tokens);

// As if every query met every key, which is how some reports count.
double unmasked_prefill_flops(const cost::Totals& totals, Count context_tokens);

// The part of that which scores latent attention's rotary keys. A quick count by head size omits
// it.
double unmasked_rotary_key_flops(const Model& model, Count context_tokens);

struct Component {
  std::string_view name;  // a Mixer's name, or embeddings, mlp, experts, shared, head, norms, other
  cost::Totals totals = {};
};

// In the order that a token first meets them. They sum to the model's totals.
std::vector<Component> components(const Model& model);

}  // namespace ropescope::explore
