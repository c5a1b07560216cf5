#pragma once

#include "solvers/core/progress.h"
#include "solvers/lock/problem.h"

#include <optional>

namespace lockstep::lock {

// Breadth-first search over sets of bits, for up to maxWheels. Both return nothing if @p progress
// asks to stop. docs/performance.md explains the method.

/// The fewest turns, or -1.
std::optional<int> sweepTurns(const Problem &problem, const Progress &progress = {});

/// A shortest path with both its ends; empty if there is none.
std::optional<QList<Code>> sweepPath(const Problem &problem, const Progress &progress = {});

} // namespace lockstep::lock
