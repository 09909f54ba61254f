#pragma once

#include <vector>

#include "explore/edit_plan.h"

namespace ropescope::explore {

// Where a slider may rest: round values that suit the rest of the shape, in order, with the
// original value among them. They do not depend on the knob's own value, so they hold during a
// drag.
std::vector<double> stops_of(Knob knob, const Shape& old, const Shape& now, const Changes& applied);

}  // namespace ropescope::explore
