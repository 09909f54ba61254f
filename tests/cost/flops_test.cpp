#include "cost/flops.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "cost/cache.h"

namespace ropescope::cost {
namespace {

// Truth for the closed forms: the mask itself, key by key, as transformers' masking_utils.py
// defines the causal, sliding and chunked ones.
Count entries_under_mask(const PairWork& work, Count query) {
  const Count window = work.reach.window_tokens.value_or(max_exact_count);
  Count tokens = 0;
  for (Count key = 0; key <= query; ++key)
    if (work.reach.chunked ? key / window == query / window : key > query - window) ++tokens;
  return std::min(tokens / work.tokens_per_entry, work.top_entries.value_or(max_exact_count));
}

}  // namespace

TEST_CASE("prefill and decode count exactly the pairs that the mask leaves") {
  std::mt19937 random(1);
  const auto from_one_to = [&](unsigned most) { return static_cast<Count>(random() % most) + 1; };
  for (int trial = 0; trial < 400; ++trial) {
    PairWork work{.flops = 1};
    if (from_one_to(3) > 1) work.reach = {from_one_to(30), from_one_to(2) == 1};
    if (from_one_to(3) == 1) work.tokens_per_entry = from_one_to(6);
    if (from_one_to(3) == 1) work.top_entries = from_one_to(12);
    const Totals totals{.pairs = {{work, 1}}};
    const Count tokens = from_one_to(90);

    Count pairs = 0;
    for (Count query = 0; query < tokens; ++query) pairs += entries_under_mask(work, query);
    CAPTURE(trial);
    CHECK(prefill(totals, tokens).attention_flops == real(pairs));
    CHECK(decode(totals, tokens).attention_flops == real(entries_under_mask(work, tokens - 1)));
  }
}

TEST_CASE("latent attention decodes with wider dot products once absorbed") {
  // Truth: DeepSeek-V3's inference/model.py, whose einsums run over 192 and 128 dimensions a head
  // when expanded, and over 512 + 64 and 512 when absorbed.
  Totals totals;
  totals.add(LatentAttention{.width = 7168,
                             .query_heads = 128,
                             .kv_lora_rank = 512,
                             .qk_nope_head_dim = 128,
                             .qk_rope_head_dim = 64,
                             .v_head_dim = 128});
  CHECK(decode(totals, 10).attention_flops == 10 * 128 * 2 * (192 + 128));
  CHECK(decode(totals, 10, LatentForm::absorbed).attention_flops == 10 * 128 * 2 * (576 + 512));
  CHECK(cache_elements(totals, 10) == 5760);
}

TEST_CASE("a window caps a cache, and compression thins it") {
  CHECK(cache_entries({.reach = {.window_tokens = 128}}, 100) == 100);
  CHECK(cache_entries({.reach = {.window_tokens = 128}}, 1000) == 128);
  CHECK(cache_entries({.tokens_per_entry = 4}, 1003) == 250);
}

}  // namespace ropescope::cost
