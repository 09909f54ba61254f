// Truth: transformers 5.17, ROPE_INIT_FUNCTIONS called with the same settings. It computes in
// float32, hence the tolerance.

#include "rope/frequencies.h"

#include <doctest/doctest.h>

#include <cmath>
#include <initializer_list>
#include <utility>

namespace ropescope::rope {
namespace {

doctest::Approx in_float32(double value) { return doctest::Approx(value).epsilon(1e-5).scale(0); }

void check_pairs(const Table& table, std::initializer_list<std::pair<std::size_t, double>> truth) {
  for (const auto& [pair, inv_freq] : truth) CHECK(table.inv_freq.at(pair) == in_float32(inv_freq));
}

TEST_CASE("the slowest wavelength of a head of 128 is the article's") {
  for (const auto& [theta, tokens] : {std::pair{1e4, 54'410}, std::pair{5e4, 265'295},
                                      std::pair{5e5, 2'559'196}, std::pair{1e6, 5'063'256}})
    CHECK(std::abs(slowest_wavelength_tokens(table({theta, 128}, 1)) - tokens) < 1);
}

TEST_CASE("linear scaling slows every pair alike") {
  check_pairs(table({1e4, 128, Linear{4}}, 1), {{0, 0.25}, {30, 0.003333804}, {63, 2.886955e-05}});
}

TEST_CASE("dynamic scaling starts past the declared length") {
  const Settings settings{1e4, 128, Dynamic{2, 4096}};
  CHECK(table(settings, 4096).inv_freq == table({1e4, 128}, 4096).inv_freq);
  check_pairs(table(settings, 16'384), {{0, 1}, {30, 0.005279251}, {63, 1.649689e-05}});
}

TEST_CASE("an alpha fixes the stretch of dynamic scaling") {
  const Settings settings{1e4, 128, Dynamic{1, 4096, 7}};  // the 7 that 16,384 tokens gave above
  check_pairs(table(settings, 1), {{30, 0.005279251}, {63, 1.649689e-05}});
}

TEST_CASE("YaRN keeps fast pairs, blends middle ones and stretches slow ones") {
  const Table yarn = table({1e6, 128, Yarn{4, 32'768}}, 1);
  check_pairs(yarn, {{20, 0.01333521}, {30, 0.001064361}, {40, 4.445699e-05}, {63, 3.102344e-07}});
  CHECK(yarn.attention_factor == in_float32(1.138629436));
  CHECK(yarn.softmax_scale_factor == 1);
}

TEST_CASE("YaRN's ramp may start between pairs") {
  const Yarn untruncated{.factor = 32, .original_tokens = 4096, .truncate = false};
  check_pairs(table({150'000, 64, untruncated}, 1), {{8, 0.05081327}, {16, 0.0004564839}});
}

TEST_CASE("YaRN with equal betas steps, and its mscales divide") {
  const Yarn yarn{32, 4096, 1, 1, true, {}, 1, 0.707};
  const Table stepped = table({5e4, 64, yarn}, 1);
  check_pairs(stepped, {{16, 0.004472136}, {24, 9.34593e-06}});
  CHECK(stepped.attention_factor == in_float32(1.081561299));
}

TEST_CASE("latent attention scales the softmax instead of cos and sin") {
  // Truth: DeepseekV3Attention.scaling, (0.1 ln 40 + 1)².
  const Table deepseek = table({1e4, 64, Yarn{40, 4096, 32, 1, true, {}, 1, 1}, 128, true}, 1);
  CHECK(deepseek.attention_factor == 1);
  CHECK(deepseek.softmax_scale_factor == in_float32(1.873854));
}

TEST_CASE("llama3 scaling blends by turns") {
  check_pairs(table({5e5, 128, Llama3{8, 8192}}, 1),
              {{20, 0.01656044}, {30, 0.001371894}, {40, 3.428102e-05}, {63, 3.068926e-07}});
}

TEST_CASE("llama3 scaling with equal bands divides by nothing") {
  const Table plain = table({5e5, 128}, 1), scout = table({5e5, 128, Llama3{16, 8192, 1, 1}}, 1);
  CHECK(scout.inv_freq.at(34) == plain.inv_freq.at(34));  // 1.22 turns within 8,192
  CHECK(scout.inv_freq.at(35) == in_float32(plain.inv_freq.at(35) / 16));
}

TEST_CASE("LongRoPE changes lists one token past the original length") {
  const Settings settings{1e4, 8, LongRope{32, 4096, {1, 1.1, 1.2, 1.3}, {1, 2, 8, 32}}};
  check_pairs(table(settings, 4096), {{1, 0.09090909}, {3, 0.0007692308}});
  check_pairs(table(settings, 4097), {{1, 0.05}, {3, 3.125e-05}});
  CHECK(table(settings, 1).attention_factor == in_float32(1.190238071));
}

TEST_CASE("a proportional table spans the head, and its slow pairs stand still") {
  const Table proportional = table({1e6, 8, Proportional{2, 2}}, 1);
  check_pairs(proportional, {{0, 0.5}, {1, 0.01581139}});
  CHECK(proportional.inv_freq.at(2) == 0);
  CHECK(slowest_wavelength_tokens(proportional) == in_float32(wavelength_tokens(0.01581139)));
}

TEST_CASE("the NTK-aware base slows the last pair by exactly the factor") {
  const Table before = table({1e4, 64}, 1), after = table({ntk_theta(1e4, 64, 8), 64}, 1);
  CHECK(after.inv_freq.front() == 1);
  CHECK(before.inv_freq.back() / after.inv_freq.back() == doctest::Approx(8));
}

}  // namespace
}  // namespace ropescope::rope
