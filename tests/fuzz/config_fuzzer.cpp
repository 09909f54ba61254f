// Whatever is pasted, the engine answers or raises an Error. Any other exception escapes from here,
// which libFuzzer reports as it does a sanitiser's finding.
#include <cstddef>
#include <cstdint>
#include <string>

#include "api/query.h"
#include "base/error.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using ropescope::object;
  ropescope::api::Session session(std::string(bytes, bytes + size));
  try {
    ropescope::api::ask(session, "analyze", object({}));
    for (const char* runtime : {"llama.cpp", "vllm"})
      ropescope::api::ask(session, "analyze", object({{"runtime", runtime}, {"gpu", "h100"}}));
  } catch (const ropescope::Error&) {
    return 0;
  }
  return 0;
}
