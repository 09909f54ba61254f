#include "model/mlp.h"

namespace ropescope {

Tensors Mlp::tensors() const {
  Tensors list;
  if (gated) list.linear("gate_proj", Role::mlp_in, inner_width, width, bias);
  list.linear("up_proj", Role::mlp_in, inner_width, width, bias);
  list.linear("down_proj", Role::mlp_down, width, inner_width, bias);
  return list;
}

Tensors Moe::tensors() const {
  Tensors routed = expert.tensors();
  for (Tensor& tensor : routed) {
    tensor.routed = true;
    tensor.copies = experts;
    tensor.active_copies = active_experts;
  }
  Tensors list;
  list.linear(router_name, Role::router, experts, expert.width, router_bias);
  list.nest(expert.name + ".*", routed);
  if (shared) list.nest(shared->name, shared->tensors());
  list.nest("", extra);
  return list;
}

}  // namespace ropescope
