#pragma once

// Four floats in the vector extension of GCC and Clang: wasm SIMD in the browser, and SSE or NEON
// in the native tests.

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <numbers>

#include "lab/matrix.h"

namespace ropescope::lab::simd {

inline constexpr Index lanes = 4;

using Floats = float __attribute__((vector_size(16)));
using Bits = std::uint32_t __attribute__((vector_size(16)));

inline Floats splat(float value) { return Floats{value, value, value, value}; }

inline Floats load(const float* from) {
  Floats values;
  std::memcpy(&values, from, sizeof values);
  return values;
}

inline void store(float* to, Floats values) { std::memcpy(to, &values, sizeof values); }

// In this form it is one instruction; an IEEE maximum is eight on x86.
inline Floats max(Floats a, Floats b) { return a < b ? b : a; }

inline Floats sqrt(Floats x) {
  return Floats{std::sqrt(x[0]), std::sqrt(x[1]), std::sqrt(x[2]), std::sqrt(x[3])};
}

// e^x for x <= 0, as 2^n e^r with |r| <= ln 2 / 2 and six terms of e^r's series after the 1.
// Below e^-30 it gives 0: such a weight changes no sum, and its products would be subnormal
// numbers, which many processors handle a hundred times slower.
inline Floats exp_of_negative(Floats x) {
  constexpr float rounder = 0x1.8p23F;  // adding it leaves the nearest integer in the low bits
  constexpr int mantissa_bits = 23;
  const Floats shifted = x * std::numbers::log2e_v<float> + rounder;
  const Floats rest = x - (shifted - rounder) * std::numbers::ln2_v<float>;
  Floats series = splat(1.0F / 720);
  for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 1.0F / 2, 1.0F, 1.0F})
    series = series * rest + term;
  const Bits power = std::bit_cast<Bits>(series) + (std::bit_cast<Bits>(shifted) << mantissa_bits);
  return x < splat(-30) ? Floats{} : std::bit_cast<Floats>(power);
}

}  // namespace ropescope::lab::simd
