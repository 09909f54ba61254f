#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/count.h"

namespace ropescope {

struct RopeBlock;  // config/rope_block.h

// What read_rope learnt of the file's RoPE keys.
struct RopeNotes {
  std::vector<std::shared_ptr<const RopeBlock>> blocks;  // one for each distinct reading
  std::optional<Count> max_tokens;                       // max_position_embeddings, unless 0
};

}  // namespace ropescope
