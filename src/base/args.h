#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

namespace ropescope {

// A value for a message's placeholder. The engine words nothing: each language's catalogue does.
struct Arg {
  std::string_view name;  // a literal
  std::variant<double, std::string> value;

  Arg(std::string_view name, std::string_view text);
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Arg(std::string_view name, Number number) : name(name), value(static_cast<double>(number)) {}
};
using Args = std::vector<Arg>;

enum class Severity : std::uint8_t { error, warning, info };

// Something to tell the user that does not stop the analysis. Its message is keyed by the code,
// or by "<code>.<reason>" if it has an argument named reason.
struct Finding {
  std::string_view code;  // a literal
  Severity severity = Severity::info;
  Args args = {};
};

// "a, b, c", ending in an ellipsis once it is too long for a message.
std::string listed(const std::vector<std::string>& items);

}  // namespace ropescope
