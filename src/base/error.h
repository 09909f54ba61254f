#pragma once

#include <cstdint>
#include <exception>
#include <string_view>

#include "base/args.h"

namespace ropescope {

enum class ErrorCode : std::uint8_t {
  empty,
  syntax,
  not_a_model_config,
  unsupported_architecture,
  missing_field,
  invalid_field,
  invalid_option,
  too_large,
  too_deep,
};

// A refusal of the user's input. It reaches JavaScript as a ConfigError.
struct Error : std::exception {
  ErrorCode code;
  Args args;

  Error(ErrorCode code, Args args);
  const char* what() const noexcept override;  // the code as the API spells it
};

// The message is keyed "<code>.<reason>", or by the code alone if the reason is empty.
[[noreturn]] void fail(ErrorCode code, std::string_view reason = {}, Args args = {});

}  // namespace ropescope
