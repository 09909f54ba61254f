#include "api/report.h"
#include "config/rope_block.h"

namespace ropescope::api {
namespace {

Json table_section(const RopeUse& use, Count context_tokens) {
  const rope::Table table = rope::table(use.settings, context_tokens);
  return object({{"invFreq", table.inv_freq},
                 {"attentionFactor", table.attention_factor},
                 {"softmaxScaleFactor", table.softmax_scale_factor},
                 {"slowestWavelength", rope::slowest_wavelength_tokens(table)},
                 {"theta", use.settings.theta},
                 {"layers", use.layers},
                 {"window", use.reach_tokens}});
}

}  // namespace

Json rope_section(const Subject& subject, std::vector<Finding>& /*findings*/) {
  const Reading& reading = *subject.reading;
  Json tables = Json::array();
  for (const RopeUse& use : reading.ropes)
    tables.push_back(table_section(use, subject.context_tokens));

  Json extension;
  for (const auto& block : reading.notes.rope.blocks) {
    if (block->stretch() <= 1) continue;
    extension = object({{"type", type_name(block->type)},
                        {"factor", block->stretch()},
                        {"originalContext", block->original_tokens}});
  }
  return object({{"declaredContext", reading.declared_tokens.value_or(0)},
                 {"scaling", std::move(extension)},
                 {"tables", std::move(tables)}});
}

}  // namespace ropescope::api
