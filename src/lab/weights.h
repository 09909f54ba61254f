#pragma once

#include <span>
#include <vector>

#include "lab/setup.h"
#include "lab/task.h"

namespace ropescope::lab {

inline constexpr Index logit_columns = padded(digit_count);  // the padding stays at zero

// The model's matrices as views of one array, so that Adam is one loop. The same layout serves the
// weights and their gradient. A projection is [inputs, outputs].
template <typename Float>
struct Tensors {
  struct Layer {
    Window<Float> qkv;     // [width, 3 width]
    Window<Float> output;  // [width, width]
  };
  Window<Float> tags, digits;  // [tag_count, width], [digit_count + 1, width]
  Window<Float> head;          // [width, logit_columns]
  std::vector<Layer> layers;
  Window<Float> positions;  // [learned positions, width]; last, so that unreached rows can be cut

  Tensors(std::span<Float> values, Index layer_count) {
    const auto take = [&](Index rows, Index columns) {
      const Window<Float> taken{values.data(), rows, columns, columns};
      values = values.subspan(static_cast<std::size_t>(rows * columns));
      return taken;
    };
    tags = take(tag_count, width);
    digits = take(digit_count + 1, width);
    head = take(width, logit_columns);
    for (Index layer = 0; layer < layer_count; ++layer)
      layers.push_back({take(width, 3 * width), take(width, width)});
    positions = take(std::ssize(values) / width, width);
  }
};

// The length of the array, up to the last weight that sequences of `tokens` reach.
std::size_t weight_count(const Setup& setup, Index tokens);

std::vector<float> initial_weights(const Setup& setup);

}  // namespace ropescope::lab
