#pragma once

#include <cstdint>

#include "lab/shape.h"

namespace ropescope::lab {

enum class Position : std::uint8_t { none, learned, sinusoidal, alibi, rope };
enum class Method : std::uint8_t { none, linear, ntk, yarn, abf };

struct Setup {
  Position position = Position::rope;
  std::uint32_t seed = 1;
  Index layers = 1;
  double theta = 100;  // at the training length some pairs wrap and some do not, as in a real model
  Index rotated_pairs = head_pairs;
};

// How RoPE is stretched after training.
struct Extension {
  Method method = Method::none;
  double factor = 4;
  double raised_theta = 1000;  // for abf
};

}  // namespace ropescope::lab
