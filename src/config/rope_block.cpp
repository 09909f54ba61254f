#include "config/rope_block.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/path.h"
#include "config/reading.h"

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

bool RopeBlock::extends() const {
  if (!sound() || type == RopeType::unscaled || type == RopeType::proportional) return false;
  return stretch() > 1 || number_in(keys, "alpha") > 1;
}

double RopeBlock::extension_factor() const {
  return stretch() > 1 ? stretch() : number_in(keys, "alpha").value_or(1);
}

Count RopeBlock::unscaled_tokens() const {
  if (original_written || !rules.length_includes_factor) return original_tokens;
  return static_cast<Count>(real(original_tokens) / stretch());
}

bool RopeBlock::keyed() const {
  const bool in_file = origin == BlockOrigin::scaling || origin == BlockOrigin::parameters;
  return in_file && !path.ends_with("rope_scaling") && !path.ends_with("rope_parameters");
}

std::string RopeBlock::path_of(std::string_view key) const { return joined_path(path, key); }

const RopeBlock* main_block(const Reading& reading) {
  const auto rank = [&](const std::shared_ptr<const RopeBlock>& block) {
    const bool leads = block->settings == reading.ropes.front().settings;
    return (block->rules.takes_flat_block ? 0 : 2) + (leads ? 0 : 1);
  };
  const auto& blocks = reading.notes.rope.blocks;
  if (reading.ropes.empty() || blocks.empty()) return nullptr;
  return std::ranges::min_element(blocks, {}, rank)->get();
}

const Json& text_config(const Reading& reading) {
  return object_at(*reading.config, reading.text_path);
}

std::string max_length_path(const Reading& reading) {
  const Source* source = reading.notes.source(max_length_key);
  return source != nullptr ? source->path : joined_path(reading.text_path, max_length_key);
}

std::vector<std::string> outer_paths(const Reading& reading) {
  const std::string& path = reading.text_path;
  if (path.empty()) return {};
  std::vector<std::string> paths(1);
  for (auto dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1))
    paths.push_back(path.substr(0, dot));
  return paths;
}

const Json& object_at(const Json& config, std::string_view path) {
  const Json* object = member_at(config, path);
  return object != nullptr ? *object : config;
}

const Json* present(const Json& object, std::string_view key) {
  const Json* value = member(object, key);
  const bool absent =
      value == nullptr || value->is_null() || (value->is_object() && value->empty());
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

Json plain_number(double value) {
  const std::optional<Count> whole = whole_number(value);
  return whole ? Json(*whole) : Json(value);
}

std::optional<double> number_in(const Json& object, std::string_view key) {
  const Json* value = member(object, key);
  if (value == nullptr || !value->is_number() || !std::isfinite(value->get<double>())) return {};
  return value->get<double>();
}

}  // namespace ropescope
