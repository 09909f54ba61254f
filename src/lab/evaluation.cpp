#include "lab/evaluation.h"

#include <algorithm>
#include <array>

namespace ropescope::lab {
namespace {

constexpr std::uint64_t test_seed = 3000;
constexpr std::uint64_t first_example_seed = 4000;

// Enough to score some thousands of positions, however few of them one sequence holds.
Index test_sequences(Index tokens) {
  if (tokens <= training_tokens) return 4096 / tokens;
  return std::max<Index>(3072 / (tokens - training_tokens), 16);
}

struct Tally {
  double asked = 0, right = 0;
  double share() const { return asked > 0 ? right / asked : 0; }
};

Matrix attention_map(const Attention& attention, Index head, Index tokens) {
  Matrix map(tokens, tokens);
  for (Index query = 0; query < tokens; ++query)
    for (Index key = 0; key <= query; ++key)
      map.view()(query, key) = attention.weight(head, query, key);
  return map;
}

}  // namespace

Accuracy evaluate(const Run& run, const Extension& extension, Index tokens) {
  Transformer model = run.transformer(extension, tokens);
  Random random(test_seed);
  const Index first_scored = tokens > training_tokens ? training_tokens : 0;
  std::array<Tally, 3> tallies{};
  for (Index left = test_sequences(tokens); left > 0; --left) {
    const Sequence sequence = draw_sequence(random, tokens);
    model.forward(sequence);
    for (Index position = first_scored; position < tokens; ++position) {
      const auto& question = sequence[static_cast<std::size_t>(position)].question;
      if (!question) continue;
      Tally& tally = tallies[static_cast<std::size_t>(question->skill)];
      tally.asked += 1;
      tally.right += model.predicted_digit(position) == question->answer ? 1 : 0;
    }
  }
  const auto& [offset, near, far] = tallies;
  return {.offset = offset.share(), .near = near.share(), .far = far.share()};
}

Example example(const Run& run, const Extension& extension, Index tokens, std::uint32_t number) {
  Random random(first_example_seed + number);
  Example result{
      .sequence = draw_sequence(random, tokens), .predicted_digits = {}, .attention = {}};
  Transformer model = run.transformer(extension, tokens);
  model.forward(result.sequence);
  for (Index position = 0; position < tokens; ++position)
    result.predicted_digits.push_back(model.predicted_digit(position));
  for (Index layer = 0; layer < run.setup().layers; ++layer)
    for (Index head = 0; head < heads; ++head)
      result.attention.push_back(attention_map(model.attention(layer), head, tokens));
  return result;
}

}  // namespace ropescope::lab
