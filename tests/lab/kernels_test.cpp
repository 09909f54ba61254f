// Truth: the scalar kernels, which training_test.cpp holds against PyTorch.

#include "lab/kernels.h"

#include <doctest/doctest.h>

#include "lab/shape.h"
#include "lab/simd.h"
#include "support.h"

namespace ropescope::lab {
namespace {

// Runs `kernel` on a copy of `start` with each set of kernels.
template <typename Kernel>
float disagreement(const Matrix& start, const Kernel& kernel) {
  Matrix scalar = start, simd = start;
  kernel(scalar_kernels, scalar.view());
  kernel(simd_kernels, simd.view());
  REQUIRE(largest_difference(start.values(), scalar.values()) > 0);
  return largest_difference(scalar.values(), simd.values());
}

// Where both do the same operations in the same order. A compiler may still fuse some.
constexpr float rounding = 1e-5F;

TEST_CASE("lab: SIMD products match the scalar ones, and stay inside their window") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const auto size = [&] { return tile * (1 + random.below(6)); };
    const Index rows = size(), columns = size(), inner = size();
    const Write write = round % 2 == 0 ? Write::replace : Write::add;
    const Matrix a = random_matrix(random, 64, 64), b = random_matrix(random, 64, 72);
    const Matrix start = random_matrix(random, 56, 80);
    const auto window = [](const auto& view, Index height, Index breadth) {
      return view.row_range(1, height).column_range(3, breadth);
    };
    CHECK(disagreement(start, [&](const Kernels& kernels, const View& out) {
            kernels.multiply(window(out, rows, columns), window(a.view(), rows, inner),
                             window(b.view(), inner, columns), write);
          }) < rounding);
    CHECK(disagreement(start, [&](const Kernels& kernels, const View& out) {
            kernels.multiply_transposed(window(out, rows, columns), window(a.view(), inner, rows),
                                        window(b.view(), inner, columns), write);
          }) < rounding);
    CHECK(disagreement(start, [&](const Kernels& kernels, const View& out) {
            kernels.transpose(window(out, rows, columns), window(a.view(), columns, rows));
          }) == 0);
  }
}

TEST_CASE("lab: SIMD rotation matches the scalar one") {
  Random random(2);
  const Matrix angles = random_matrix(random, 24, head_dim);
  for (const Turn turn : {Turn::forward, Turn::back}) {
    CHECK(disagreement(random_matrix(random, 24, 3 * width), [&](const Kernels& kernels, View x) {
            kernels.rotate(x.column_range(0, 2 * width), angles.view(), turn);
          }) < rounding);
  }
}

TEST_CASE("lab: SIMD softmax matches the scalar one, on flat and on very peaked scores") {
  Random random(3);
  for (const Index keys : {tile, 5 * tile, max_tokens}) {
    for (const double bound : {0.1, 10.0, 2000.0}) {
      const Matrix scores = random_matrix(random, keys, tile, bound);
      for (const float slope : {0.0F, 0.5F}) {
        CHECK(disagreement(scores, [&](const Kernels& kernels, const View& out) {
                kernels.causal_softmax(out, 0.25F, slope);
              }) < rounding);
      }
    }
    const Matrix weights = random_matrix(random, keys, tile);
    CHECK(disagreement(random_matrix(random, keys, tile), [&](const Kernels& kernels, View out) {
            kernels.softmax_backward(out, weights.view(), 0.25F);
          }) < rounding);
  }
}

TEST_CASE("lab: the vector exponential is within float rounding of std::exp") {
  for (int hundredths = 0; hundredths <= 3000; ++hundredths) {
    const float x = static_cast<float>(-hundredths) / 100;
    // Reducing x = 30 by 43 ln 2 in floats costs about 30 half-ulps.
    REQUIRE(std::abs(simd::exp_of_negative(simd::splat(x))[0] / std::exp(x) - 1) < 3e-6F);
  }
  CHECK(simd::exp_of_negative(simd::splat(-1e30F))[0] == 0);
}

TEST_CASE("lab: SIMD Adam matches the scalar one over several steps") {
  Random random(4);
  const auto five_steps = [](const Kernels& kernels, const View& weights) {
    Random gradients(5);
    Matrix mean(1, 64), variance(1, 64);
    const AdamStep step{.step_size = 0.1F,
                        .variance_scale = 3,
                        .mean = mean.values(),
                        .variance = variance.values()};
    for (int round = 0; round < 5; ++round)
      kernels.adam({weights.data, 64}, random_matrix(gradients, 1, 64).values(), step);
  };
  CHECK(disagreement(random_matrix(random, 1, 64), five_steps) < rounding);
}

}  // namespace
}  // namespace ropescope::lab
