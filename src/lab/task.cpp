#include "lab/task.h"

#include <array>

#include "lab/shape.h"

namespace ropescope::lab {

Sequence draw_sequence(Random& random, Index tokens) {
  constexpr Index offset_distance = 2;
  const Index needle = random.below(key_count);  // the key that is never set again
  std::array<Index, key_count> set_at{};
  Sequence sequence;
  sequence.reserve(static_cast<std::size_t>(tokens));

  const auto digit_at = [&](Index at) { return sequence[static_cast<std::size_t>(at)].digit; };
  const auto set = [&](Index key) {
    set_at[static_cast<std::size_t>(key)] = std::ssize(sequence);
    sequence.push_back({.tag = key, .digit = random.below(digit_count)});
  };
  const auto ask = [&](Index tag, Skill skill, Index source) {
    sequence.push_back({.tag = tag, .question = Question{skill, source, digit_at(source)}});
  };

  for (Index key = 0; key < key_count; ++key) set(key);
  for (Index position = key_count; position < tokens; ++position) {
    const Index roll = random.below(4);
    if (roll == 0) {
      const Index key = random.below(key_count), source = set_at[static_cast<std::size_t>(key)];
      const bool is_far = position - source >= training_tokens;
      ask(first_recall_tag + key, is_far ? Skill::far : Skill::near, source);
    } else if (roll == 1 && digit_at(position - offset_distance) != blank_digit) {
      ask(offset_tag, Skill::offset, position - offset_distance);
    } else {
      set((needle + 1 + random.below(key_count - 1)) % key_count);
    }
  }
  return sequence;
}

}  // namespace ropescope::lab
