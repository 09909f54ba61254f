#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "rope/frequencies.h"

namespace ropescope::rope {

enum class Method : std::uint8_t { yarn, linear, ntk, abf, llama3 };
inline constexpr std::array<std::string_view, 5> method_names{"yarn", "linear", "ntk", "abf",
                                                              "llama3"};

// A longer context, and the way to it. Where a tuning value is empty, the config's own stays.
struct Plan {
  Method method = Method::yarn;
  Count target_tokens = 0;
  Count original_tokens = 0;         // the trained length
  std::optional<double> theta = {};  // abf
  std::optional<double> beta_fast = {}, beta_slow = {};
  std::optional<double> low_freq_factor = {}, high_freq_factor = {};

  double factor() const;
  bool changes_theta() const { return method == Method::ntk || method == Method::abf; }
};

// The base that slows the slowest turning pair by `factor`, to two decimal places.
double stretched_theta(const Settings& settings, double factor);

// ABF's base is chosen, not derived. As a start: the power of ten past twice the NTK-aware base.
double round_theta_for(const Settings& settings, double factor);

}  // namespace ropescope::rope
