#pragma once

#include "solvers/core/progress.h"
#include "solvers/lock/problem.h"

#include <optional>

namespace lockstep::lock {

// Breadth-first search over sets of bits, for up to maxWheels. Both return nothing if @p progress
// asks to stop.
//
// A whole layer advances at once, in the form that bitplane.h describes: turning one of the last
// two wheels rotates a word, and turning another reads a neighbouring row. Only slabs in or next to
// those that grew are visited, at whichever end has fewer, until the ends touch. For a path, one
// more bit for each code stands in for its parent. Eight wheels take 48 MB, or 64 MB with the path.

/// The fewest turns, or -1.
std::optional<int> sweepTurns(const Problem &problem, const Progress &progress = {});

/// A shortest path with both its ends; empty if there is none.
std::optional<QList<Code>> sweepPath(const Problem &problem, const Progress &progress = {});

} // namespace lockstep::lock
