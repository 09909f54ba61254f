#pragma once

#include <optional>

#include "explore/draft.h"

namespace ropescope::explore {

// Rewrites every key that says something about each layer, for a new depth and, if given, a new
// distance between full-attention layers. Added layers carry on the model's own pattern.
void rewrite_layer_lists(Draft& draft, const Model& model, Count layers,
                         std::optional<Count> full_every);

}  // namespace ropescope::explore
