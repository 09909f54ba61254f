#include "cost/cache.h"

#include <algorithm>

namespace ropescope::cost {

Count cache_entries(const Cache& cache, Count context_tokens) {
  const Count tokens = std::min(context_tokens, cache.reach.window_tokens.value_or(context_tokens));
  return tokens / cache.tokens_per_entry;
}

Count cache_elements(const Totals& totals, Count context_tokens) {
  Count elements = 0;
  for (const auto& [cache, layers] : totals.caches) {
    const Count entries = cache_entries(cache, context_tokens);
    elements = plus(elements, times(cache.elements_per_entry(), entries, layers));
  }
  return elements;
}

}  // namespace ropescope::cost
