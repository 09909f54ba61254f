// The most that wasm SIMD can do on a core: independent multiplies and adds, all in registers.
// It has no fused multiply-add.

#include <array>

#include "lab/simd.h"

using ropescope::lab::simd::Floats;
using ropescope::lab::simd::splat;

// 48 FLOPs a round. The operands are arguments so that the compiler cannot fold them.
extern "C" float spin(int rounds, float factor, float term) {
  std::array<Floats, 6> products{}, sums{};
  float start = term;
  for (Floats& product : products) product = splat(start += 1);
  for (Floats& sum : sums) sum = splat(start += 1);
  const Floats factors{factor, 1, factor, 1}, terms{term, 0, term, 0};
  for (int round = 0; round < rounds; ++round) {
    for (Floats& product : products) product *= factors;
    for (Floats& sum : sums) sum += terms;
  }
  Floats total{};
  for (const Floats& product : products) total += product;
  for (const Floats& sum : sums) total += sum;
  return total[0] + total[1] + total[2] + total[3];
}
