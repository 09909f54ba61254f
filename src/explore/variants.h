#pragma once

// The same model with each way of sharing keys and values among heads.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/model.h"

namespace ropescope::explore {

enum class Variant : std::uint8_t { mha, gqa, mqa, mla };
inline constexpr std::array<std::string_view, 4> variant_names{"mha", "gqa", "mqa", "mla"};

// DeepSeek-V2's sizes (arXiv:2405.04434, section 3.1.2), for a model that has none of its own.
inline constexpr Count what_if_latent_dims = 512, what_if_rotary_key_dims = 64;

// Empty for a model without attention.
std::optional<Variant> variant_of(const Model& model);

// The KV heads that make `variant` of so many query heads; grouped attention keeps
// `preferred_groups` if it can. Empty for latent attention, and if no grouping exists.
std::optional<Count> kv_heads_for(Variant variant, Count query_heads, Count preferred_groups);

// Every attention block over text rebuilt with `kv_heads`, or as latent attention if that is empty.
// Query heads, windows and all other blocks stay.
Model with_attention(const Model& model, std::optional<Count> kv_heads);

}  // namespace ropescope::explore
