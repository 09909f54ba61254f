#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "config/json.h"
#include "config/rope_reader.h"

namespace ropescope {

enum class RopeType : std::uint8_t {
  unscaled,
  linear,
  dynamic,
  yarn,
  llama3,
  longrope,
  proportional,
  unknown,
};

enum class BlockOrigin : std::uint8_t { none, scaling, parameters, mistral_yarn, family_default };

// One kind of layer's RoPE keys, as the file has them and as we understood them.
struct RopeBlock {
  RopeRules rules;
  BlockOrigin origin = BlockOrigin::none;
  std::string path;            // "text_config.rope_parameters.full_attention"
  std::string merged_path;     // the keyed block that a rope_scaling was merged into, if any
  Json keys = Json::object();  // without its nulls

  RopeType type = RopeType::unscaled;
  std::optional<double> factor;  // s, if it is a number
  Count max_tokens = 0;          // M
  Count original_tokens = 0;     // O
  bool original_written = false;
  bool theta_written = false;
  std::string theta_path;  // where θ is, or would be

  Count pairs = 0;                // that a factor list must cover
  std::optional<Finding> defect;  // what raises rope-scaling-invalid
  std::string_view misfit_list;   // a longrope list of another length
  rope::Settings settings;

  bool sound() const { return !defect && misfit_list.empty() && type != RopeType::unknown; }
  // s where the block stretches anything, else 1. For longrope it defaults to M / O.
  double stretch() const;
  std::string path_of(std::string_view key) const { return joined_path(path, key); }

  static std::string joined_path(std::string_view parent, std::string_view key);
};

inline constexpr std::string_view original_length_key = "original_max_position_embeddings";
inline constexpr std::string_view max_length_key = "max_position_embeddings";

// Like member(), but a null or an empty object is absent too, as it is for every RoPE key.
const Json* present(const Json& object, std::string_view key);

bool keyed_by_layer_type(const Json& block);

// The block's rope_type, else its type, else "default".
std::string written_type(const Json& block);

RopeType rope_type(std::string_view name, const RopeRules& rules);  // resolves aliases
std::string_view type_name(RopeType type);

// Empty unless the key holds a finite number.
std::optional<double> number_in(const Json& object, std::string_view key);

}  // namespace ropescope
