#include "explore/reshape.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "api/session.h"
#include "explore/stops.h"

namespace ropescope::explore {
namespace {

std::shared_ptr<const Reading> read(const char* text) { return api::Session(text).reading(); }

std::string saved(const Reshaped& reshaped, std::string_view path) {
  const Json* value = member_at(*reshaped.reading->config, path);
  return value != nullptr ? compact_text(*value) : "absent";
}

bool offers(const char* text, Knob knob) {
  const std::vector<Knob> knobs = working_knobs(read(text));
  return std::ranges::find(knobs, knob) != knobs.end();
}

constexpr const char* llama = R"({"model_type": "llama", "vocab_size": 1000, "hidden_size": 512,
  "intermediate_size": 1024, "num_hidden_layers": 4, "num_attention_heads": 8,
  "num_key_value_heads": 2, "pad_token_id": 900, "eos_token_id": [1, 2, 3, 4],
  "rope_scaling": {"rope_type": "linear", "factor": 2}})";

constexpr const char* qwen = R"({"model_type": "qwen3", "hidden_size": 512, "head_dim": 64,
  "num_hidden_layers": 4, "num_attention_heads": 8, "num_key_value_heads": 8,
  "sliding_window": null, "rope_parameters": {"rope_type": "default", "rope_theta": 1e6}})";

constexpr const char* oss = R"({"model_type": "gpt_oss", "num_hidden_layers": 4,
  "num_local_experts": 32, "num_experts_per_tok": 4, "experts_per_token": 4, "layer_types":
  ["sliding_attention", "full_attention", "sliding_attention", "full_attention"]})";

constexpr const char* phi = R"({"model_type": "phi3", "hidden_size": 32, "num_hidden_layers": 4,
  "num_attention_heads": 4, "max_position_embeddings": 8192, "rope_scaling": {"type": "longrope",
  "short_factor": [1, 1, 1, 2], "long_factor": [1, 2, 4, 8]}})";

constexpr const char* deepseek = R"({"model_type": "deepseek_v3", "num_hidden_layers": 6,
  "num_attention_heads": 16, "num_key_value_heads": 16, "qk_nope_head_dim": 128,
  "qk_rope_head_dim": 64, "qk_head_dim": 192, "head_dim": 64, "n_routed_experts": 64,
  "num_experts_per_tok": 8, "n_group": 8, "topk_group": 4})";

constexpr const char* nemotron = R"({"model_type": "nemotron_h", "num_hidden_layers": 8,
  "hybrid_override_pattern": "M-M-M-*-"})";

TEST_CASE("only knobs that the family obeys are offered") {
  CHECK(offers(llama, Knob::head_dim));
  CHECK_FALSE(offers(llama, Knob::experts));
  CHECK_FALSE(offers(llama, Knob::window));
  // With a scaled table, transformers' Llama would shorten it and then fail to apply it.
  CHECK_FALSE(offers(llama, Knob::rotated_share));
  CHECK(offers(phi, Knob::rotated_share));
  CHECK_FALSE(offers(phi, Knob::head_dim));
  CHECK(offers(qwen, Knob::window));
  CHECK(offers(deepseek, Knob::latent_dim));
  CHECK_FALSE(offers(deepseek, Knob::kv_heads));
  // Mixtral's mask is the same in every layer.
  CHECK_FALSE(offers(R"({"model_type": "mixtral"})", Knob::full_every));
}

TEST_CASE("a value put back writes nothing") {
  CHECK(reshape(read(llama), {{Knob::layers, 4}, {Knob::head_dim, 64}}).edits.empty());
}

TEST_CASE("lists of layers follow the depth, and other lists of that length do not") {
  CHECK(saved(reshape(read(oss), {{Knob::layers, 5}}), "layer_types") ==
        R"(["sliding_attention","full_attention","sliding_attention","full_attention",)"
        R"("sliding_attention"])");
  CHECK(saved(reshape(read(nemotron), {{Knob::layers, 3}}), "hybrid_override_pattern") ==
        R"("M-M")");
  CHECK(saved(reshape(read(llama), {{Knob::layers, 2}}), "eos_token_id") == "[1,2,3,4]");
  CHECK(saved(reshape(read(phi), {{Knob::layers, 2}}), "rope_scaling.long_factor") == "[1,2,4,8]");
}

TEST_CASE("the pattern counts token mixers, and leaves the layers between them") {
  CHECK(saved(reshape(read(nemotron), {{Knob::full_every, 2}}), "hybrid_override_pattern") ==
        R"("M-*-M-*-")");
}

TEST_CASE("a pattern switches on a window that the family had off") {
  const Reshaped reshaped = reshape(read(qwen), {{Knob::full_every, 4}, {Knob::window, 256}});
  CHECK(saved(reshaped, "use_sliding_window") == "true");
  CHECK(saved(reshaped, "sliding_window") == "256");
  CHECK(saved(reshaped, "layer_types") ==
        R"(["sliding_attention","sliding_attention","sliding_attention","full_attention"])");
}

TEST_CASE("a derived head size stays as it was when the heads change") {
  CHECK(saved(reshape(read(llama), {{Knob::heads, 16}}), "head_dim") == "64");
}

TEST_CASE("multi-head and latent attention keep a KV head for each query head") {
  CHECK(saved(reshape(read(qwen), {{Knob::heads, 16}}), "num_key_value_heads") == "16");
  CHECK(saved(reshape(read(deepseek), {{Knob::heads, 32}}), "num_key_value_heads") == "32");
  const Changes both{{Knob::heads, 16}, {Knob::kv_heads, 8}};
  CHECK(saved(reshape(read(qwen), both), "num_key_value_heads") == "8");
}

