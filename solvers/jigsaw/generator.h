#pragma once

#include "solvers/core/progress.h"
#include "solvers/core/random.h"
#include "solvers/core/result.h"
#include "solvers/jigsaw/problem.h"

namespace lockstep::jigsaw {

constexpr int maxUniquePieces = 6;

struct Request {
    int pieces = 4;
    bool unique = false; ///< Just one chain and its half-turn.
    bool hard = false;   ///< As few chains as a bounded search finds.
};

/// A problem that has a chain, has no twin or symmetric pieces, and meets @p request. If
/// @p progress asks to stop, the search for a hard one ends with its best so far.
Result<Problem> generate(const Request &request, quint32 seed, const Progress &progress = {});

/// Three pieces; five with a unique chain; eight with few chains.
Problem generate(Difficulty difficulty, quint32 seed);

} // namespace lockstep::jigsaw
