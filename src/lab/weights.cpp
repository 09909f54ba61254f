#include "lab/weights.h"

#include <cmath>

namespace ropescope::lab {

std::size_t weight_count(const Setup& setup, Index tokens) {
  const Index position_rows = setup.position == Position::learned ? padded(tokens) : 0;
  const Index embedding_rows = tag_count + digit_count + 1 + position_rows;
  return static_cast<std::size_t>(width *
                                  (embedding_rows + logit_columns + setup.layers * 4 * width));
}

std::vector<float> initial_weights(const Setup& setup) {
  std::vector<float> values(weight_count(setup, max_tokens));
  const Tensors<float> tensors(values, setup.layers);
  Random random(setup.seed);
  const auto fill_uniform = [&](const View& matrix, double bound) {
    for (Index row = 0; row < matrix.rows; ++row)
      for (Index column = 0; column < matrix.columns; ++column)
        matrix(row, column) = static_cast<float>((2 * random.unit() - 1) * bound);
  };

  // In the order of the PyTorch reference, so that a seed gives both the same model.
  const double projection_bound = 1 / std::sqrt(static_cast<double>(width));
  fill_uniform(tensors.tags, 1);
  fill_uniform(tensors.digits, 1);
  fill_uniform(tensors.head.column_range(0, digit_count), projection_bound);
  for (const auto& layer : tensors.layers) {
    for (Index first = 0; first < layer.qkv.columns; first += width)
      fill_uniform(layer.qkv.column_range(first, width), projection_bound);
    fill_uniform(layer.output, projection_bound);
  }
  fill_uniform(tensors.positions, 1);
  return values;
}

}  // namespace ropescope::lab
