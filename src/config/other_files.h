#pragma once

#include "config/reader.h"

namespace ropescope {

// Refuses, by name, the JSON files that sit beside config.json in a model's repository.
void refuse_other_files(const Reader& file);

}  // namespace ropescope
