// The queries behind <ropescope-explorer>. web/explorer/types.ts describes their answers.

#include <algorithm>

#include "api/explorer_diagram.h"
#include "api/explorer_subject.h"
#include "api/query.h"
#include "api/report.h"
#include "cost/flops.h"
#include "explore/figures.h"
#include "explore/layer_traits.h"
#include "explore/stops.h"

namespace ropescope::api {
namespace {

using explore::Knob;
using explore::Shape;
using explore::Variant;

Json figures_json(const cost::Totals& totals, Count context_tokens) {
  const cost::Work absorbed = cost::decode(totals, context_tokens, cost::LatentForm::absorbed);
  return object({{"params", totals.params},
                 {"activeParams", totals.active_params},
                 {"cacheBytesPerToken", explore::cache_bytes_per_token(totals)},
                 {"cacheBytes", explore::cache_bytes(totals, context_tokens)},
                 {"stateElements", totals.state_elements()},
                 {"prefillFlops", cost::prefill(totals, context_tokens).flops()},

                 {"decodeFlops", cost::decode(totals, context_tokens).flops()},
                 {"absorbedFlops", absorbed.flops()}});
}

// Each figure's change as a share of the original, where the original has any.
Json rises_json(const Json& figures, const Json& original) {
  Json rises = Json::object();
  for (auto field = original.begin(); field != original.end(); ++field) {
    const auto before = field->get<double>();
    if (before > 0) rises[field.key()] = figures[field.key()].get<double>() / before - 1;
  }
  return rises;
}

// Every way of counting FLOPs that a paper may have used.
Json counts_json(const Model& model, const cost::Totals& totals, Count context_tokens) {
  const double unmasked = explore::unmasked_prefill_flops(totals, context_tokens);
  return object(
      {{"causal", cost::prefill(totals, context_tokens).flops()},
       {"noRotaryKey", unmasked - explore::unmasked_rotary_key_flops(model, context_tokens)},
       {"unmasked", unmasked},
       {"expanded", cost::decode(totals, context_tokens).flops()},
       {"absorbed", cost::decode(totals, context_tokens, cost::LatentForm::absorbed).flops()}});
}

Json variant_json(std::optional<Variant> variant) {
  return variant ? Json(explore::variant_names.at(static_cast<std::size_t>(*variant))) : Json();
}

Json knobs_json(const Explored& explored) {
  const Reading& original = *explored.original;
  const Shape old(original), now(*explored.reshaped.reading);
  Json knobs = Json::object();
  for (std::size_t index = 0; index < explore::knob_count; ++index) {
    const auto knob = static_cast<Knob>(index);
    if (!now[knob] && !old[knob]) continue;
    const Source* source = explore::source_of(original, old, knob);
    Json stops = Json::array();
    for (const double stop : explore::stops_of(knob, old, now, explored.reshaped.applied))
      stops.push_back(stop);
    knobs[std::string(explore::rule_of(knob).name)] =
        object({{"value", now[knob]},
                {"original", old[knob]},
                {"key", source != nullptr ? Json(source->path) : Json()},
                {"stops", std::move(stops)}});
  }
  return knobs;
}

Json problems_json(const std::vector<explore::Problem>& problems) {
  Json list = Json::array();
  for (const explore::Problem& problem : problems) {
    list.push_back(object({{"knob", explore::rule_of(problem.knob).name},
                           {"code", problem.code},
                           {"args", to_json(problem.args)},
                           {"fromFamily", problem.from_family}}));
  }
  return list;
}

// The controls that mean something for this config. It tries each, so ask once.
Json controls(Session& session, Options& /*options*/) {
  Json names = Json::array();
  if (!session.reading()->model) return names;
  for (const Knob knob : explore::working_knobs(session.reading()))
    names.push_back(explore::rule_of(knob).name);
  return names;
}

// All that one redraw needs.
Json overview(Session& session, Options& options) {
  const Explored explored = read_explored(session, options);
  const Reading& reading = *explored.reshaped.reading;
  const Count context_tokens = read_context(options);
  const std::optional<Count> chosen = options.count("layer", 0, limits::layers);
  const Count layer = chosen ? std::min(*chosen, explored.model.layer_count() - 1)
                             : explore::typical_layer(explored.model);
  const Json figures = figures_json(explored.totals, context_tokens);
  const Json original = figures_json(explored.original->totals, context_tokens);
  Json components = Json::array(), edited_keys = Json::array();
  for (const explore::Component& component : explore::components(explored.model)) {
    components.push_back(object(
        {{"name", component.name}, {"figures", figures_json(component.totals, context_tokens)}}));
  }
  for (const Edit& edit : explored.reshaped.edits) edited_keys.push_back(edit.path);
  return object({{"family", reading.family},
                 {"estimate", reading.support != Support::exact},
                 {"estimated", reading.notes.estimated},
                 {"declaredContext", reading.declared_tokens},
                 {"variant", variant_json(explore::variant_of(explored.model))},
                 {"whatIf", explored.what_if.has_value()},
                 {"figures", figures},
                 {"original", original},
                 {"rises", rises_json(figures, original)},
                 {"components", std::move(components)},
                 {"knobs", knobs_json(explored)},
                 {"problems", problems_json(explored.reshaped.problems)},
                 {"editedKeys", std::move(edited_keys)},
                 {"diagram", diagram_json(explored.model, layer)}});
}

Json saved_config(Session& session, Options& options) {
  return config_text(*read_explored(session, options).reshaped.reading->config);
}

Json tensors(Session& session, Options& options) {
  Json rows = Json::array();
  for (const Tensor& tensor : tensor_table(read_explored(session, options).model)) {
    rows.push_back(object({{"name", tensor.name},
                           {"shape", tensor.shape},
                           {"copies", tensor.copies},
                           {"params", times(tensor.elements(), tensor.copies)},
                           {"activeParams", times(tensor.elements(), tensor.active_copies)}}));
  }
  return rows;
}

// A variant is a what-if unless changing the KV heads in the config really gives it.
Json variant_row(const Explored& explored, const Model& model, Variant variant,
                 Count context_tokens) {
  const Reading& reading = *explored.reshaped.reading;
  const Shape now(reading);
  const bool is_own = variant == explore::variant_of(model);
  const Count groups = (is_own ? now : Shape(*explored.original)).count(Knob::kv_heads);
  const std::optional<Count> kv_heads =
      explore::kv_heads_for(variant, now.count(Knob::heads), groups);
  if (!kv_heads && variant != Variant::mla) return {};

  std::optional<cost::Totals> stated;
  if (is_own) {
    stated = reading.totals;
  } else if (kv_heads && now[Knob::kv_heads]) {
    explore::Changes changes = explored.reshaped.applied;
    std::erase_if(changes, [](const auto& change) { return change.knob == Knob::kv_heads; });
    changes.push_back({Knob::kv_heads, real(*kv_heads)});
    const auto result = explore::reshape(explored.original, changes).reading;
    if (Shape(*result).count(Knob::kv_heads) == *kv_heads) stated = result->totals;
  }
  const cost::Totals totals =
      stated ? *stated : cost::totals(explore::with_attention(model, kv_heads));
  const auto dims = [&](Knob knob, Count what_if) {
    return kv_heads ? Json() : Json(is_own ? now.count(knob) : what_if);
  };
  return object({{"variant", variant_json(variant)},
                 {"whatIf", !stated},
                 {"queryHeads", now.count(Knob::heads)},
                 {"kvHeads", kv_heads},
                 {"latentDims", dims(Knob::latent_dim, explore::what_if_latent_dims)},
                 {"rotaryKeyDims", dims(Knob::rotary_key_dim, explore::what_if_rotary_key_dims)},
                 {"figures", figures_json(totals, context_tokens)}});
}

Json variants(Session& session, Options& options) {
  const Explored explored = read_explored(session, options);
  const Count context_tokens = read_context(options);
  const std::optional<Model>& model = explored.reshaped.reading->model;
  Json rows = Json::array();
  if (!model || !explore::variant_of(*model)) return rows;
  for (const Variant variant : {Variant::mha, Variant::gqa, Variant::mqa, Variant::mla}) {
    Json row = variant_row(explored, *model, variant, context_tokens);
    if (!row.is_null()) rows.push_back(std::move(row));
  }
  return rows;
}

// From 1,024 to 1,048,576 tokens, four in each doubling.
std::vector<Count> curve_contexts() {
  constexpr Count shortest_tokens = 1024, longest_tokens = Count{1} << 20;
  std::vector<Count> contexts;
  for (Count start = shortest_tokens; start < longest_tokens; start *= 2)
    for (Count quarters = 4; quarters < 8; ++quarters) contexts.push_back(start * quarters / 4);
  contexts.push_back(longest_tokens);
  return contexts;
}

Json curves(Session& session, Options& options) {
  const Explored explored = read_explored(session, options);
  Json points = Json::array();
  for (const Count tokens : curve_contexts())
    points.push_back(
        object({{"context", tokens}, {"figures", figures_json(explored.totals, tokens)}}));
  return points;
}

// What the changes cost in FLOPs by each count, at the context and along the curve.
Json flop_counts(Session& session, Options& options) {
  const Explored explored = read_explored(session, options);
  const Reading& reading = *explored.original;
  const auto point = [&](Count tokens) {
    const Json counts = counts_json(explored.model, explored.totals, tokens);
    const Json original =
        reading.model ? counts_json(*reading.model, reading.totals, tokens) : counts;
    return object({{"context", tokens},
                   {"counts", counts},
                   {"original", original},
                   {"rises", rises_json(counts, original)}});
  };
  Json curve = Json::array();
  for (const Count tokens : curve_contexts()) curve.push_back(point(tokens));
  return object({{"chosen", point(read_context(options))}, {"curve", std::move(curve)}});
}

const Queries queries{
    {"explorer.controls", controls},      {"explorer.overview", overview},
    {"explorer.config", saved_config},    {"explorer.tensors", tensors},
    {"explorer.variants", variants},      {"explorer.curves", curves},
    {"explorer.flopCounts", flop_counts},
};

}  // namespace
}  // namespace ropescope::api
