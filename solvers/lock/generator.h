#pragma once

#include "solvers/core/random.h"
#include "solvers/core/result.h"
#include "solvers/lock/problem.h"

#include <optional>

namespace lockstep::lock {

struct Request {
    int wheels = 4;
    std::optional<int> answer = {};
    bool detour = false; ///< The dead ends make the answer longer than it would be without them.
    bool impossible = false;
};

/// A lock that starts at all zeros and meets @p request, checked by the solver.
Result<Problem> generate(const Request &request, quint32 seed);

Problem generate(Difficulty difficulty, quint32 seed);

} // namespace lockstep::lock
