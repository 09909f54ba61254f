#pragma once

#include <optional>

#include "base/count.h"

namespace ropescope {

// What read_rope learnt of the file's RoPE keys.
struct RopeNotes {
  std::optional<Count> scaled_tokens;  // the longest factor × original length among sound blocks
};

}  // namespace ropescope
