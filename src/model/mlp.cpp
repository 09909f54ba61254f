#include "model/mlp.h"

namespace ropescope {

Tensors Mlp::tensors() const {
  Tensors list;
  const bool fused = gated && names.gate.empty();
  if (gated && !fused) list.linear(names.gate, Role::mlp_in, inner_width, width, bias);
  list.linear(names.up, Role::mlp_in, fused ? 2 * inner_width : inner_width, width, bias);
  list.linear(names.down, Role::mlp_down, width, inner_width, bias);
  return list;
}

Flops Mlp::flops() const { return {.per_token = image_only ? 0 : matmul_flops(tensors())}; }

Tensors Moe::tensors() const {
  Tensors routed = expert.tensors();
  for (Tensor& tensor : routed) {
    tensor.routed = true;
    tensor.copies = experts;
    tensor.active_copies = active_experts;
  }
  Tensors list;
  list.linear(router_name, Role::router, experts, router_width.value_or(expert.width), router_bias);
  list.nest(expert.name + ".*", routed);
  if (shared) list.nest(shared->name, shared->tensors());
  list.nest("", extra);
  return list;
}

}  // namespace ropescope
