#pragma once

#include "ui/jigsaw/solution.h"
#include "ui/shell/quizbar.h"

namespace lockstep::jigsaw {

/// Question @p number about a moment of the recorded search.
Question question(const Solution &solution, int number);

} // namespace lockstep::jigsaw
