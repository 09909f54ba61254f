#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "lab/random.h"

namespace ropescope::lab {

inline Matrix random_matrix(Random& random, Index rows, Index columns, double bound = 1) {
  Matrix matrix(rows, columns);
  for (float& value : matrix.values()) value = static_cast<float>((2 * random.unit() - 1) * bound);
  return matrix;
}

// NaN if either holds one, so that no bound on it passes.
inline float largest_difference(std::span<const float> a, std::span<const float> b) {
  float largest = 0;
  for (std::size_t at = 0; at < a.size(); ++at) {
    const float difference = std::abs(a[at] - b[at]);
    if (std::isnan(difference)) return difference;
    largest = std::max(largest, difference);
  }
  return largest;
}

}  // namespace ropescope::lab
