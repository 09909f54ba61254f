#include <array>

#include "api/report.h"
#include "cost/cache.h"

namespace ropescope::api {

void add_deploy_sections(const Subject& subject, Options& options, Json& report,
                         std::vector<Finding>& /*findings*/) {
  static constexpr std::array<std::string_view, 3> cache_types{"auto", "f16", "bf16"};
  static constexpr std::array<std::string_view, 2> weight_formats{"f16", "bf16"};
  static constexpr std::array<std::string_view, 1> runtimes{"minimum"};
  const Count sequences = options.count("sequences", 1, limits::sequences).value_or(1);
  options.choice("cacheType", cache_types);
  options.choice("weights", weight_formats);
  options.choice("runtime", runtimes);
  if (!subject.reading->model) return;

  const cost::Totals& totals = subject.reading->totals;
  const Count weights_bytes = times(2, totals.params);
  const Count kv_bytes = times(2, cost::cache_elements(totals, subject.context_tokens), sequences);
  const Count state_elements = times(totals.state_elements(), sequences);
  const Count state_bytes = times(2, state_elements);
  report["memory"] = object({{"weightsBytes", weights_bytes},
                             {"kvBytes", kv_bytes},
                             {"stateElements", state_elements},
                             {"stateBytes", state_bytes},
                             {"computeBytes", 0},
                             {"totalBytes", plus(plus(weights_bytes, kv_bytes), state_bytes)}});
}

}  // namespace ropescope::api
