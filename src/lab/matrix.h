#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace ropescope::lab {

using Index = std::ptrdiff_t;

// A row-major window on floats that something else owns.
template <typename Float>
struct Window {
  Float* data = nullptr;
  Index rows = 0, columns = 0;
  Index stride = 0;  // floats from one row to the next

  Float* row(Index index) const { return data + index * stride; }
  Float& operator()(Index row_index, Index column) const { return row(row_index)[column]; }
  Window row_range(Index first, Index count) const { return {row(first), count, columns, stride}; }
  Window column_range(Index first, Index count) const {
    return {data + first, rows, count, stride};
  }
  operator Window<const Float>() const {  // NOLINT(*-explicit-*): as float* gives const float*
    return {data, rows, columns, stride};
  }
};

using View = Window<float>;
using ConstView = Window<const float>;

// Owns its floats, which start at zero.
class Matrix {
 public:
  Matrix() = default;
  Matrix(Index rows, Index columns)
      : values_(static_cast<std::size_t>(rows * columns)), rows_(rows), columns_(columns) {}

  View view() { return {values_.data(), rows_, columns_, columns_}; }
  ConstView view() const { return {values_.data(), rows_, columns_, columns_}; }
  std::span<float> values() { return values_; }
  std::span<const float> values() const { return values_; }

 private:
  std::vector<float> values_;
  Index rows_ = 0, columns_ = 0;
};

}  // namespace ropescope::lab
