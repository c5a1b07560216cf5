#pragma once

#include "solvers/core/count.h"
#include "solvers/core/progress.h"
#include "solvers/jigsaw/problem.h"

#include <optional>

namespace lockstep::jigsaw {

// For a set of pieces S and an edge e, let f(S, e) be the number of joined rows of just those
// pieces that end in e. Each value follows from those of the sets with one piece fewer. A chain's
// right half, turned half round, is such a row too, so the answer is the sum of f(S, e) × f(the
// others, 9 − e) over the sets of half the pieces. Every f then fits 64 bits, and two sizes of set
// take 24 MB for 20 pieces. A placed piece is in no set, and only filters the edges.
//
// Both return nothing if @p progress asks to stop. A report's layer is the length of the rows
// being counted, and its states are the sets of pieces done.

std::optional<Count> countChains(const Problem &problem, const Progress &progress = {});

/// How many chains leave every piece of @p placement as it stands.
std::optional<Count> countCompletions(const Problem &problem, const Placement &placement,
                                      const Progress &progress = {});

} // namespace lockstep::jigsaw
