#pragma once

// The sizes of a model that the explorer can change. Each is measured on the model itself, so it
// means the same in every family, whatever key holds it.

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "config/reading.h"

namespace ropescope::explore {

enum class Knob : std::uint8_t {
  layers,
  width,
  full_every,    // one token mixer in this many attends to the whole context
  dense_layers,  // those before the first mixture of experts
  heads,
  kv_heads,
  head_dim,
  latent_dim,
  unrotated_dim,
  rotary_key_dim,
  window,
  rotated_share,
  theta,
  mlp_width,
  experts,
  active_experts,
  expert_width,
  vocabulary,
  tied,
};
inline constexpr std::size_t knob_count = static_cast<std::size_t>(Knob::tied) + 1;

struct KnobRule {
  std::string_view name;  // in requests and answers
  std::string_view keys;  // the config keys that may hold it, likeliest first, between spaces
  double least = 1, most = 1;
  bool whole = true;
};

const KnobRule& rule_of(Knob knob);
std::optional<Knob> knob_named(std::string_view name);
std::vector<std::string_view> keys_of(Knob knob);

// The value of each knob that a model has.
class Shape {
 public:
  explicit Shape(const Reading& reading);  // which must hold a model

  const std::optional<double>& operator[](Knob knob) const {
    return values_.at(static_cast<std::size_t>(knob));
  }
  Count count(Knob knob) const { return static_cast<Count>((*this)[knob].value_or(0)); }

 private:
  void set(Knob knob, Count value) { set_real(knob, real(value)); }
  void set_real(Knob knob, double value) { values_.at(static_cast<std::size_t>(knob)) = value; }
  void measure_attention(const Model& model);
  void measure_feed_forward(const Model& model);
  void measure_pattern(const Model& model);

  std::array<std::optional<double>, knob_count> values_;
};

}  // namespace ropescope::explore
