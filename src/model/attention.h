#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "model/demands.h"
#include "model/tensor.h"
#include "rope/frequencies.h"

namespace ropescope {

enum class QkNorm : std::uint8_t {
  none,
  per_head,   // one gain of a head's size, shared by the heads
  all_heads,  // one gain as wide as the projection
};

enum class KvSource : std::uint8_t {
  own,
  earlier_layer,  // reads another layer's cache
  image,          // cross-attention: text alone gives it nothing to do
};

struct Attention {  // grouped-query attention, arXiv:2305.13245
  std::string name = "self_attn";
  Count width = 0, query_heads = 0, kv_heads = 0, head_dim = 0;
  std::optional<Count> value_head_dim = {};  // empty: head_dim
  bool qkv_bias = false, out_bias = false;
  bool fused_qkv = false;
  bool output_gate = false;  // q_proj is twice as wide, and its second half gates the output
  bool sinks = false;
  bool alibi = false;
  QkNorm qk_norm = QkNorm::none;
  KvSource kv_source = KvSource::own;
  Reach reach = {};
  std::optional<rope::Settings> rope = {};

  Tensors tensors() const;
  State state() const;
  Flops flops() const;
  bool operator==(const Attention&) const = default;
};

}  // namespace ropescope
