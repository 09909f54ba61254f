#include "deploy/module_set.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace ropescope::deploy {
namespace {

constexpr std::size_t longest_entry = 512;
constexpr Count deepest_layer = 4096;

// Checkpoints and libraries give the same module different names.
constexpr std::array<std::string_view, 10> synonyms{"|mlp|ffn|feed_forward|block_sparse_moe|",
                                                    "|self_attn|attn|attention|",
                                                    "|shared_experts|shared_expert|",
                                                    "|gate|router|",
                                                    "|gate_proj|w1|",
                                                    "|up_proj|w3|",
                                                    "|down_proj|w2|",
                                                    "|lm_head|head|",
                                                    "|embed_tokens|embed|",
                                                    "|layers|h|blocks|"};

std::string part_expression(std::string_view part) {
  if (part == "gate_up_proj") return "(gate_up|gate|up)_proj";
  if (part == "qkv_proj") return "(qkv|q|k|v)_proj";
  const std::string word = '|' + std::string(part) + '|';
  for (const std::string_view names : synonyms) {
    if (names.find(word) != std::string_view::npos)
      return '(' + std::string(names.substr(1, names.size() - 2)) + ')';
  }
  std::string expression;
  for (const char letter : part) expression += letter == '*' ? ".*" : std::string(1, letter);
  return expression;
}

// A name or glob covers whole dotted parts, and all that is inside the module.
std::string glob_expression(std::string_view glob) {
  std::string expression;
  for (std::size_t dot = glob.find('.'); dot != std::string_view::npos; dot = glob.find('.')) {
    expression += part_expression(glob.substr(0, dot)) + "\\.";
    glob.remove_prefix(dot + 1);
  }
  if (glob.size() > 1 && glob.ends_with('*'))
    return expression + part_expression(glob.substr(0, glob.size() - 1));
  return expression + part_expression(glob) + "(\\.|$)";
}

// The text model goes by the same names whatever a multimodal wrapper calls it.
std::string_view unwrapped(std::string_view entry) {
  static constexpr std::array<std::string_view, 5> wrappers{"^", "model.", "model\\.",
                                                            "language_model.", "language_model\\."};
  for (const std::string_view wrapper : wrappers) {
    const bool repeats = entry.size() > wrapper.size() && entry[wrapper.size()] == '*';
    if (entry.starts_with(wrapper) && !repeats) return entry.substr(wrapper.size());
  }
  return entry;
}

// The number that fills the dotted part after `parent`, as 3 does in "layers.3.mlp".
std::optional<Count> index_after(std::string_view entry, std::string_view parent) {
  const std::size_t place = entry.find(parent);
  if (place == std::string_view::npos) return std::nullopt;
  const std::string_view rest = entry.substr(place + parent.size());
  const char* end = std::to_address(rest.end());
  Count index = 0;
  const auto [stop, error] = std::from_chars(std::to_address(rest.begin()), end, index);
  if (error != std::errc() || index < 0 || (stop != end && *stop != '.')) return std::nullopt;
  return index;
}

}  // namespace

bool ModuleSet::add(std::string_view entry) {
  if (entry.empty() || entry.size() > longest_entry) return false;
  const bool is_expression = entry.starts_with("re:");
  if (is_expression) entry.remove_prefix(3);
  while (unwrapped(entry).size() < entry.size()) entry = unwrapped(entry);
  if (entry.ends_with(".weight")) entry.remove_suffix(std::string_view(".weight").size());

  std::vector<std::string>* list = &anywhere_;
  if (!is_expression) {
    if (index_after(entry, "experts.").value_or(0) > 0) return true;
    if (const std::optional<Count> layer = index_after(entry, "layers.")) {
      // A tower's or a draft model's layers, which are not the decoder's.
      if (*layer >= deepest_layer || !(entry.starts_with("layers.") || entry.starts_with('*')))
        return true;
      const auto place = static_cast<std::size_t>(*layer);
      if (place >= by_layer_.size()) by_layer_.resize(place + 1);
      list = &by_layer_[place];
    } else if (index_after(entry, "blocks.") && !entry.starts_with("blocks.")) {
      return true;
    }
  }
  static const ModuleName no_name("");
  std::string expression = is_expression ? std::string(entry) : glob_expression(entry);
  if (list->size() >= most_entries || !no_name.matches(expression).has_value()) return false;
  list->push_back(std::move(expression));
  return true;
}

bool ModuleSet::contains(const ModuleName& name, std::optional<Count> layer) const {
  const auto any_matches = [&](const std::vector<std::string>& expressions) {
    return std::ranges::any_of(expressions, [&](const std::string& expression) {
      return name.matches(expression).value_or(false);
    });
  };
  if (layer && *layer < std::ssize(by_layer_) &&
      any_matches(by_layer_[static_cast<std::size_t>(*layer)]))
    return true;
  return any_matches(anywhere_);
}

}  // namespace ropescope::deploy