TEST_CASE("lists of pairs follow the head") {
  const Reshaped longer = reshape(read(phi), {{Knob::heads, 2}});
  CHECK(saved(longer, "head_dim") == "absent");
  CHECK(saved(longer, "rope_scaling.long_factor") == "[1,1,2,2,4,4,8,8]");
  const Reshaped halved = reshape(read(phi), {{Knob::rotated_share, 0.5}});
  CHECK(saved(halved, "rope_scaling.long_factor") == "[1,4]");
  const auto vision = read(R"({"model_type": "qwen3_vl", "text_config": {"model_type":
    "qwen3_vl_text", "head_dim": 128, "rope_scaling": {"rope_type": "default",
    "mrope_section": [24, 20, 20]}}})");
  CHECK(saved(reshape(vision, {{Knob::head_dim, 64}}), "text_config.rope_scaling.mrope_section") ==
        "[12,10,10]");
}

TEST_CASE("theta is written where it is read") {
  const Reshaped reshaped = reshape(read(qwen), {{Knob::theta, 5e4}});
  CHECK(saved(reshaped, "rope_parameters.rope_theta") == "50000.0");
  CHECK(saved(reshaped, "rope_theta") == "absent");
}

TEST_CASE("keys that repeat a size follow it") {
  CHECK(saved(reshape(read(oss), {{Knob::active_experts, 2}}), "experts_per_token") == "2");
  const Reshaped latent = reshape(read(deepseek), {{Knob::rotary_key_dim, 32}});
  CHECK(saved(latent, "head_dim") == "32");
  CHECK(saved(latent, "qk_head_dim") == "160");
}

TEST_CASE("a padding token past the vocabulary is dropped") {
  CHECK(saved(reshape(read(llama), {{Knob::vocabulary, 900}}), "pad_token_id") == "null");
  CHECK(saved(reshape(read(llama), {{Knob::vocabulary, 901}}), "pad_token_id") == "900");
}

TEST_CASE("an impossible change is named, and the others are made") {
  struct Case {
    const char* config;
    Change change;
    std::string_view code;
  };
  for (const Case& each :
       {Case{llama, {Knob::kv_heads, 3}, "head-groups"},
        Case{llama, {Knob::head_dim, 63}, "odd-rotation"},
        Case{llama, {Knob::width, 0}, "whole-range"},
        Case{llama, {Knob::width, 512.5}, "whole-range"},
        Case{llama, {Knob::heads, 6}, "invalid-field"},
        Case{phi, {Knob::rotated_share, 0.4}, "odd-rotation"},
        Case{R"({"model_type": "deepseek_v32"})", {Knob::rotary_key_dim, 192}, "indexer-rotation"},
        Case{oss, {Knob::active_experts, 33}, "active-experts"},
        Case{deepseek, {Knob::experts, 60}, "expert-groups"},
        Case{deepseek, {Knob::active_experts, 33}, "expert-reach"}}) {
    CAPTURE(each.code);
    const Reshaped reshaped = reshape(read(each.config), {each.change, {Knob::layers, 7}});
    REQUIRE(reshaped.problems.size() == 1);
    CHECK(reshaped.problems[0].knob == each.change.knob);
    CHECK(reshaped.problems[0].code == each.code);
    CHECK(Shape(*reshaped.reading)[Knob::layers] == 7);
  }
}

TEST_CASE("changes are judged together, and of two that clash the newer gives way") {
  const Changes together{{Knob::kv_heads, 3}, {Knob::heads, 12}};
  CHECK(reshape(read(qwen), together).problems.empty());
  const Reshaped clash = reshape(read(qwen), {{Knob::heads, 12}, {Knob::kv_heads, 8}});
  REQUIRE(clash.problems.size() == 1);
  CHECK(clash.problems[0].knob == Knob::kv_heads);
}

TEST_CASE("sliders keep their stops when no attention layer is left") {
  const auto original = read(nemotron);
  const Reshaped shallow = reshape(original, {{Knob::layers, 2}});
  const Shape old(*original), now(*shallow.reading);
  REQUIRE_FALSE(now[Knob::heads]);
  for (const Knob knob : {Knob::width, Knob::heads, Knob::kv_heads})
    CHECK(stops_of(knob, old, now, shallow.applied) == stops_of(knob, old, old, {}));
}

TEST_CASE("a rotated size given outright keeps its share of a head that is derived") {
  const auto gptj = read(R"({"model_type": "gptj", "n_embd": 512, "n_head": 4, "rotary_dim": 32})");
  CHECK(saved(reshape(gptj, {{Knob::heads, 8}}), "rotary_dim") == "16");
}

TEST_CASE("from any slider's stops, a change is either made or named") {
  std::mt19937 random(20);  // NOLINT(*-msc51-cpp,*-msc32-c): the cases must repeat
  for (const char* config : {llama, qwen, oss, phi, deepseek}) {
    const auto original = read(config);
    const Shape old(*original);
    for (int round = 0; round < 4; ++round) {
      Reshaped state{original};
      for (const Knob knob : working_knobs(original)) {
        const Shape now(*state.reading);
        if (!now[knob]) continue;
        const std::vector<double> stops = stops_of(knob, old, now, state.applied);
        const Change change{knob, stops[random() % stops.size()]};
        Changes changes = state.applied;
        changes.push_back(change);
        state = reshape(original, changes);
        CAPTURE(config);
        CAPTURE(rule_of(knob).name);
        CHECK((Shape(*state.reading)[knob] == change.value) == state.problems.empty());
      }
    }
  }
}

}  // namespace
}  // namespace ropescope::explore
