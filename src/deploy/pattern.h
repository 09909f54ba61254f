#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

namespace ropescope::deploy {

// A module's name, ready to be held against regular expressions in Python's spelling: letters,
// `.`, `\d`, `\w`, classes, `* + ?` on one of those, groups with `|` and `?`, `^` and `$`.
// All places in the name advance together, so nothing backtracks.
class ModuleName {
 public:
  static constexpr std::size_t most_letters = 127;
  using Places = std::bitset<most_letters + 1>;

  explicit ModuleName(std::string_view name);

  // Whether the expression matches from the start of any dotted part. Empty if it is unreadable.
  std::optional<bool> matches(std::string_view expression) const;

 private:
  class Matcher;

  std::array<Places, 128> places_of_letter_{};
  Places letters_, part_starts_, end_;
};

}  // namespace ropescope::deploy
