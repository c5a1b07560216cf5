#pragma once

#include "solvers/core/count.h"
#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <optional>

namespace lockstep::jigsaw {

// Both return nothing if @p progress asks to stop. A report's layer is the length of the rows
// being counted, and its states are the sets of pieces done.

std::optional<Count> countChains(const Problem &problem, const Progress &progress = {});

/// How many chains leave every piece of @p placement as it stands.
std::optional<Count> countCompletions(const Problem &problem, const Placement &placement,
                                      const Progress &progress = {});

} // namespace lockstep::jigsaw
