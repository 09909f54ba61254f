#include "explore/variants.h"

#include <numeric>

#include "explore/layer_traits.h"

namespace ropescope::explore {
namespace {

constexpr Count usual_groups = 8;  // arXiv:2305.13245, section 3.3

std::optional<rope::Settings> rotating(std::optional<rope::Settings> rope, Count rotated_dims,
                                       Count unrotated_dims) {
  if (rope) {
    rope->rotated_dims = rotated_dims;
    rope->unrotated_dims = unrotated_dims;
  }
  return rope;
}

LatentAttention as_latent(const Attention& attention) {
  LatentAttention latent;
  latent.name = attention.name;
  latent.width = attention.width;
  latent.query_heads = attention.query_heads;
  latent.kv_lora_rank = what_if_latent_dims;
  latent.qk_nope_head_dim = attention.head_dim;
  latent.qk_rope_head_dim = what_if_rotary_key_dims;
  latent.v_head_dim = attention.value_head_dim.value_or(attention.head_dim);
  latent.reach = attention.reach;
  latent.output_gate = attention.output_gate;
  latent.sparsity = attention.sparsity;
  latent.rope = rotating(attention.rope, what_if_rotary_key_dims, attention.head_dim);
  return latent;
}

// A plain head has no separate rotary key, so it is as wide as the latent model's value head.
Attention as_grouped(const LatentAttention& latent, Count kv_heads) {
  Attention attention;
  attention.name = latent.name;
  attention.width = latent.width;
  attention.query_heads = latent.query_heads;
  attention.kv_heads = kv_heads;
  attention.head_dim = latent.v_head_dim;
  attention.reach = latent.reach;
  attention.output_gate = latent.output_gate;
  attention.sparsity = latent.sparsity;
  attention.rope = rotating(latent.rope, latent.v_head_dim, 0);
  return attention;
}

void convert(Block& block, std::optional<Count> kv_heads) {
  if (auto* attention = std::get_if<Attention>(&block)) {
    if (attention->kv_source == KvSource::image) return;
    if (kv_heads) {
      attention->kv_heads = std::gcd(*kv_heads, attention->query_heads);
    } else if (attention->kv_source == KvSource::own) {
      block = as_latent(*attention);
    }
  } else if (const auto* latent = std::get_if<LatentAttention>(&block)) {
    if (kv_heads) block = as_grouped(*latent, *kv_heads);
  }
}

}  // namespace

std::optional<Variant> variant_of(const Model& model) {
  if (first_block<LatentAttention>(model) != nullptr) return Variant::mla;
  const auto* attention = first_block<Attention>(model);
  if (attention == nullptr) return std::nullopt;
  if (attention->kv_heads == attention->query_heads) return Variant::mha;
  return attention->kv_heads == 1 ? Variant::mqa : Variant::gqa;
}

std::optional<Count> kv_heads_for(Variant variant, Count query_heads, Count preferred_groups) {
  if (variant == Variant::mha) return query_heads;
  if (variant == Variant::mla || query_heads == 1) return std::nullopt;
  if (variant == Variant::mqa) return 1;
  const auto groups_evenly = [&](Count groups) {
    return groups > 1 && groups < query_heads && query_heads % groups == 0;
  };
  if (groups_evenly(preferred_groups)) return preferred_groups;
  for (Count groups = usual_groups; groups > 1; --groups)
    if (groups_evenly(groups)) return groups;
  return std::nullopt;
}

Model with_attention(const Model& model, std::optional<Count> kv_heads) {
  Model changed = model;
  for (LayerKind& kind : changed.kinds)
    for (Block& block : kind.layer.blocks) convert(block, kv_heads);
  return changed;
}

}  // namespace ropescope::explore
