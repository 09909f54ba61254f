#pragma once

// Sequences that set four keys to digits and ask about them; docs/lab.md gives the rules.

#include <cstdint>
#include <optional>
#include <vector>

#include "lab/random.h"

namespace ropescope::lab {

inline constexpr Index key_count = 4;
inline constexpr Index first_recall_tag = key_count;  // the tags below it set a key
inline constexpr Index offset_tag = 2 * key_count;
inline constexpr Index tag_count = offset_tag + 1;
inline constexpr Index digit_count = 10;
inline constexpr Index blank_digit = digit_count;  // what a question carries

enum class Skill : std::uint8_t { offset, near, far };

struct Question {
  Skill skill = Skill::offset;
  Index source = 0;  // the position that holds the answer
  Index answer = 0;
};

struct Token {
  Index tag = 0;
  Index digit = blank_digit;
  std::optional<Question> question = {};
};

using Sequence = std::vector<Token>;

// At least key_count tokens. A longer draw from the same state begins with the shorter one.
Sequence draw_sequence(Random& random, Index tokens);

}  // namespace ropescope::lab
