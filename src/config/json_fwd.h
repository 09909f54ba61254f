#pragma once

// Enough to pass JSON by reference. The full header is slow to compile, so families go without it.
#include <nlohmann/json_fwd.hpp>

namespace ropescope {

using Json = nlohmann::ordered_json;  // an edited config keeps its keys' order

}  // namespace ropescope
