#include "api/explorer_diagram.h"

#include <array>

#include "explore/figures.h"
#include "explore/layer_traits.h"

namespace ropescope::api {
namespace {

template <typename Enum, std::size_t size>
const char* word_for(Enum value, const std::array<const char*, size>& words) {
  return words.at(static_cast<std::size_t>(value));
}

// The few roles that decide where a tensor is drawn.
const char* role_word(const Tensor& tensor) {
  switch (tensor.role) {
    case Role::query:
      return "query";
    case Role::key:
      return "key";
    case Role::value:
      return "value";
    case Role::fused_qkv:
      return "qkv";
    case Role::attention_out:
      return "out";
    case Role::latent_down:
      return "latentDown";
    case Role::latent_kv_up:
      return "latentUp";
    case Role::mlp_in:
      return "mlpIn";
    case Role::mlp_down:
      return "mlpDown";
    case Role::router:
      return "router";
    case Role::convolution:
      return "convolution";
    case Role::gain:
      return "gain";
    case Role::bias:
      return "bias";
    default:
      return tensor.is_matrix() ? "matrix" : "other";
  }
}

Json tensors_json(const Block& block) {
  const std::size_t prefix = name_of(block).empty() ? 0 : name_of(block).size() + 1;
  Json list = Json::array();
  for (const Tensor& tensor : tensors_of(block)) {
    list.push_back(object({{"name", tensor.name.substr(prefix)},
                           {"role", role_word(tensor)},
                           {"shape", tensor.shape},
                           {"routed", tensor.routed}}));
  }
  return list;
}

Json rope_json(const rope::Settings* rope) {
  if (rope == nullptr) return {};
  const auto* proportional = std::get_if<rope::Proportional>(&rope->scaling);
  const Count turning =
      proportional != nullptr ? 2 * proportional->turning_pairs : rope->rotated_dims;
  return object({{"theta", rope->theta},
                 {"rotatedDims", turning},
                 {"headDims", rope->rotated_dims + rope->unrotated_dims},
                 {"scaled", proportional == nullptr &&
                                !std::holds_alternative<rope::Unscaled>(rope->scaling)}});
}

Json sparsity_json(const std::optional<Sparsity>& sparsity) {
  if (!sparsity) return {};
  return object(
      {{"topEntries", sparsity->top_entries}, {"ownIndexer", sparsity->indexer.has_value()}});
}

Json details(const Norm& norm) {
  return object({{"type", "norm"},
                 {"kind", norm.kind == NormKind::rms ? "RMSNorm" : "LayerNorm"},
                 {"place", word_for(norm.place, std::array{"before", "after", "afterSum"})}});
}

Json details(const Attention& attention) {
  return object({{"type", "attention"},
                 {"queryHeads", attention.query_heads},
                 {"kvHeads", attention.kv_heads},
                 {"headDim", attention.head_dim},
                 {"qkNorm", attention.qk_norm != QkNorm::none},
                 {"sharesCache", attention.kv_source == KvSource::earlier_layer},
                 {"outputGate", attention.output_gate},
                 {"sinks", attention.sinks},
                 {"alibi", attention.alibi},
                 {"windowTokens", attention.reach.window_tokens},
                 {"sparsity", sparsity_json(attention.sparsity)}});
}

Json details(const LatentAttention& latent) {
  return object({{"type", "latent"},
                 {"queryHeads", latent.query_heads},
                 {"latentDims", latent.kv_lora_rank},
                 {"rotaryKeyDims", latent.qk_rope_head_dim},
                 {"headDim", latent.qk_nope_head_dim + latent.qk_rope_head_dim},
                 {"outputGate", latent.output_gate},
                 {"windowTokens", latent.reach.window_tokens},
                 {"sparsity", sparsity_json(latent.sparsity)}});
}

Json details(const CompressedAttention& attention) {
  const auto& compressor = attention.compressor;
  return object({{"type", "compressed"},
                 {"queryHeads", attention.query_heads},
                 {"headDim", attention.head_dim},
                 {"windowTokens", attention.window_tokens},
                 {"tokensPerEntry", compressor ? Json(compressor->tokens_per_entry) : Json()},
                 {"sparsity", sparsity_json(attention.sparsity)}});
}

Json details(const Recurrent& recurrent) {
  return object({{"type", "recurrent"},
                 {"mechanism", recurrent.mechanism},
                 {"recurrentElements", recurrent.recurrent_elements},
                 {"convKernel", recurrent.conv_kernel}});
}

Json details(const Mlp& mlp) {
  return object({{"type", "mlp"},
                 {"innerWidth", mlp.inner_width},
                 {"activation", mlp.activation},
                 {"gated", mlp.gated}});
}

Json details(const Moe& moe) {
  return object({{"type", "experts"},
                 {"experts", moe.experts},
                 {"activeExperts", moe.active_experts},
                 {"innerWidth", moe.expert.inner_width},
                 {"activation", moe.expert.activation},
                 {"gated", moe.expert.gated},
                 {"sharedWidth", moe.shared ? Json(moe.shared->inner_width) : Json()}});
}

Json details(const Embedding& embedding) {
  return object({{"type", "embedding"},
                 {"ofTokens", embedding.role == Role::token_embedding},
                 {"rows", embedding.rows},
                 {"width", embedding.width}});
}

Json details(const OutputHead& head) {
  return object(
      {{"type", "head"}, {"tied", head.tied}, {"rows", head.vocab_size}, {"width", head.width}});
}

Json details(const Extra& /*extra*/) { return object({{"type", "extra"}}); }

Json blocks_json(const std::vector<Block>& blocks) {
  Json list = Json::array();
  for (const Block& block : blocks) {
    cost::Totals totals;
    totals.add(block);
    Json entry = object({{"name", name_of(block)},
                         {"mixer", explore::name_of(explore::mixer_of(block))},
                         {"params", totals.params},
                         {"activeParams", totals.active_params},
                         {"cacheBytesPerToken", explore::cache_bytes_per_token(totals)},
                         {"stateElements", totals.state_elements()},
                         {"rope", rope_json(rope_of(block))},
                         {"tensors", tensors_json(block)}});
    const Json own = std::visit([](const auto& part) { return details(part); }, block);
    for (auto field = own.begin(); field != own.end(); ++field) entry[field.key()] = *field;
    list.push_back(std::move(entry));
  }
  return list;
}

const char* feed_forward_word(const Layer& layer) {
  if (explore::first_block<Moe>(layer) != nullptr) return "experts";
  return explore::first_block<Mlp>(layer) != nullptr ? "mlp" : "none";
}

}  // namespace

Json diagram_json(const Model& model, Count layer) {
  Json kinds = Json::array(), kind_of_layer = Json::array();
  for (const LayerKind& kind : model.kinds) {
    kinds.push_back(object({{"mixer", explore::name_of(explore::mixer_of(kind.layer))},
                            {"feedForward", feed_forward_word(kind.layer)},
                            {"repeats", kind.repeats}}));
  }
  for (const std::size_t kind : model.kind_of_layer)
    kind_of_layer.push_back(static_cast<Count>(kind));
  const Layer& opened = model.layer(layer);
  static constexpr std::array wirings{"sequential", "parallel", "parallelMixers", "parallelMlps"};
  return object({{"width", model.width},
                 {"kinds", std::move(kinds)},
                 {"kindOfLayer", std::move(kind_of_layer)},
                 {"layer", layer},
                 {"wiring", word_for(opened.wiring, wirings)},
                 {"input", blocks_json(model.input)},
                 {"blocks", blocks_json(opened.blocks)},
                 {"output", blocks_json(model.output)}});
}

}  // namespace ropescope::api
