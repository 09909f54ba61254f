#include <emscripten/bind.h>

#include <string>

#include "api/query.h"

namespace {

std::string ask(ropescope::api::Session& session, const std::string& query,
                const std::string& request) {
  return ropescope::api::ask_as_text(session, query, request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(engine) {
  emscripten::class_<ropescope::api::Session>("Session").constructor<std::string>().function("ask",
                                                                                             &ask);
}
