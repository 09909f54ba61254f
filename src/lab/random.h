#pragma once

#include <cstdint>

#include "lab/matrix.h"

namespace ropescope::lab {

// Knuth's 64-bit linear congruential generator. Unlike the distributions of <random>, it draws the
// same numbers under every standard library, and in the PyTorch reference.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  double unit() {
    state_ = state_ * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
    return static_cast<double>(state_ >> 40U) / 0x1p24;
  }
  Index below(Index count) { return static_cast<Index>(unit() * static_cast<double>(count)); }

 private:
  std::uint64_t state_;
};

}  // namespace ropescope::lab
