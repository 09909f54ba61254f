#include "cost/flops.h"

#include <algorithm>

namespace ropescope::cost {
namespace {

// The entries met by the query at `position`, counted from 1.
Count visible_entries(const PairWork& work, Count position) {
  const Count window = work.reach.window_tokens.value_or(position);
  const Count tokens =
      work.reach.chunked ? (position - 1) % window + 1 : std::min(position, window);
  const Count entries = tokens / work.tokens_per_entry;
  return std::min(entries, work.top_entries.value_or(entries));
}

// The sum of visible_entries over positions 1 to `tokens` within one chunk, in closed form: it
// climbs a step every tokens_per_entry positions until the window or top_entries stops it.
double pairs_in_run(const PairWork& work, Count tokens) {
  if (tokens == 0) return 0;
  const double step = real(work.tokens_per_entry), top = real(visible_entries(work, tokens));
  return step * top * (top - 1) / 2 + top * (real(tokens) - top * step + 1);
}

double visible_pairs(const PairWork& work, Count tokens) {
  if (!work.reach.chunked) return pairs_in_run(work, tokens);
  const Count chunk = work.reach.window_tokens.value_or(tokens);
  return real(tokens / chunk) * pairs_in_run(work, chunk) + pairs_in_run(work, tokens % chunk);
}

}  // namespace

double attention_flops_per_pair(const Totals& totals) {
  double flops = 0;
  for (const auto& [work, layers] : totals.pairs)
    flops += real(work.flops) * real(layers) / real(work.tokens_per_entry);
  return flops;
}

Work prefill(const Totals& totals, Count context_tokens) {
  Work sum{.matmul_flops = real(totals.matmul_flops_per_token) * real(context_tokens)};
  for (const auto& [work, layers] : totals.pairs)
    sum.attention_flops += real(work.flops) * real(layers) * visible_pairs(work, context_tokens);
  return sum;
}

Work decode(const Totals& totals, Count context_tokens, LatentForm form) {
  Work sum{.matmul_flops = real(totals.matmul_flops_per_token)};
  for (const auto& [work, layers] : totals.pairs) {
    const Count flops =
        form == LatentForm::absorbed ? work.absorbed_flops.value_or(work.flops) : work.flops;
    sum.attention_flops += real(flops) * real(layers) * real(visible_entries(work, context_tokens));
  }
  return sum;
}

}  // namespace ropescope::cost
