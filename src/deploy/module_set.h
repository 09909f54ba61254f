#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/count.h"
#include "deploy/pattern.h"

namespace ropescope::deploy {

// The modules that a quantisation config lists by name, glob or `re:` pattern. Entries that name
// their layer are filed under it, so a list with entries for each layer is matched in linear time.
// Expert 0 stands for all the experts of its layer.
class ModuleSet {
 public:
  static constexpr std::size_t most_entries = 128;  // for one layer, and for all layers

  // False if the entry cannot be read, or is one too many.
  bool add(std::string_view entry);
  bool contains(const ModuleName& name, std::optional<Count> layer) const;

 private:
  std::vector<std::string> anywhere_;  // regular expressions
  std::vector<std::vector<std::string>> by_layer_;
};

}  // namespace ropescope::deploy
