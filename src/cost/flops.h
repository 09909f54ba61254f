#pragma once

// FLOPs for one sequence. Totals are doubles, since a long prefill passes 2^63.

#include <cstdint>

#include "cost/totals.h"

namespace ropescope::cost {

enum class LatentForm : std::uint8_t { expanded, absorbed };

struct Work {
  double matmul_flops = 0;     // linear in the tokens
  double attention_flops = 0;  // the visible query-key pairs

  double flops() const { return matmul_flops + attention_flops; }
  double attention_share() const { return flops() > 0 ? attention_flops / flops() : 0; }
};

// One query against one key, over all layers, as if nothing were masked.
double attention_flops_per_pair(const Totals& totals);

// With the causal mask and windows, the diagonal included.
Work prefill(const Totals& totals, Count context_tokens);

// The step that adds the last token of the context.
Work decode(const Totals& totals, Count context_tokens, LatentForm form = LatentForm::expanded);

}  // namespace ropescope::cost
