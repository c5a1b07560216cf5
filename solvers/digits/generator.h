#pragma once

#include "solvers/core/random.h"
#include "solvers/core/result.h"
#include "solvers/digits/problem.h"

namespace lockstep::digits {

struct Request {
    int digits = 4;    ///< The length of x.
    bool trap = false; ///< The two rules give different answers.
};

/// A pair that takes at least one move and meets @p request, checked by the solver.
Result<Problem> generate(const Request &request, quint32 seed);

/// Easy has no trap, in medium order matters, and hard has the trap.
Problem generate(Difficulty difficulty, quint32 seed);

} // namespace lockstep::digits
