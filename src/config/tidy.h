#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ropescope {

// JSON has no Infinity or NaN, so tidy() writes each as a string that starts with this escape, and
// printing a config turns it back.
inline constexpr std::string_view non_finite_escape = "\\u0001";

// Rewrites a config as people paste it into strict JSON, in one pass that leaves the contents of
// strings alone. What it cannot mend it copies, for the JSON parser to refuse.
std::string tidy(std::string_view pasted);

// The byte of `pasted` from which byte `tidy_offset` of tidy(pasted) came.
std::size_t pasted_offset(std::string_view pasted, std::size_t tidy_offset);

}  // namespace ropescope
