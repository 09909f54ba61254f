#include "cost/totals.h"

#include <algorithm>

namespace ropescope::cost {
namespace {

template <typename Use, typename Item>
void tally(std::vector<Use>& uses, Item Use::* member, const Item& item, Count layers) {
  const auto same = std::ranges::find(uses, item, member);
  if (same == uses.end()) {
    uses.push_back({item, layers});
  } else {
    same->layers += layers;
  }
}

}  // namespace

void Totals::add(const Block& block, Count repeats) {
  const auto grow = [repeats](Count& total, Count each) {
    total = plus(total, times(each, repeats));
  };
  for (const Tensor& tensor : tensors_of(block)) {
    grow(params, times(tensor.elements(), tensor.copies));
    grow(active_params, times(tensor.elements(), tensor.active_copies));
  }

  const State state = state_of(block);
  grow(recurrent_elements, state.recurrent_elements);
  grow(conv_elements, times(state.conv_channels, state.conv_kernel));
  grow(conv_channels, state.conv_channels);
  for (const Cache& cache : state.caches) tally(caches, &CacheUse::cache, cache, repeats);

  const Flops flops = flops_of(block);
  grow(matmul_flops_per_token, flops.per_token);
  for (const PairWork& work : flops.pairs) tally(pairs, &PairUse::work, work, repeats);
}

Totals totals(const Model& model) {
  Totals sum;
  for (const BlockUse& use : block_uses(model)) sum.add(*use.block, use.repeats);
  return sum;
}

}  // namespace ropescope::cost
