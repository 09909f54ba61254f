#pragma once

#include <cstdint>

namespace ropescope {

// 64-bit on every target: size_t and long have 32 bits in wasm32.
using Count = std::int64_t;

// Past this a JavaScript number may drop digits.
inline constexpr Count max_exact_count = (Count{1} << 53) - 1;

// Checked arithmetic: each raises too-large past max_exact_count.
Count exact(Count value);
Count times(Count a, Count b);
Count plus(Count a, Count b);

template <typename... More>
Count times(Count a, Count b, Count c, More... more) {
  return times(times(a, b), c, more...);
}

constexpr Count divide_up(Count value, Count divisor) { return (value + divisor - 1) / divisor; }
constexpr Count round_up(Count value, Count step) { return divide_up(value, step) * step; }
constexpr double real(Count value) { return static_cast<double>(value); }

}  // namespace ropescope
