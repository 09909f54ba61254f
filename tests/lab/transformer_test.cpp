#include "lab/transformer.h"

#include <doctest/doctest.h>

#include <array>
#include <numbers>

#include "lab/evaluation.h"
#include "support.h"

namespace ropescope::lab {
namespace {

// Holds the gradient of every tensor against central differences, at its steepest weight and at
// some drawn at random.
void check_gradient(const Kernels& kernels, const Setup& setup, const Extension& extension) {
  constexpr Index tokens = 21;  // three tiles, the last one padded
  Random random(7);
  const std::array batch{draw_sequence(random, tokens), draw_sequence(random, tokens)};
  std::vector<float> weights = initial_weights(setup);
  for (float& weight : weights) weight *= 1.5F;  // so that attention is far from uniform
  std::vector<float> gradient(weight_count(setup, tokens)), unused = gradient;
  Transformer model(kernels, setup, extension, weights, tokens);
  model.backpropagate(batch, gradient);

  const Tensors<float> tensors(gradient, setup.layers);
  std::vector parts{tensors.tags, tensors.digits, tensors.head.column_range(0, digit_count)};
  if (setup.position == Position::learned) parts.push_back(tensors.positions);
  for (const auto& layer : tensors.layers) {
    parts.push_back(layer.output);
    for (Index first = 0; first < 3 * width; first += width)
      parts.push_back(layer.qkv.column_range(first, width));
  }
  for (const View& part : parts) {
    const float* steepest = part.data;
    for (Index row = 0; row < part.rows; ++row)
      for (const float& slope : std::span(part.row(row), static_cast<std::size_t>(part.columns)))
        if (std::abs(slope) > std::abs(*steepest)) steepest = &slope;
    REQUIRE(std::abs(*steepest) > 5e-3F);  // fifty times the tolerance
    std::vector samples{steepest};
    for (int round = 0; round < 6; ++round)
      samples.push_back(&part(random.below(part.rows), random.below(part.columns)));

    for (const float* slope : samples) {
      constexpr float nudge = 0.01F;
      float& weight = weights[static_cast<std::size_t>(slope - gradient.data())];
      const float original = weight;
      weight = original + nudge;
      const double above = model.backpropagate(batch, unused);
      weight = original - nudge;
      const double below = model.backpropagate(batch, unused);
      weight = original;
      // A float loss is good to about 1e-6, and the difference is divided by 0.02.
      CHECK(std::abs((above - below) / (2 * nudge) - *slope) < 1e-4);
    }
  }
}

TEST_CASE("lab: gradients match finite differences") {
  for (const Kernels* kernels : {&scalar_kernels, &simd_kernels}) {
    for (const Index layers : {1, 2}) {
      for (const Position position : {Position::none, Position::learned, Position::sinusoidal,
                                      Position::alibi, Position::rope}) {
        CAPTURE(position);
        check_gradient(*kernels, {.position = position, .layers = layers}, {});
      }
      check_gradient(*kernels, {.layers = layers, .rotated_pairs = 3}, {.method = Method::yarn});
    }
  }
}

TEST_CASE("lab: no token sees a later one, and each query's attention sums to 1") {
  const Run run(simd_kernels, {.layers = 2});
  const Example shorter = example(run, {}, 19, 0), longer = example(run, {}, 64, 0);
  REQUIRE(shorter.attention.size() == 4);
  for (std::size_t map = 0; map < shorter.attention.size(); ++map) {
    for (Index query = 0; query < 19; ++query) {
      float sum = 0;
      for (Index key = 0; key <= query; ++key) {
        const float weight = shorter.attention[map].view()(query, key);
        REQUIRE(weight == longer.attention[map].view()(query, key));
        sum += weight;
      }
      CHECK(sum == doctest::Approx(1));
    }
  }
}

TEST_CASE("lab: a partial rotation spans its own dimensions, and YaRN's gain only those") {
  // Truth: wavelengths of 2 pi theta^(2i/d) with d = 8, and YaRN's 0.1 ln(factor) + 1.
  const Setup half{.theta = 10'000, .rotated_pairs = 4};
  const PositionTables plain = position_tables(half, {}, 8);
  CHECK(plain.angles.view()(5, 1) == doctest::Approx(std::cos(0.5)));
  CHECK(plain.angles.view()(5, head_pairs + 3) == doctest::Approx(std::sin(0.005)));

  const PositionTables yarn = position_tables(half, {.method = Method::yarn}, 8);
  CHECK(yarn.angles.view()(0, 3) == doctest::Approx(1 + 0.2 * std::numbers::ln2));
  CHECK(yarn.angles.view()(5, 4) == 1);
  CHECK(yarn.angles.view()(5, head_pairs + 4) == 0);
}

}  // namespace
}  // namespace ropescope::lab
