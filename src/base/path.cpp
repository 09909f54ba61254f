#include "base/path.h"

namespace ropescope {

std::string joined_path(std::string_view parent, std::string_view name) {
  std::string path(parent);
  if (!path.empty()) path += '.';
  return path.append(name);
}

}  // namespace ropescope
