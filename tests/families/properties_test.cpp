// What holds for any shape of any family. The shapes are the cases' configs with random changes.

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <optional>
#include <random>

#include "base/error.h"
#include "cost/cache.h"
#include "cost/flops.h"
#include "families/cases.h"

namespace ropescope {
namespace {

constexpr int shapes_per_case = 6;

// mt19937's numbers are the same everywhere; those of the standard distributions are not.
class Dice {
 public:
  explicit Dice(std::uint32_t seed) : engine_(seed) {}
  Count below(Count bound) { return static_cast<Count>(engine_()) % bound; }
  std::size_t index(std::size_t size) { return engine_() % size; }

 private:
  std::mt19937 engine_;
};

void vary(Json& value, Dice& dice) {
  if (value.is_object()) {
    for (Json& member : value) vary(member, dice);
  } else if (value.is_boolean() && dice.below(4) == 0) {
    value = !value.get<bool>();
  } else if (value.is_number_integer() && dice.below(6) == 0) {
    const Count size = value.get<Count>();
    value = std::array{size * 2, size * 3, size / 2, size + 1 + dice.below(7)}.at(dice.index(4));
  }
}

// One key takes a value that is often impossible.
void break_one_key(Json& config, Dice& dice) {
  const Json extremes = Json::parse(R"([0, 1, -1, 0.5, 1024, 8192, 268435456, null, [], {}, "x"])");
  Json& value = *std::next(config.begin(), static_cast<int>(dice.index(config.size())));
  if (value.is_object() && !value.empty()) {
    break_one_key(value, dice);
  } else {
    value = extremes[dice.index(extremes.size())];
  }
}

Json shuffled(const Json& value, Dice& dice) {
  if (!value.is_object()) return value;
  std::vector<std::string> keys;
  for (const auto& [key, member] : value.items())
    keys.insert(keys.begin() + static_cast<int>(dice.index(keys.size() + 1)), key);
  Json copy = Json::object();
  for (const std::string& key : keys) copy[key] = shuffled(value[key], dice);
  return copy;
}

std::optional<Reading> unless_refused(const Json& config) {
  try {
    return reading_of(config);
  } catch (const Error&) {
    return std::nullopt;
  }
}

void check_tensors_sum(const Model& model, const cost::Totals& totals) {
  Count params = 0, smallest_extent = 0;
  for (const Tensor& tensor : tensor_table(model)) {
    params += tensor.elements() * tensor.copies;
    for (const Count extent : tensor.shape) smallest_extent = std::min(smallest_extent, extent);
  }
  CHECK(params == totals.params);
  CHECK(smallest_extent == 0);
  CHECK(totals.active_params > 0);
  CHECK(totals.active_params <= totals.params);
}

void check_growth(const cost::Totals& totals, Dice& dice) {
  Count elements = 0;
  double flops = 0;
  for (Count tokens = 1; tokens < 1'000'000; tokens += 1 + dice.below(2 * tokens)) {
    const Count more_elements = cost::cache_elements(totals, tokens);
    const double more_flops = cost::prefill(totals, tokens).flops();
    CHECK(more_elements >= elements);
    CHECK(more_flops > flops);
    elements = more_elements;
    flops = more_flops;
  }
}

template <typename Check>
void for_random_shapes(std::uint32_t seed, const Check& check) {
  Dice dice(seed);
  std::size_t read = 0;
  for (const Json& entry : family_cases()) {
    for (int round = 0; round < shapes_per_case; ++round) {
      Json config = entry.at("config");
      vary(config, dice);
      INFO(config.dump());
      const std::optional<Reading> reading = unless_refused(config);
      if (!reading || !reading->model) continue;
      check(config, *reading->model, *reading, dice);
      ++read;
    }
  }
  CHECK(read > family_cases().size() * shapes_per_case / 2);  // refusals must not empty the test
}

}  // namespace

TEST_CASE("the tensors sum to the parameters") {
  for_random_shapes(1, [](const Json&, const Model& model, const Reading& reading, Dice&) {
    check_tensors_sum(model, reading.totals);
  });
}

TEST_CASE("the cache never shrinks as the context grows, and prefill always costs more") {
  for_random_shapes(2, [](const Json&, const Model&, const Reading& reading, Dice& dice) {
    check_growth(reading.totals, dice);
  });
}

TEST_CASE("the order of keys changes nothing") {
  for_random_shapes(3, [](const Json& config, const Model& model, const Reading& reading,
                          Dice& dice) {
    const Reading other = reading_of(shuffled(config, dice));
    const Model& twin = other.model.value_or(Model());
    CHECK(other.family == reading.family);
    CHECK(other.declared_tokens == reading.declared_tokens);
    CHECK(twin.kind_of_layer == model.kind_of_layer);
    CHECK(std::ranges::equal(twin.kinds, model.kinds, {}, &LayerKind::layer, &LayerKind::layer));
    CHECK((twin.input == model.input && twin.output == model.output));
  });
}

TEST_CASE("an impossible value is refused, or still gives sound counts") {
  Dice dice(4);
  std::size_t refused = 0;
  for (const Json& entry : family_cases()) {
    for (int round = 0; round < 2 * shapes_per_case; ++round) {
      Json config = entry.at("config");
      break_one_key(config, dice);
      INFO(config.dump());
      const std::optional<Reading> reading = unless_refused(config);
      if (!reading) ++refused;
      if (reading && reading->model) check_tensors_sum(*reading->model, reading->totals);
    }
  }
  CHECK(refused > family_cases().size());
}

}  // namespace ropescope
