#pragma once

#include "ui/lock/frame.h"
#include "ui/shell/quizbar.h"

namespace lockstep::lock {

/// Question @p number about a breadth-first @p trace. When it is answered on the map, option n is
/// code n.
Question question(const Trace &trace, int number);

} // namespace lockstep::lock
