#pragma once

#include "lab/matrix.h"

namespace ropescope::lab {

inline constexpr Index heads = 2;
inline constexpr Index head_dim = 16;
inline constexpr Index head_pairs = head_dim / 2;
inline constexpr Index width = heads * head_dim;

inline constexpr Index training_tokens = 32;
inline constexpr Index max_tokens = 512;

// Kernels work on whole tiles, so sequences and the logits are padded to a multiple of this.
inline constexpr Index tile = 8;

constexpr Index padded(Index count) { return (count + tile - 1) / tile * tile; }

}  // namespace ropescope::lab
