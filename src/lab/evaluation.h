#pragma once

#include <vector>

#include "lab/run.h"

namespace ropescope::lab {

// The share of each skill's questions answered rightly; 0 if none was asked.
struct Accuracy {
  double offset = 0, near = 0, far = 0;
};

// On the same test sequences for every run. Past the training length, only the positions beyond it
// are scored.
Accuracy evaluate(const Run& run, const Extension& extension, Index tokens);

struct Example {
  Sequence sequence;
  std::vector<Index> predicted_digits;  // for each position
  std::vector<Matrix> attention;        // [query, key] for each head of each layer in turn
};

Example example(const Run& run, const Extension& extension, Index tokens, std::uint32_t number);

}  // namespace ropescope::lab
