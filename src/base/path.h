#pragma once

#include <string>
#include <string_view>

namespace ropescope {

// "parent.name", as config keys and tensors are named; an empty parent adds no dot.
std::string joined_path(std::string_view parent, std::string_view name);

}  // namespace ropescope
