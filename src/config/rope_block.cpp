#include "config/rope_block.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ropescope {
namespace {

// In the order of RopeType.
constexpr std::array<std::string_view, 8> type_names{
    "default", "linear", "dynamic", "yarn", "llama3", "longrope", "proportional", "unknown"};

}  // namespace

double RopeBlock::stretch() const {
  if (!sound() || type == RopeType::unscaled) return 1;
  if (type == RopeType::longrope && !factor && original_tokens > 0)
    return std::max(real(max_tokens) / real(original_tokens), 1.0);
  return factor.value_or(1);
}

std::string RopeBlock::joined_path(std::string_view parent, std::string_view key) {
  std::string path(parent);
  if (!path.empty()) path += '.';
  return path.append(key);
}

const Json* present(const Json& object, std::string_view key) {
  const Json* value = member(object, key);
  const bool absent = value == nullptr || value->is_null() || (value->is_object() && value->empty());
  return absent ? nullptr : value;
}

bool keyed_by_layer_type(const Json& block) {
  if (!block.is_object() || present(block, "rope_type") != nullptr) return false;
  if (present(block, "type") != nullptr) return false;
  return std::ranges::any_of(block, [](const Json& value) { return value.is_object(); });
}

std::string written_type(const Json& block) {
  const Json* type = present(block, "rope_type");
  if (type == nullptr) type = present(block, "type");
  if (type == nullptr) return "default";
  return type->is_string() ? type->get<std::string>() : compact_text(*type);
}

RopeType rope_type(std::string_view name, const RopeRules& rules) {
  if (name == "su" || (name == "yarn" && rules.yarn_means_longrope)) return RopeType::longrope;
  if (name == "mrope") return RopeType::unscaled;
  if (name == "deepseek_yarn") return RopeType::yarn;
  const auto index = std::ranges::find(type_names, name) - type_names.begin();
  return index < std::ssize(type_names) ? static_cast<RopeType>(index) : RopeType::unknown;
}

std::string_view type_name(RopeType type) { return type_names.at(static_cast<std::size_t>(type)); }

std::optional<double> number_in(const Json& object, std::string_view key) {
  const Json* value = member(object, key);
  if (value == nullptr || !value->is_number() || !std::isfinite(value->get<double>())) return {};
  return value->get<double>();
}

}  // namespace ropescope
