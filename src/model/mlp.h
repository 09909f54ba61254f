#pragma once

#include <optional>
#include <string>

#include "model/tensor.h"

namespace ropescope {

struct Mlp {
  std::string name = "mlp";
  Count width = 0, inner_width = 0;
  std::string activation = "silu";  // as the config spells it
  bool gated = true;                // arXiv:2002.05202
  bool bias = false;

  Tensors tensors() const;
  bool operator==(const Mlp&) const = default;
};

struct Moe {  // mixture of experts, arXiv:1701.06538
  std::string name = "mlp";
  Count experts = 0, active_experts = 0;
  Mlp expert = {};                 // its name is the module that holds them all: "experts"
  std::optional<Mlp> shared = {};  // every token passes it
  std::string router_name = "gate";
  bool router_bias = false;
  Tensors extra = {};

  Tensors tensors() const;
  bool operator==(const Moe&) const = default;
};

}  // namespace ropescope
