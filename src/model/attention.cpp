#include "model/attention.h"

namespace ropescope {

Tensors Attention::tensors() const {
  const Count value_dim = value_head_dim.value_or(head_dim);
  const Count q_width = query_heads * head_dim, k_width = kv_heads * head_dim;
  const Count v_width = kv_heads * value_dim;
  const bool projects_kv = kv_source != KvSource::earlier_layer;
  Tensors list;
  if (fused_qkv) {
    list.linear("qkv_proj", Role::fused_qkv, q_width + k_width + v_width, width, qkv_bias);
  } else {
    list.linear("q_proj", Role::query, output_gate ? 2 * q_width : q_width, width, qkv_bias);
    if (projects_kv) {
      list.linear("k_proj", Role::key, k_width, width, qkv_bias);
      list.linear("v_proj", Role::value, v_width, width, qkv_bias);
    }
  }
  list.linear("o_proj", Role::attention_out, width, query_heads * value_dim, out_bias);
  if (qk_norm != QkNorm::none) {
    const bool per_head = qk_norm == QkNorm::per_head;
    list.norm("q_norm", per_head ? head_dim : q_width);
    if (projects_kv) list.norm("k_norm", per_head ? head_dim : k_width);
  }
  if (sinks) list.add("sinks", Role::vector, {query_heads});
  return list;
}

State Attention::state() const {
  if (kv_source != KvSource::own) return {};
  return {.caches = {{.heads = kv_heads,
                      .key_dims = head_dim,
                      .value_dims = value_head_dim.value_or(head_dim),
                      .reach = reach}}};
}

// Each query-key pair takes two dot products: score, then mix.
Flops Attention::flops() const {
  if (kv_source == KvSource::image) return {};
  const Count per_pair = 2 * query_heads * (head_dim + value_head_dim.value_or(head_dim));
  return {.per_token = matmul_flops(tensors()), .pairs = {{.flops = per_pair, .reach = reach}}};
}

}  // namespace ropescope
