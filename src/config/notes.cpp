#include "config/notes.h"

#include <algorithm>
#include <utility>

namespace ropescope {

const Source* Notes::source(std::string_view name) const {
  const auto found = std::ranges::find(sources, name, &Source::name);
  return found == sources.end() ? nullptr : &*found;
}

void Notes::add(Finding finding) {
  if (std::ranges::find(findings, finding.code, &Finding::code) == findings.end())
    findings.push_back(std::move(finding));
}

}  // namespace ropescope
