#include "base/error.h"

#include <array>
#include <utility>

namespace ropescope {

Error::Error(ErrorCode code, Args args) : code(code), args(std::move(args)) {}

const char* Error::what() const noexcept {
  static constexpr std::array names{
      "empty",         "syntax",        "not-a-model-config", "unsupported-architecture",
      "missing-field", "invalid-field", "invalid-option",     "too-large",
      "too-deep"};
  return names[static_cast<std::size_t>(code)];
}

void fail(ErrorCode code, std::string_view reason, Args args) {
  if (!reason.empty()) args.emplace_back("reason", reason);
  throw Error(code, std::move(args));
}

}  // namespace ropescope
